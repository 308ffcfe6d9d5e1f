#include "gui/screens/MenuCard.hpp"

#include "core/text/Unicode.hpp"
#include "gui/screens/SettingControl.hpp"
#include "gui/widgets/FlowLayout.hpp"
#include "gui/widgets/MeterBar.hpp"
#include "gui/widgets/Pictures.hpp"
#include "gui/widgets/Tile.hpp"
#include "gui/window/Icon.hpp"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace fogwalk {
namespace {

/// A button whose text is centred and wraps.
class BannerButton final : public QPushButton {
public:
    explicit BannerButton(QLabel* label) {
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

MenuCard::MenuCard(const ScreenView& view, const CardSurroundings& surroundings) : ScreenCard(view, surroundings) {
    const Qt::Alignment alignment = isTitle() ? Qt::AlignHCenter : Qt::AlignLeft;
    QLabel* heading = addHeading(alignment);
    if (isTitle()) {
        setObjectName("titleCard");
        heading->setStyleSheet(QString("font-size: %1pt").arg(view.title.size() > 16 ? 26 : 46));
    }
    if (!view.text.empty()) {
        column().addWidget(labelFor(view.text, "prose", alignment));
        column().addSpacing(isTitle() ? 18 : 6);
    }
    if (view.layout.hasEmblem)
        addEmblem();
    if (!view.meters.empty())
        addMeters();
    if (!view.facts.empty())
        addFacts();
    if (!view.entryLabel.empty())
        addEntry();
    addChoices();
}

void MenuCard::takeFocus() {
    if (entry_ || !controls_.empty())
        for (QWidget* control : controlsIn(entry_ ? *entry_ : *controls_[view().cursor]))
            control->setFocus();
}

void MenuCard::keyPressEvent(QKeyEvent* event) {
    if (!chooseByDigit(*event))
        ScreenCard::keyPressEvent(event);
}

void MenuCard::addEmblem() {
    constexpr QSize LARGEST_COVER(420, 190);
    if (QLabel* cover = makePictureLabel(view().picture, theme(), LARGEST_COVER, devicePixelRatio()))
        return column().insertWidget(0, cover, 0, Qt::AlignHCenter);
    auto* emblem = new QLabel;
    emblem->setAccessibleName(tr("A lantern in the fog"));
    emblem->setPixmap(fogwalkIcon().pixmap(QSize(1, 1) * (isTitle() ? 88 : 64), devicePixelRatio()));
    column().insertWidget(0, emblem, 0, isTitle() ? Qt::AlignHCenter : Qt::AlignLeft);
}

void MenuCard::addMeters() {
    auto* row = new FlowLayout(16, QFontMetrics(theme().label).height() * 8);
    column().addLayout(row);
    for (const MeterView& meter : view().meters) {
        row->addWidget(new MeterBar(meter, theme()));
        if (!meter.detail.empty())
            column().addWidget(labelFor(StyledText(capitalise(meter.detail), Style::Warning), "choice"));
    }
}

void MenuCard::addFacts() {
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(16);
    table->setVerticalSpacing(3);
    table->setColumnStretch(1, 2);
    table->setColumnStretch(2, 3);
    column().addLayout(table);
    std::string section;
    for (const FactView& fact : view().facts) {
        if (std::exchange(section, fact.section) != fact.section)
            table->addWidget(labelFor(StyledText(section, Style::Heading), "section"), table->rowCount(), 0, 1, 3);
        const int row = table->rowCount();
        table->addWidget(labelFor(StyledText(fact.label), "choice"), row, 0);
        table->addWidget(labelFor(StyledText(fact.value, Style::Item), "choice"), row, 1, 1,
                         fact.detail.empty() ? 2 : 1);
        if (!fact.detail.empty())
            table->addWidget(labelFor(StyledText(fact.detail, Style::Note), "choice"), row, 2);
    }
}

void MenuCard::addEntry() {
    auto* line = new QLineEdit;
    line->setPlaceholderText(toQt(view().entryLabel));
    line->setAccessibleName(toQt(view().entryLabel));
    connect(line, &QLineEdit::returnPressed, this,
            [this, line] { submit(input::Choose{.index = 0, .text = line->text().toStdString()}); });
    column().addWidget(entry_ = line);
}

void MenuCard::addChoices() {
    const std::vector<ChoiceView>& choices = view().choices;
    if (view().layout.choices == ScreenLayout::Choices::Numbered) {
        auto* list = new FlowLayout(5, QFontMetrics(theme().label).height() * 12);
        column().addLayout(list);
        for (std::size_t index = 0; index < choices.size(); ++index)
            list->addWidget(controls_.emplace_back(makeButton(index)));
        return;
    }
    // Choices that are only a word each stand in a row at the foot, as in any dialog.
    if (!isTitle() && choices.size() <= 2 && std::ranges::all_of(choices, [](const ChoiceView& choice) {
            return choice.detail.empty() && choice.options.empty();
        })) {
        auto* row = new QHBoxLayout;
        row->addStretch();
        column().addLayout(row);
        for (std::size_t index = 0; index < choices.size(); ++index)
            row->addWidget(controls_.emplace_back(buttonFor(choices[index].label, input::Choose{index})));
        return;
    }
    // Below a banner, the first and the last choice have a row to themselves.
    auto* grid = new QGridLayout;
    column().addLayout(grid);
    int cell = 0;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const auto [row, side] = std::div(cell, isTitle() ? 2 : 1);
        const int span = isTitle() && side == 0 && (index == 0 || index + 1 == choices.size()) ? 2 : 1;
        grid->addWidget(controls_.emplace_back(makeButton(index)), row, side, 1, span);
        grid->setColumnStretch(side, 1);
        cell += span;
    }
}

QWidget* MenuCard::makeButton(std::size_t index) {
    const ChoiceView& choice = view().choices[index];
    if (!choice.options.empty())
        return new SettingControl(choice, theme(), [this, index](std::size_t option) {
            submit(input::Choose{index, option});
        });
    const StyledText detail(choice.detail, Style::Note);
    QAbstractButton* button = nullptr;
    if (isTitle()) {
        button = new BannerButton(labelFor(StyledText(choice.label).join("\n", detail), "choice", Qt::AlignHCenter));
        button->setAccessibleName(toQt(choice.label));
        button->setAccessibleDescription(toQt(choice.detail));
    } else {
        const bool isNumbered = view().layout.choices == ScreenLayout::Choices::Numbered;
        button = new Tile({.number = isNumbered ? std::to_string(index + 1) : "",
                           .title = StyledText(choice.label),
                           .body = detail,
                           .isFaded = !choice.enabled,
                           .isTicked = choice.isUsed},
                          theme());
    }
    connect(button, &QAbstractButton::clicked, this, [this, index] { submit(input::Choose{index}); });
    return button;
}

} // namespace fogwalk
