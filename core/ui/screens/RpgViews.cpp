#include "core/ui/screens/RpgViews.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Narration.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

namespace fogwalk {

MeterView meterOf(const StateView& stateView, ThingId fighter, ResourceId resource) {
    const Resource& definition = stateView.world().resources[resource];
    MeterView meter{definition.name, amountOf(stateView, fighter, resource), maximumOf(stateView, fighter, resource),
                    definition.color};
    if (resource == stateView.world().rpg.vital && meter.value <= meter.most / 3)
        meter.warning = message(stateView, meter.value > 0 ? "meterLow"_msg : "meterEmpty"_msg).plain();
    return meter;
}

std::vector<MeterView> metersOf(const StateView& stateView, ThingId fighter) {
    std::vector<MeterView> meters;
    for (const ResourceId id : stateView.world().resources)
        if (maximumOf(stateView, fighter, id) > 0)
            meters.push_back(meterOf(stateView, fighter, id));
    return meters;
}

std::string statusNamesOf(const StateView& stateView, ThingId fighter) {
    return join(
        mapped(statusesOf(stateView, fighter), [&](StatusId id) { return stateView.world().statuses[id].name; }), ", ");
}

std::string describeForecast(const StateView& stateView, ThingId user, const Ability& ability, ThingId target) {
    const auto [chance, damage] = forecast(stateView, user, ability, target);
    if (!ability.damage)
        return ability.chance.terms.empty() ? "" : message(stateView, "chanceToWork"_msg, chance).plain();
    const std::string range =
        fmt::format("{}{}", damage.least, damage.most > damage.least ? fmt::format("-{}", damage.most) : "");
    return message(stateView, "chanceToHit"_msg, chance, range).plain();
}

std::string describeCosts(const StateView& stateView, const Ability& ability) {
    std::vector<std::string> parts = mapped(ability.costs, [&](const auto& cost) {
        return fmt::format("{} {}", cost.second, stateView.world().resources[cost.first].name);
    });
    if (ability.cooldown > 0)
        parts.push_back(message(stateView, "everyTurns"_msg, ability.cooldown + 1).plain());
    return join(parts, ", ");
}

HudView hudOf(const StateView& stateView) {
    const World& world = stateView.world();
    const Room& room = stateView[stateView.here()];
    HudView hud{room.name, room.region ? world.regions[room.region].name : "", stateView.get(field::TURN),
                stateView.get(field::SCORE), world.maxScore};
    if (world.isRpg()) {
        hud.level = levelOf(stateView, PLAYER);
        hud.meters = metersOf(stateView, PLAYER);
        hud.statuses = statusNamesOf(stateView, PLAYER);
    }
    if (world.isRpg() || stateView.get(field::MONEY) > 0)
        hud.money = moneyText(stateView, stateView.get(field::MONEY)).plain();
    hud.statusLine = statusLineOf(stateView).plain();
    return hud;
}

} // namespace fogwalk
