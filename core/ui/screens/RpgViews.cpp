#include "core/ui/screens/RpgViews.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Narration.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

namespace fogwalk {

std::vector<MeterView> metersOf(const Scene& scene, ThingId fighter) {
    std::vector<MeterView> meters;
    for (const ResourceId id : scene.world().resources)
        if (const int most = maximumOf(scene, fighter, id); most > 0)
            meters.push_back({scene.world().resources[id].name, amountOf(scene, fighter, id), most,
                              scene.world().resources[id].color});
    return meters;
}

std::string statusNamesOf(const Scene& scene, ThingId fighter) {
    return join(mapped(statusesOf(scene, fighter), [&](StatusId id) { return scene.world().statuses[id].name; }), ", ");
}

std::string describeForecast(const Scene& scene, ThingId user, const Ability& ability, ThingId target) {
    const auto [chance, damage] = forecast(scene, user, ability, target);
    if (!ability.damage)
        return ability.chance.terms.empty() ? "" : message(scene, "chanceToWork"_msg, chance).plain();
    const std::string range =
        fmt::format("{}{}", damage.least, damage.most > damage.least ? fmt::format("-{}", damage.most) : "");
    return message(scene, "chanceToHit"_msg, chance, range).plain();
}

std::string describeCosts(const Scene& scene, const Ability& ability) {
    std::vector<std::string> parts = mapped(ability.costs, [&](const auto& cost) {
        return fmt::format("{} {}", cost.second, scene.world().resources[cost.first].name);
    });
    if (ability.cooldown > 0)
        parts.push_back(message(scene, "everyTurns"_msg, ability.cooldown + 1).plain());
    return join(parts, ", ");
}

HudView hudOf(const Scene& scene) {
    const World& world = scene.world();
    const Room& room = scene[scene.here()];
    HudView hud{room.name, room.region ? world.regions[room.region].name : "", scene.get(field::TURN),
                scene.get(field::SCORE), world.maxScore};
    if (world.isRpg()) {
        hud.level = levelOf(scene, PLAYER);
        hud.meters = metersOf(scene, PLAYER);
        hud.statuses = statusNamesOf(scene, PLAYER);
    }
    if (world.isRpg() || scene.get(field::MONEY) > 0)
        hud.money = moneyText(scene, scene.get(field::MONEY)).plain();
    return hud;
}

} // namespace fogwalk
