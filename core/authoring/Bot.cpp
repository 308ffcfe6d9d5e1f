#include "core/authoring/Bot.hpp"

#include "core/game/Pathfinder.hpp"
#include "core/game/Perception.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/model/Effect.hpp"

#include <map>

namespace fogwalk {
namespace {

/// Something that the player could use now.
struct Move {
    const Ability* ability;
    Command command;
    bool isConsumable;
};

std::vector<Move> movesIn(const Scene& scene) {
    std::vector<Move> moves;
    for (const AbilityId id : abilitiesOf(scene, PLAYER))
        moves.push_back({&scene.world().abilities[id], command::UseAbility{id}, false});
    for (const ThingId item : scene.contents(PLAYER))
        if (scene[item].gear.use)
            moves.push_back({scene[item].gear.use.get(), command::UseItem{item}, true});
    std::erase_if(moves, [&](const Move& move) { return !obstacleTo(scene, PLAYER, *move.ability).empty(); });
    return moves;
}

bool heals(const Scene& scene, const Ability& ability) {
    return !isHostile(ability.aim) && std::ranges::any_of(ability.effects, [&](const Effect& effect) {
        const auto* change = std::get_if<effect::Adjust>(&effect.change());
        return change && !change->harms && (!change->resource || change->resource == scene.world().rpg.vital);
    });
}

/// In hundredths of a point of damage. A new status counts as half of what its bearer has left, up to `blow`.
std::int64_t promiseOf(const Scene& scene, const Ability& ability, std::int64_t blow) {
    std::vector<ThingId> targets = targetsFor(scene, PLAYER, ability);
    targets.resize(ability.aim == Aim::Foes ? targets.size() : 1);
    std::int64_t promise = 0;
    for (const ThingId target : targets) {
        const auto [chance, damage] = forecast(scene, PLAYER, ability, target);
        const std::int64_t left = amountOf(scene, target, scene.world().rpg.vital);
        std::int64_t worth = std::min((std::int64_t{damage.least} + damage.most) / 2, left);
        for (const Effect& effect : ability.effects)
            if (const auto* status = std::get_if<effect::Inflict>(&effect.change());
                status && status->turns && scene.get(field::STATUS_END, scene.stat(target, status->status)) == 0)
                worth += std::min((left - worth) / 2, blow);
        promise += chance * worth;
    }
    return promise;
}

std::optional<Command> inFight(const Scene& scene) {
    const ResourceId vital = scene.world().rpg.vital;
    std::int64_t worstBlows = 0;
    std::int64_t foesLeft = 0;
    for (const ThingId foe : foesHere(scene)) {
        const Ability* intent = intentOf(scene, foe);
        worstBlows += intent ? forecast(scene, foe, *intent, PLAYER).damage.most : 0;
        foesLeft += amountOf(scene, foe, vital);
    }
    const int left = amountOf(scene, PLAYER, vital);
    std::optional<Command> best;
    std::int64_t bestPromise = 0;
    for (const Move& move : movesIn(scene)) {
        if (heals(scene, *move.ability) && left <= worstBlows && left < maximumOf(scene, PLAYER, vital) / 2)
            return move.command;
        if (move.isConsumable && foesLeft < left)
            continue;
        if (const std::int64_t promise = promiseOf(scene, *move.ability, std::min(worstBlows, foesLeft / 3));
            promise > bestPromise) {
            best = move.command;
            bestPromise = promise;
        }
    }
    return best.value_or(command::Wait{});
}

std::optional<Command> gearingUp(const Scene& scene) {
    const bool hasRoom = scene[PLAYER].capacity == 0 || scene.loadOf(PLAYER) < scene[PLAYER].capacity;
    for (const ThingId thing : scene.contents(scene.here()))
        if ((scene[thing].gear.slot || scene[thing].gear.use) && !scene[thing].traits.fixed && hasRoom && canSee(scene))
            return command::PickUp{thing};
    std::map<SlotId, ThingId> wornBySlot;
    for (const ThingId thing : scene.contents(PLAYER)) {
        const SlotId slot = scene[thing].gear.slot;
        if (!slot)
            continue;
        if (!wornBySlot.contains(slot))
            wornBySlot[slot] = wornInSlotOf(scene, thing);
        if (const ThingId worn = wornBySlot[slot]; !worn || scene[thing].gear.value > scene[worn].gear.value)
            return command::Equip{thing};
    }
    return std::nullopt;
}

std::optional<Command> recovering(const Scene& scene) {
    const World& world = scene.world();
    const std::int64_t percentLeft =
        std::int64_t{100} * amountOf(scene, PLAYER, world.rpg.vital) / maximumOf(scene, PLAYER, world.rpg.vital);
    for (const Move& move : percentLeft < 70 ? movesIn(scene) : std::vector<Move>())
        if (heals(scene, *move.ability) && (!move.isConsumable || percentLeft < 40))
            return move.command;
    for (const ResourceId resource : world.resources)
        if (world.resources[resource].regain > 0 && scene.get(field::SPENT, scene.stat(PLAYER, resource)) > 0)
            return command::Wait{};
    return std::nullopt;
}

std::optional<Command> goingOn(const Scene& scene) {
    const FloorId floor = scene[scene.here()].floor;
    if (!floor)
        return std::nullopt;
    const Pathfinder pathfinder(scene);
    std::optional<Route> way = pathfinder.routeToUnexplored();
    if (!way || scene[way->back().to].floor != floor)
        way = pathfinder.routeTo(std::array{scene.world().floors[floor].stairs});
    if (!way)
        return std::nullopt;
    return way->empty() ? Command(command::Descend{}) : way->front().command;
}

} // namespace

std::optional<Command> botCommand(const Scene& scene) {
    if (isFighting(scene))
        return inFight(scene);
    for (const auto wish : {gearingUp, recovering, goingOn})
        if (std::optional<Command> command = wish(scene))
            return command;
    return std::nullopt;
}

} // namespace fogwalk
