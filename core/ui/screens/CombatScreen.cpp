#include "core/ui/screens/CombatScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/screens/RpgViews.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

std::string withCommas(std::vector<std::string> parts) {
    std::erase(parts, "");
    return join(parts, ", ");
}

/// A foe's name, with a number if another has the same.
std::string nameAmong(const StateView& stateView, const std::vector<ThingId>& foes, ThingId foe) {
    const auto isNamesake = [&](ThingId other) { return stateView[other].name.text == stateView[foe].name.text; };
    std::string name = capitalise(stateView[foe].name.text);
    if (std::ranges::count_if(foes, isNamesake) == 1)
        return name;
    return fmt::format("{} {}", name, std::count_if(foes.begin(), std::ranges::find(foes, foe), isNamesake) + 1);
}

MeterView vitalOf(const StateView& stateView, ThingId fighter, std::string label, const std::string& detail) {
    const ResourceId vital = stateView.world().rpg.vital;
    return {std::move(label), amountOf(stateView, fighter, vital), maximumOf(stateView, fighter, vital),
            stateView.world().resources[vital].color, withCommas({statusNamesOf(stateView, fighter), detail})};
}

std::string threatOf(const StateView& stateView, ThingId foe) {
    const Ability* intent = isStunned(stateView, foe) ? nullptr : intentOf(stateView, foe);
    if (!intent)
        return "";
    const std::string odds = isHostile(intent->aim) ? describeForecast(stateView, foe, *intent, PLAYER) : "";
    return intent->name + (odds.empty() ? "" : ": ") + odds;
}

} // namespace

ScreenView CombatScreen::heading(const Context& context) const {
    const StateView stateView = context.stateView;
    ScreenView view{.title = context.text("fightTitle"_msg), .meters = metersOf(stateView, PLAYER)};
    view.meters.front().detail = statusNamesOf(stateView, PLAYER);
    for (const ThingId companion : partyHere(stateView))
        if (companion != PLAYER)
            view.meters.push_back(vitalOf(stateView, companion, stateView[companion].name.text, ""));
    const std::vector<ThingId> foes = foesHere(stateView);
    for (const ThingId foe : foes)
        view.meters.emplace_back(vitalOf(stateView, foe, nameAmong(stateView, foes, foe), threatOf(stateView, foe)))
            .column = 1;
    return view;
}

std::vector<ListScreen::Row> CombatScreen::rows(const Context& context) const {
    const StateView stateView = context.stateView;
    std::vector<Row> rows;
    for (const AbilityId id : abilitiesOf(stateView, PLAYER)) {
        const Ability& ability = context.world.abilities[id];
        const ThingId target = ability.aim == Aim::Self ? ThingId() : targetOf(stateView, ability);
        rows.push_back(rowFor(stateView, ability.name, ability, command::UseAbility{id, target}));
    }
    for (const ThingId item : stateView.contents(PLAYER))
        if (const Ability* use = stateView[item].gear.use.get()) {
            const std::string& name = stateView[item].name.text;
            rows.push_back(
                rowFor(stateView, fmt::format("{} ({})", name, stateView.countOf(item)), *use,
                       command::UseItem{item, use->aim == Aim::Self ? ThingId() : targetOf(stateView, *use)}));
            rows.back().words = {join(foldedWords(name), " ")};
        }
    rows.push_back({{context.text("choiceWait"_msg)}, {}, [](auto) { return Response{Series(command::Wait{})}; }});

    if (const std::vector<ThingId> foes = foesHere(stateView); foes.size() > 1) {
        const auto present = std::ranges::find(foes, targetOf(stateView, Ability()));
        rows.push_back(setting({context.text("choiceTarget"_msg), "",
                                mapped(foes, [&](ThingId foe) { return nameAmong(stateView, foes, foe); }),
                                static_cast<std::size_t>(present - foes.begin())},
                               [this, foes](std::size_t value) {
                                   target_ = foes[value];
                                   return Response();
                               }));
    }
    return rows;
}

ThingId CombatScreen::targetOf(const StateView& stateView, const Ability& ability) const {
    const std::vector<ThingId> targets = targetsFor(stateView, PLAYER, ability);
    if (contains(targets, target_))
        return target_;
    return targets.empty() ? ThingId() : targets.front();
}

ListScreen::Row CombatScreen::rowFor(const StateView& stateView, std::string_view label, const Ability& ability,
                                     const Command& command) const {
    const StyledText obstacle = obstacleTo(stateView, PLAYER, ability);
    ChoiceView view{.label = capitalise(label), .detail = obstacle.plain(), .enabled = obstacle.empty()};
    if (obstacle.empty())
        view.detail = withCommas({describeForecast(stateView, PLAYER, ability, targetOf(stateView, ability)),
                                  ability.aim == Aim::Foes ? message(stateView, "allFoes"_msg).plain() : "",
                                  describeCosts(stateView, ability)});
    view.about = StyledText(ability.description);
    return {view, {}, [command](auto) { return Response{Series(command)}; }};
}

} // namespace fogwalk
