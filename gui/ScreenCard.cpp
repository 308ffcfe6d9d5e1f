#include "gui/ScreenCard.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace fogwalk {
namespace {

QLabel* labelFor(const StyledText& text, const Theme& theme, const char* name,
                 Qt::Alignment alignment = Qt::AlignLeft) {
    auto* label = new QLabel(theme.toHtml(text));
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setAlignment(alignment | Qt::AlignVCenter);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    return label;
}

/// A button whose text wraps, as a long answer must.
class WrappingButton final : public QPushButton {
public:
    explicit WrappingButton(QLabel* label) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(14, 8, 14, 8);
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

ScreenCard::ScreenCard(ScreenView view, const Theme& theme, Submit submit)
    : view_(std::move(view)), submit_(std::move(submit)) {
    const bool isTitle = view_.kind == ScreenKind::MainMenu;
    setObjectName(isTitle ? "titleCard" : "card");
    setAccessibleName(toQt(view_.title.empty() ? view_.text.plain() : view_.title));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 18);
    layout->setSpacing(7);
    if (!view_.title.empty()) {
        QLabel* heading = labelFor(StyledText(view_.title, Style::Heading), theme, "heading",
                                   isTitle ? Qt::AlignHCenter : Qt::AlignLeft);
        if (isTitle)
            heading->setStyleSheet(QString("font-size: %1pt").arg(view_.title.size() > 16 ? 26 : 46));
        layout->addWidget(heading);
    }
    if (!view_.text.empty()) {
        layout->addWidget(labelFor(view_.text, theme, "prose", isTitle ? Qt::AlignHCenter : Qt::AlignLeft));
        layout->addSpacing(isTitle ? 28 : 6);
    }
    if (!view_.prompt.empty()) {
        auto* line = new QLineEdit;
        line->setPlaceholderText(toQt(view_.prompt));
        line->setAccessibleName(toQt(view_.prompt));
        connect(line, &QLineEdit::returnPressed, this, [this, line] {
            submit_(line->text().trimmed().isEmpty() ? Input(input::Choose{0})
                                                     : input::Line{line->text().toStdString()});
        });
        layout->addWidget(entry_ = line);
    }
    for (std::size_t index = 0; index < view_.choices.size(); ++index) {
        if (view_.choices[index].options.empty())
            addChoice(*layout, index, theme);
        else
            addSetting(*layout, index, theme);
    }
}

bool ScreenCard::showInPlace(const ScreenView& view) {
    ScreenView same = view;
    same.cursor = view_.cursor;
    for (std::size_t i = 0; i < std::min(same.choices.size(), view_.choices.size()); ++i)
        same.choices[i].selected = view_.choices[i].selected;
    if (same != view_)
        return false;
    view_ = view;
    for (std::size_t i = 0; i < controls_.size(); ++i)
        if (auto* box = qobject_cast<QComboBox*>(controls_[i]))
            box->setCurrentIndex(static_cast<int>(view.choices[i].selected));
    return true;
}

void ScreenCard::takeFocus() {
    (entry_ ? entry_ : controls_[view_.cursor])->setFocus();
}

void ScreenCard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const auto digit = static_cast<std::size_t>(key - Qt::Key_1);
    if (key == Qt::Key_Escape)
        submit_(input::Back{});
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        focusNextPrevChild(key == Qt::Key_Down);
    else if (key <= Qt::Key_9 && digit < controls_.size())
        submit_(input::Choose{digit});
    else if (view_.kind == ScreenKind::Confirm && (key == Qt::Key_Y || key == Qt::Key_N))
        submit_(input::Choose{key == Qt::Key_Y ? 0U : 1U});
    else
        QFrame::keyPressEvent(event);
}

void ScreenCard::addChoice(QBoxLayout& layout, std::size_t index, const Theme& theme) {
    const ChoiceView& choice = view_.choices[index];
    const bool numbered = view_.kind == ScreenKind::Dialog || view_.kind == ScreenKind::Ending;
    const bool listed = numbered || (view_.kind == ScreenKind::SaveList && !choice.detail.empty());
    StyledText text(numbered ? std::to_string(index + 1) + "   " : "", Style::Note);
    text.add(choice.label).join("\n", StyledText(choice.detail, Style::Note));
    auto* button = new WrappingButton(labelFor(text, theme, "choice", listed ? Qt::AlignLeft : Qt::AlignHCenter));
    button->setAccessibleName(toQt(choice.label));
    button->setAccessibleDescription(toQt(choice.detail));
    connect(button, &QPushButton::clicked, this, [this, index] { submit_(input::Choose{index}); });
    layout.addWidget(button);
    controls_.push_back(button);
}

void ScreenCard::addSetting(QBoxLayout& layout, std::size_t index, const Theme& theme) {
    const ChoiceView& choice = view_.choices[index];
    auto* box = new QComboBox;
    for (const std::string& option : choice.options)
        box->addItem(toQt(option));
    box->setCurrentIndex(static_cast<int>(choice.selected));
    box->setAccessibleName(toQt(choice.label));
    box->setMinimumContentsLength(8);
    box->setCursor(Qt::PointingHandCursor);
    connect(box, &QComboBox::activated, this, [this, index](int option) {
        submit_(input::Choose{index, static_cast<std::size_t>(option)});
    });
    auto* row = new QHBoxLayout;
    row->addWidget(
        labelFor(StyledText(choice.label).join("\n", StyledText(choice.detail, Style::Note)), theme, "choice"), 1);
    row->addWidget(box);
    layout.addLayout(row);
    layout.addSpacing(4);
    controls_.push_back(box);
}

} // namespace fogwalk
