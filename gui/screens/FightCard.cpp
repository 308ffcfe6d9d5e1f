#include "gui/screens/FightCard.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "gui/widgets/ElidedLabel.hpp"
#include "gui/widgets/FlowLayout.hpp"
#include "gui/widgets/MeterBar.hpp"
#include "gui/widgets/Tile.hpp"

#include <QBoxLayout>

namespace fogwalk {
namespace {

/// The meters of the side in that `column`.
std::vector<MeterView> sideOf(const ScreenView& view, std::size_t column) {
    std::vector<MeterView> meters = view.meters;
    std::erase_if(meters, [&](const MeterView& meter) { return meter.column != column; });
    return meters;
}

/// How many choices are things to do. They come before the aim.
std::size_t moveCountOf(const ScreenView& view) {
    return static_cast<std::size_t>(std::ranges::find(view.choices, ChoiceView::Control::Aim, &ChoiceView::control) -
                                    view.choices.begin());
}

} // namespace

FightCard::FightCard(const ScreenView& view, const CardSurroundings& surroundings)
    : ScreenCard(view, surroundings),
      allyColumn_(new QVBoxLayout),
      statuses_(new ElidedLabel),
      foeGrid_(new FlowLayout(6, QFontMetrics(theme().label).height() * 9)),
      moveGrid_(new FlowLayout(5, QFontMetrics(theme().label).height() * 12)) {
    statuses_->setObjectName("caption");
    allyColumn_->setContentsMargins(2, 2, 0, 0);
    allyColumn_->setSpacing(3);
    allyColumn_->addWidget(statuses_);
    allyColumn_->addStretch();

    auto* sides = new QHBoxLayout;
    sides->setSpacing(14);
    sides->addLayout(allyColumn_, 1);
    sides->addLayout(foeGrid_, 3);
    column().addLayout(sides);
    column().addLayout(moveGrid_);
    refresh();
}

bool FightCard::canShow(const ScreenView& next) const {
    return sideOf(next, 0).size() >= bars_.size() && sideOf(next, 1).size() >= foes_.size() &&
           moveCountOf(next) >= moves_.size();
}

void FightCard::refresh() {
    showAllies();
    showFoes();
    showMoves();
}

void FightCard::keyPressEvent(QKeyEvent* event) {
    if (!chooseByDigit(*event))
        ScreenCard::keyPressEvent(event);
}

void FightCard::showAllies() {
    const std::vector<MeterView> meters = sideOf(view(), 0);
    std::vector<std::string> statuses;
    for (std::size_t i = 0; i < meters.size(); ++i) {
        if (i == bars_.size())
            allyColumn_->insertWidget(static_cast<int>(i), bars_.emplace_back(new MeterBar(meters[i], theme())));
        bars_[i]->setMeter(meters[i]);
        if (!meters[i].detail.empty())
            statuses.push_back(i == 0 ? capitalise(meters[i].detail) : meters[i].label + ": " + meters[i].detail);
    }
    statuses_->setText(toQt(join(statuses, "; ")));
}

void FightCard::showFoes() {
    const std::vector<MeterView> meters = sideOf(view(), 1);
    for (std::size_t i = 0; i < meters.size(); ++i) {
        if (i == foes_.size()) {
            foeGrid_->addWidget(foes_.emplace_back(new Tile({}, theme())));
            foes_.back()->setCheckable(true);
            connect(foes_.back(), &Tile::clicked, this, [this, i] { aimAt(i); });
        }
        const MeterView& foe = meters[i];
        // "Attack: 72% to hit" takes two lines, as a card is narrow.
        const std::size_t colon = std::min(foe.intent.find(": "), foe.intent.size());
        StyledText move(foe.intent.empty() ? "" : tr("Next: %1").arg(toQt(foe.intent.substr(0, colon))).toStdString(),
                        Style::Progress);
        foes_[i]->setFace({.title = StyledText(foe.label, Style::Creature),
                           .aside = foe.isGone ? "" : std::to_string(foe.value) + "/" + std::to_string(foe.most),
                           .meter = foe,
                           .lines = {StyledText(capitalise(foe.detail), Style::Creature).join(". ", move)},
                           .body = foe.isGone ? StyledText(tr("Out of the fight").toStdString(), Style::Note)
                                              : StyledText(foe.intent.substr(std::min(colon + 2, foe.intent.size())))
                                                    .join("\n", StyledText(foe.about, Style::Note)),
                           .bodyLines = isRoomy() ? 4 : 2,
                           .isFaded = foe.isGone,
                           .isHostile = true,
                           .picture = foe.picture});
        foes_[i]->setChecked(foe.isAimedAt);
        foes_[i]->setEnabled(!foe.isGone);
    }
}

void FightCard::showMoves() {
    for (std::size_t i = 0; i < moveCountOf(view()); ++i) {
        if (i == moves_.size()) {
            moveGrid_->addWidget(moves_.emplace_back(new Tile({}, theme())));
            connect(moves_.back(), &Tile::clicked, this, [this, i] { submit(input::Choose{i}); });
        }
        const ChoiceView& choice = view().choices[i];
        moves_[i]->setFace({.number = std::to_string(i + 1),
                            .title = StyledText(choice.label),
                            .aside = choice.cost,
                            .lines = {StyledText(choice.detail, Style::Progress)},
                            .body = StyledText(choice.about.plain(), Style::Note),
                            .bodyLines = isRoomy() ? 2 : 0,
                            .isFaded = !choice.enabled});
    }
}

bool FightCard::isRoomy() const {
    constexpr int LINES_FOR_DESCRIPTIONS = 56;
    return window()->height() >= QFontMetrics(theme().label).height() * LINES_FOR_DESCRIPTIONS;
}

void FightCard::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void FightCard::aimAt(std::size_t position) const {
    const std::vector<MeterView> meters = sideOf(view(), 1);
    const auto before = meters.begin() + static_cast<std::ptrdiff_t>(position);
    const auto option = static_cast<std::size_t>(
        std::count_if(meters.begin(), before, [](const MeterView& foe) { return !foe.isGone; }));
    // A click on the one that is aimed at has unchecked it, and changes nothing.
    foes_[position]->setChecked(true);
    if (moveCountOf(view()) < view().choices.size())
        submit(input::Choose{moveCountOf(view()), option});
}

} // namespace fogwalk
