#include "gui/screens/ScreenCard.hpp"

#include "gui/screens/ListCard.hpp"
#include "gui/screens/MenuCard.hpp"
#include "gui/widgets/MeterBar.hpp"
#include "gui/window/Icon.hpp"
#include "gui/window/KeyLayout.hpp"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace fogwalk {

ScreenCard* ScreenCard::make(const ScreenView& view, const Theme& theme, const Submit& submit) {
    if (view.layout.choices == ScreenLayout::Choices::Browser)
        return new ListCard(view, theme, submit);
    return new MenuCard(view, theme, submit);
}

ScreenCard::ScreenCard(ScreenView view, const Theme& theme, Submit submit)
    : view_(std::move(view)), theme_(theme), submit_(std::move(submit)), column_(new QVBoxLayout(this)) {
    const bool isTitle = view_.layout.choices == ScreenLayout::Choices::Banner;
    const Qt::Alignment alignment = isTitle ? Qt::AlignHCenter : Qt::AlignLeft;
    setObjectName(isTitle ? "titleCard" : "card");
    setAccessibleName(toQt(view_.title.empty() ? view_.text.plain() : view_.title));
    column_->setContentsMargins(18, 12, 18, 14);
    column_->setSpacing(7);
    if (!view_.title.empty() && view_.layout.choices != ScreenLayout::Choices::Compact) {
        QLabel* heading = labelFor(StyledText(view_.title, Style::Heading), "heading", alignment);
        if (isTitle)
            heading->setStyleSheet(QString("font-size: %1pt").arg(view_.title.size() > 16 ? 26 : 46));
        column_->addWidget(heading);
    }
    if (!view_.text.empty()) {
        column_->addWidget(labelFor(view_.text, "prose", alignment));
        column_->addSpacing(isTitle ? 18 : 6);
    }
    if (!view_.meters.empty())
        addMeters();
    if (!view_.facts.empty())
        addFacts();
    if (view_.layout.hasEmblem)
        addEmblem();
}

void ScreenCard::addEmblem() {
    const bool isTitle = view_.layout.choices == ScreenLayout::Choices::Banner;
    auto* emblem = new QLabel;
    emblem->setAccessibleName(tr("A lantern in the fog"));
    emblem->setPixmap(fogwalkIcon().pixmap(QSize(1, 1) * (isTitle ? 88 : 64), devicePixelRatio()));
    column_->insertWidget(0, emblem, 0, isTitle ? Qt::AlignHCenter : Qt::AlignLeft);
}

void ScreenCard::keyPressEvent(QKeyEvent* event) {
    const int key = commandKeyOf(*event);
    const auto chosen = std::ranges::find_if(view_.choices, [&](const ChoiceView& choice) {
        return choice.hotkey != 0 && key == Qt::Key_A + (choice.hotkey - 'a');
    });
    if (key == Qt::Key_Escape)
        submit(input::Back{});
    else if (chosen != view_.choices.end())
        submit(input::Choose{static_cast<std::size_t>(chosen - view_.choices.begin())});
    else
        QFrame::keyPressEvent(event);
}

QLabel* ScreenCard::labelFor(const StyledText& text, const char* name, Qt::Alignment alignment) const {
    auto* label = new QLabel(theme_.toHtml(text));
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setAlignment(alignment | Qt::AlignVCenter);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    return label;
}

void ScreenCard::addMeters() {
    auto* sides = new QHBoxLayout;
    sides->setSpacing(24);
    column_->addLayout(sides);
    column_->addSpacing(6);
    std::vector<QVBoxLayout*> stacks;
    for (const MeterView& meter : view_.meters) {
        while (stacks.size() <= meter.column) {
            sides->addLayout(stacks.emplace_back(new QVBoxLayout), static_cast<int>(stacks.size()) + 1);
            stacks.back()->setSpacing(4);
        }
        stacks[meter.column]->addWidget(new MeterBar(meter, theme_));
        if (!meter.detail.empty())
            stacks[meter.column]->addWidget(labelFor(StyledText(meter.detail, Style::Note), "choice"));
    }
    for (QVBoxLayout* stack : stacks)
        stack->addStretch();
}

void ScreenCard::addFacts() {
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(16);
    table->setVerticalSpacing(4);
    table->setColumnStretch(1, 2);
    table->setColumnStretch(2, 3);
    column_->addLayout(table);
    column_->addSpacing(6);
    int row = 0;
    for (const FactView& fact : view_.facts) {
        table->addWidget(labelFor(StyledText(fact.label), "choice"), row, 0);
        table->addWidget(labelFor(StyledText(fact.value, Style::Progress), "choice"), row, 1, 1,
                         fact.detail.empty() ? 2 : 1);
        if (!fact.detail.empty())
            table->addWidget(labelFor(StyledText(fact.detail, Style::Note), "choice"), row, 2);
        ++row;
    }
}

} // namespace fogwalk
