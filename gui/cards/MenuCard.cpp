#include "gui/cards/MenuCard.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace fogwalk {
namespace {

/// A button whose text wraps, as a long answer must.
class WrappingButton final : public QPushButton {
public:
    WrappingButton(QLabel* label, int padding) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(14, padding, 14, padding);
        layout->addWidget(label);
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        setAutoDefault(true);
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace

MenuCard::MenuCard(const ScreenView& view, const Theme& theme, const Submit& submit) : ScreenCard(view, theme, submit) {
    if (!view.prompt.empty())
        addEntry();
    // A fight's choices stand two abreast, to leave room for its story.
    const int abreast = view.kind == ScreenKind::Combat ? 2 : 1;
    auto* grid = new QGridLayout;
    column().addLayout(grid);
    for (std::size_t index = 0; index < view.choices.size(); ++index) {
        const auto [row, side] = std::div(static_cast<int>(index), abreast);
        grid->addWidget(view.choices[index].options.empty() ? makeButton(index) : makeSetting(index), row, side);
        grid->setColumnStretch(side, 1);
    }
}

bool MenuCard::showInPlace(const ScreenView& view) {
    ScreenView same = view;
    same.cursor = this->view().cursor;
    for (std::size_t i = 0; i < std::min(same.choices.size(), controls_.size()); ++i)
        same.choices[i].selected = this->view().choices[i].selected;
    if (same != this->view())
        return false;
    setView(view);
    for (std::size_t i = 0; i < controls_.size(); ++i)
        if (auto* box = qobject_cast<QComboBox*>(controls_[i]))
            box->setCurrentIndex(static_cast<int>(view.choices[i].selected));
    return true;
}

void MenuCard::takeFocus() {
    (entry_ ? entry_ : controls_[view().cursor])->setFocus();
}

void MenuCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        focusNextPrevChild(event->key() == Qt::Key_Down);
    else if (const auto digit = static_cast<std::size_t>(event->key() - Qt::Key_1);
             digit < std::min<std::size_t>(controls_.size(), 9))
        submit(input::Choose{digit});
    else
        ScreenCard::keyPressEvent(event);
}

QWidget* MenuCard::makeButton(std::size_t index) {
    const ChoiceView& choice = view().choices[index];
    const ScreenKind kind = view().kind;
    const bool numbered = kind == ScreenKind::Dialog || kind == ScreenKind::Ending || kind == ScreenKind::Combat;
    const bool listed = numbered || (kind == ScreenKind::SaveList && !choice.detail.empty());
    StyledText text(numbered ? std::to_string(index + 1) + "   " : "", Style::Note);
    text.add(choice.label, choice.enabled ? Style::Plain : Style::Note)
        .join("\n", StyledText(choice.detail, Style::Note));
    auto* button = new WrappingButton(labelFor(text, "choice", listed ? Qt::AlignLeft : Qt::AlignHCenter),
                                      kind == ScreenKind::Combat ? 4 : 8);
    button->setAccessibleName(toQt(choice.label));
    button->setAccessibleDescription(toQt(choice.detail));
    button->setToolTip(choice.about.empty() ? "" : theme().toHtml(choice.about));
    connect(button, &QPushButton::clicked, this, [this, index] { submit(input::Choose{index}); });
    return controls_.emplace_back(button);
}

QWidget* MenuCard::makeSetting(std::size_t index) {
    const ChoiceView& choice = view().choices[index];
    auto* box = new QComboBox;
    for (const std::string& option : choice.options)
        box->addItem(toQt(option));
    box->setCurrentIndex(static_cast<int>(choice.selected));
    box->setAccessibleName(toQt(choice.label));
    box->setMinimumContentsLength(8);
    box->setCursor(Qt::PointingHandCursor);
    connect(box, &QComboBox::activated, this, [this, index](int option) {
        submit(input::Choose{index, static_cast<std::size_t>(option)});
    });
    controls_.push_back(box);

    auto* setting = new QWidget;
    auto* row = new QHBoxLayout(setting);
    row->setContentsMargins(0, 2, 0, 2);
    row->addWidget(labelFor(StyledText(choice.label).join("\n", StyledText(choice.detail, Style::Note)), "choice"), 1);
    row->addWidget(box);
    return setting;
}

void MenuCard::addEntry() {
    auto* line = new QLineEdit;
    line->setPlaceholderText(toQt(view().prompt));
    line->setAccessibleName(toQt(view().prompt));
    connect(line, &QLineEdit::returnPressed, this, [this, line] {
        submit(line->text().trimmed().isEmpty() ? Input(input::Choose{0}) : input::Line{line->text().toStdString()});
    });
    column().addWidget(entry_ = line);
}

} // namespace fogwalk
