#include "gui/screens/SettingControl.hpp"

#include "gui/widgets/FlowLayout.hpp"
#include "gui/widgets/Switch.hpp"
#include "gui/widgets/Tile.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace fogwalk {
namespace {

using Control = ChoiceView::Control;

QLabel* plainLabel(const std::string& text, const char* name) {
    auto* label = new QLabel(toQt(text));
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

/// A widget that holds `parts` side by side.
QWidget* rowOf(std::initializer_list<QWidget*> parts) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    for (QWidget* part : parts)
        row->addWidget(part);
    return holder;
}

} // namespace

SettingControl::SettingControl(const ChoiceView& choice, const Theme& theme, std::function<void(std::size_t)> pick)
    : choice_(choice), theme_(theme), pick_(std::move(pick)), caption_(plainLabel("", "caption")) {
    setAccessibleName(toQt(choice.label));
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    words->addWidget(plainLabel(choice.label, "setting"));
    words->addWidget(caption_);
    words->addStretch();
    if (choice.detail.empty())
        caption_->hide();
    // Tiles that describe themselves need no name above them.
    if (!choice.shown.front().detail.empty())
        words->itemAt(0)->widget()->hide();

    auto* whole =
        new QBoxLayout(choice.control == Control::Tiles ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    whole->setContentsMargins(0, 0, 0, 0);
    whole->addLayout(words, 1);
    if (choice.control == Control::Tiles || choice.control == Control::Segments) {
        QLayout* row = choice.control == Control::Tiles
                           ? static_cast<QLayout*>(new FlowLayout(8, QFontMetrics(theme.label).height() * 7))
                           : new QHBoxLayout;
        whole->addLayout(row);
        addTiles(*row);
    } else {
        QWidget* control = choice.control == Control::Switch ? makeSwitch() : nullptr;
        if (!control)
            control = choice.control == Control::Slider ? makeSlider() : makeStepper();
        whole->addWidget(control, 0, Qt::AlignTop);
    }
    setChoice(choice);
}

void SettingControl::setChoice(const ChoiceView& choice) {
    choice_ = choice;
    caption_->setText(toQt(choice.detail));
    if (value_)
        value_->setText(toQt(choice.shown[choice.selected].label));
    if (slider_) {
        slider_->setValue(static_cast<int>(choice.selected));
    } else if (choice.control == Control::Switch) {
        buttons_.front()->setChecked(choice.selected != choice.shown.front().option);
    } else if (choice.control == Control::Stepper) {
        // Disabling a button would throw the focus out of it.
        for (const auto& [button, canStep] : {std::pair(buttons_.front(), choice.selected > 0),
                                              std::pair(buttons_.back(), choice.selected + 1 < choice.shown.size())}) {
            button->setStyleSheet(canStep ? "" : "color: " + theme_.line.name());
            button->setAccessibleDescription(value_->text());
        }
    } else {
        for (std::size_t i = 0; i < buttons_.size(); ++i) {
            const OptionView& option = choice.shown[i];
            dynamic_cast<Tile&>(*buttons_[i])
                .setFace({.title = StyledText(option.label, option.detail.empty() ? Style::Plain : Style::Heading),
                          .body = StyledText(option.detail).join("\n", option.sample.as(Style::Note)),
                          .isLarge = !option.detail.empty()});
            buttons_[i]->setChecked(option.option == choice.selected);
        }
    }
}

void SettingControl::addTiles(QLayout& row) {
    for (const OptionView& option : choice_.shown) {
        auto* tile = new Tile({}, theme_);
        tile->setCheckable(true);
        connect(tile, &Tile::clicked, this, [this, value = option.option] { pick(value); });
        row.addWidget(buttons_.emplace_back(tile));
        if (choice_.control == Control::Segments) {
            tile->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
            row.setSpacing(4);
        }
    }
}

QWidget* SettingControl::makeSwitch() {
    QAbstractButton* button = buttons_.emplace_back(new Switch(theme_));
    button->setAccessibleName(toQt(choice_.label));
    button->setAccessibleDescription(toQt(choice_.detail));
    connect(button, &Switch::clicked, this, [this](bool on) { pick(choice_.shown[on ? 1 : 0].option); });
    return button;
}

QWidget* SettingControl::makeStepper() {
    for (const bool raises : {false, true}) {
        auto* button = new QPushButton(raises ? "+" : "−");
        button->setObjectName("step");
        button->setAutoDefault(true);
        button->setCursor(Qt::PointingHandCursor);
        button->setAccessibleName((raises ? tr("Raise %1") : tr("Lower %1")).arg(toQt(choice_.label)));
        connect(button, &QPushButton::clicked, this, [this, raises] {
            if (const std::size_t next = raises ? choice_.selected + 1 : choice_.selected - 1;
                next < choice_.shown.size())
                pick(next);
        });
        buttons_.push_back(button);
    }
    value_ = plainLabel("", "setting");
    value_->setAlignment(Qt::AlignCenter);
    value_->setFixedWidth(QFontMetrics(theme_.label).horizontalAdvance("000"));
    return rowOf({buttons_.front(), value_, buttons_.back()});
}

QWidget* SettingControl::makeSlider() {
    value_ = plainLabel("", "setting");
    value_->setFixedWidth(QFontMetrics(theme_.label).horizontalAdvance("0000"));
    slider_ = new QSlider(Qt::Horizontal);
    slider_->setAccessibleName(toQt(choice_.label));
    slider_->setAccessibleDescription(toQt(choice_.detail));
    slider_->setRange(0, static_cast<int>(choice_.options.size()) - 1);
    slider_->setSingleStep(5);
    slider_->setMinimumWidth(140);
    connect(slider_, &QSlider::valueChanged, this, [this](int position) {
        if (static_cast<std::size_t>(position) != choice_.selected)
            pick(static_cast<std::size_t>(position));
    });
    return rowOf({value_, slider_});
}

void SettingControl::pick(std::size_t option) {
    pick_(option);
    setChoice(ChoiceView(choice_));
}

} // namespace fogwalk
