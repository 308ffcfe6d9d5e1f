#include "gui/screens/MenuCard.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

namespace fogwalk {
namespace {

using Choices = ScreenLayout::Choices;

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
    if (!view.entryLabel.empty())
        addEntry();
    // Below a banner, the first and the last choice have a row to themselves.
    const bool isTitle = view.layout.choices == Choices::Banner;
    const int abreast = isTitle || view.layout.choices == Choices::Compact ? 2 : 1;
    auto* grid = new QGridLayout;
    column().addLayout(grid);
    int cell = 0;
    for (std::size_t index = 0; index < view.choices.size(); ++index) {
        const auto [row, side] = std::div(cell, abreast);
        const int span = isTitle && side == 0 && (index == 0 || index + 1 == view.choices.size()) ? 2 : 1;
        grid->addWidget(view.choices[index].options.empty() ? makeButton(index) : makeSetting(index), row, side, 1,
                        span);
        grid->setColumnStretch(side, 1);
        cell += span;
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
    for (std::size_t i = 0; i < controls_.size(); ++i) {
        if (auto* box = qobject_cast<QComboBox*>(controls_[i]))
            box->setCurrentIndex(static_cast<int>(view.choices[i].selected));
        else if (auto* slider = qobject_cast<QSlider*>(controls_[i]))
            slider->setValue(static_cast<int>(view.choices[i].selected));
    }
    return true;
}

void MenuCard::takeFocus() {
    if (entry_ || !controls_.empty())
        (entry_ ? entry_ : controls_[view().cursor])->setFocus();
}

void MenuCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        moveFocus(event->key() == Qt::Key_Down ? 1 : -1, true);
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        moveFocus(event->key() == Qt::Key_Right ? 1 : -1, false);
    else if (const auto digit = static_cast<std::size_t>(event->key() - Qt::Key_1);
             digit < std::min<std::size_t>(controls_.size(), 9))
        submit(input::Choose{digit});
    else
        ScreenCard::keyPressEvent(event);
}

void MenuCard::moveFocus(int step, bool vertically) {
    std::vector<QWidget*> ring = controls_;
    if (entry_)
        ring.push_back(entry_);
    if (step < 0)
        std::ranges::reverse(ring);
    const auto from = std::ranges::find(ring, focusWidget());
    if (from == ring.end())
        return;
    const auto columnOf = [this](const QWidget* control) {
        return QRect(control->mapTo(this, QPoint()).x(), 0, control->width(), 1);
    };
    const QRect start = columnOf(*from);
    std::ranges::rotate(ring, from + 1);
    (*std::ranges::find_if(ring, [&](const QWidget* control) {
        return !vertically || columnOf(control).intersects(start);
    }))->setFocus(Qt::TabFocusReason);
}

QWidget* MenuCard::makeButton(std::size_t index) {
    const ChoiceView& choice = view().choices[index];
    const Choices style = view().layout.choices;
    const bool numbered = style == Choices::Numbered || style == Choices::Compact;
    const bool listed = numbered || (style != Choices::Banner && !choice.detail.empty());
    StyledText text(numbered ? std::to_string(index + 1) + "   " : "", Style::Note);
    text.add(choice.label, choice.enabled ? Style::Plain : Style::Note)
        .join("\n", StyledText(choice.detail, Style::Note));
    auto* button = new WrappingButton(labelFor(text, "choice", listed ? Qt::AlignLeft : Qt::AlignHCenter),
                                      style == Choices::Compact ? 4 : 8);
    button->setAccessibleName(toQt(choice.label));
    button->setAccessibleDescription(toQt(choice.detail));
    button->setToolTip(choice.about.empty() ? "" : theme().toHtml(choice.about));
    connect(button, &QPushButton::clicked, this, [this, index] { submit(input::Choose{index}); });
    return controls_.emplace_back(button);
}

QWidget* MenuCard::makeSetting(std::size_t index) {
    constexpr std::size_t MOST_IN_A_BOX = 50;
    const ChoiceView& choice = view().choices[index];
    auto* setting = new QWidget;
    auto* row = new QHBoxLayout(setting);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(labelFor(StyledText(choice.label).join("\n", StyledText(choice.detail, Style::Note)), "choice"), 1);
    QWidget* control = choice.options.size() > MOST_IN_A_BOX ? makeSlider(index, *row) : makeBox(index);
    control->setAccessibleName(toQt(choice.label));
    control->setAccessibleDescription(toQt(choice.detail));
    control->setCursor(Qt::PointingHandCursor);
    control->setMinimumWidth(QFontMetrics(theme().label).horizontalAdvance('x') * 9 + 40);
    row->addWidget(controls_.emplace_back(control));
    return setting;
}

QWidget* MenuCard::makeBox(std::size_t index) {
    auto* box = new QComboBox;
    for (const std::string& option : view().choices[index].options)
        box->addItem(toQt(option));
    box->setCurrentIndex(static_cast<int>(view().choices[index].selected));
    connect(box, &QComboBox::activated, this, [this, index](int option) {
        submit(input::Choose{index, static_cast<std::size_t>(option)});
    });
    return box;
}

QWidget* MenuCard::makeSlider(std::size_t index, QBoxLayout& row) {
    const ChoiceView& choice = view().choices[index];
    auto* value = new QLabel(toQt(choice.options[choice.selected]));
    row.addWidget(value);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, static_cast<int>(choice.options.size()) - 1);
    slider->setSingleStep(5);
    slider->setValue(static_cast<int>(choice.selected));
    connect(slider, &QSlider::valueChanged, this, [this, index, value](int position) {
        const auto option = static_cast<std::size_t>(position);
        value->setText(toQt(view().choices[index].options[option]));
        if (option != view().choices[index].selected)
            submit(input::Choose{index, option});
    });
    return slider;
}

void MenuCard::addEntry() {
    auto* line = new QLineEdit;
    line->setPlaceholderText(toQt(view().entryLabel));
    line->setAccessibleName(toQt(view().entryLabel));
    connect(line, &QLineEdit::returnPressed, this,
            [this, line] { submit(input::Choose{.index = 0, .text = line->text().toStdString()}); });
    column().addWidget(entry_ = line);
}

} // namespace fogwalk
