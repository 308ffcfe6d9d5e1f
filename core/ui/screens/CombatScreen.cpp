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
std::string nameAmong(const Scene& scene, const std::vector<ThingId>& foes, ThingId foe) {
    const auto isNamesake = [&](ThingId other) { return scene[other].name.text == scene[foe].name.text; };
    std::string name = capitalise(scene[foe].name.text);
    if (std::ranges::count_if(foes, isNamesake) == 1)
        return name;
    return fmt::format("{} {}", name, std::count_if(foes.begin(), std::ranges::find(foes, foe), isNamesake) + 1);
}

MeterView vitalOf(const Scene& scene, ThingId fighter, std::string label, const std::string& detail) {
    const ResourceId vital = scene.world().rpg.vital;
    return {std::move(label), amountOf(scene, fighter, vital), maximumOf(scene, fighter, vital),
            scene.world().resources[vital].color, withCommas({statusNamesOf(scene, fighter), detail})};
}

std::string threatOf(const Scene& scene, ThingId foe) {
    const Ability* intent = isStunned(scene, foe) ? nullptr : intentOf(scene, foe);
    if (!intent)
        return "";
    const std::string odds = isHostile(intent->aim) ? describeForecast(scene, foe, *intent, PLAYER) : "";
    return intent->name + (odds.empty() ? "" : ": ") + odds;
}

} // namespace

ScreenView CombatScreen::heading(const Context& context) const {
    const Scene scene = context.scene;
    ScreenView view{.title = context.text("fightTitle"_msg), .meters = metersOf(scene, PLAYER)};
    view.meters.front().detail = statusNamesOf(scene, PLAYER);
    for (const ThingId companion : partyHere(scene))
        if (companion != PLAYER)
            view.meters.push_back(vitalOf(scene, companion, scene[companion].name.text, ""));
    const std::vector<ThingId> foes = foesHere(scene);
    for (const ThingId foe : foes)
        view.meters.emplace_back(vitalOf(scene, foe, nameAmong(scene, foes, foe), threatOf(scene, foe))).column = 1;
    return view;
}

std::vector<ListScreen::Row> CombatScreen::rows(const Context& context) const {
    const Scene scene = context.scene;
    std::vector<Row> rows;
    for (const AbilityId id : abilitiesOf(scene, PLAYER)) {
        const Ability& ability = context.world.abilities[id];
        const ThingId target = ability.aim == Aim::Self ? ThingId() : targetOf(scene, ability);
        rows.push_back(rowFor(scene, ability.name, ability, command::UseAbility{id, target}));
    }
    for (const ThingId item : scene.contents(PLAYER))
        if (const Ability* use = scene[item].gear.use.get()) {
            const std::string& name = scene[item].name.text;
            rows.push_back(rowFor(scene, fmt::format("{} ({})", name, scene.countOf(item)), *use,
                                  command::UseItem{item, use->aim == Aim::Self ? ThingId() : targetOf(scene, *use)}));
            rows.back().words = {join(foldedWords(name), " ")};
        }
    rows.push_back({{context.text("choiceWait"_msg)}, {}, [](auto) { return Response{Series(command::Wait{})}; }});

    if (const std::vector<ThingId> foes = foesHere(scene); foes.size() > 1) {
        const auto present = std::ranges::find(foes, targetOf(scene, Ability()));
        rows.push_back(setting({context.text("choiceTarget"_msg), "",
                                mapped(foes, [&](ThingId foe) { return nameAmong(scene, foes, foe); }),
                                static_cast<std::size_t>(present - foes.begin())},
                               [this, foes](std::size_t value) {
                                   target_ = foes[value];
                                   return Response();
                               }));
    }
    return rows;
}

ThingId CombatScreen::targetOf(const Scene& scene, const Ability& ability) const {
    const std::vector<ThingId> targets = targetsFor(scene, PLAYER, ability);
    if (contains(targets, target_))
        return target_;
    return targets.empty() ? ThingId() : targets.front();
}

ListScreen::Row CombatScreen::rowFor(const Scene& scene, std::string_view label, const Ability& ability,
                                     const Command& command) const {
    const StyledText obstacle = obstacleTo(scene, PLAYER, ability);
    ChoiceView view{.label = capitalise(label), .detail = obstacle.plain(), .enabled = obstacle.empty()};
    if (obstacle.empty())
        view.detail = withCommas({describeForecast(scene, PLAYER, ability, targetOf(scene, ability)),
                                  ability.aim == Aim::Foes ? message(scene, "allFoes"_msg).plain() : "",
                                  describeCosts(scene, ability)});
    view.about = StyledText(ability.description);
    return {view, {}, [command](auto) { return Response{Series(command)}; }};
}

} // namespace fogwalk
