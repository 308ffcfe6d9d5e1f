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

std::vector<Move> movesIn(const StateView& view) {
    std::vector<Move> moves;
    for (const AbilityId id : abilitiesOf(view, PLAYER))
        moves.push_back({&view.world().abilities[id], command::UseAbility{id}, false});
    for (const ThingId item : view.contents(PLAYER))
        if (view[item].gear.use)
            moves.push_back({view[item].gear.use.get(), command::UseItem{item}, true});
    std::erase_if(moves, [&](const Move& move) { return !obstacleTo(view, PLAYER, *move.ability).empty(); });
    return moves;
}

bool heals(const StateView& view, const Ability& ability) {
    return !isHostile(ability.aim) && std::ranges::any_of(ability.effects, [&](const Effect& effect) {
        const auto* change = std::get_if<effect::Adjust>(&effect.change());
        return change && !change->harms && (!change->resource || change->resource == view.world().rpg.vital);
    });
}

/// In hundredths of a point of damage. A new status counts as half of what its bearer has left, up to `blow`.
std::int64_t promiseOf(const StateView& view, const Ability& ability, std::int64_t blow) {
    std::vector<ThingId> targets = targetsFor(view, PLAYER, ability);
    targets.resize(ability.aim == Aim::Foes ? targets.size() : 1);
    std::int64_t promise = 0;
    for (const ThingId target : targets) {
        const auto [chance, damage] = forecast(view, PLAYER, ability, target);
        const std::int64_t left = amountOf(view, target, view.world().rpg.vital);
        std::int64_t worth = std::min((std::int64_t{damage.least} + damage.most) / 2, left);
        for (const Effect& effect : ability.effects)
            if (const auto* status = std::get_if<effect::Inflict>(&effect.change());
                status && status->turns && view.get(field::STATUS_END, view.stat(target, status->status)) == 0)
                worth += std::min((left - worth) / 2, blow);
        promise += chance * worth;
    }
    return promise;
}

std::optional<Command> inFight(const StateView& view) {
    const ResourceId vital = view.world().rpg.vital;
    std::int64_t worstBlows = 0;
    std::int64_t foesLeft = 0;
    for (const ThingId foe : foesHere(view)) {
        const Ability* intent = intentOf(view, foe);
        worstBlows += intent ? forecast(view, foe, *intent, PLAYER).damage.most : 0;
        foesLeft += amountOf(view, foe, vital);
    }
    const int left = amountOf(view, PLAYER, vital);
    std::optional<Command> best;
    std::int64_t bestPromise = 0;
    for (const Move& move : movesIn(view)) {
        if (heals(view, *move.ability) && left <= worstBlows && left < maximumOf(view, PLAYER, vital) / 2)
            return move.command;
        if (move.isConsumable && foesLeft < left)
            continue;
        if (const std::int64_t promise = promiseOf(view, *move.ability, std::min(worstBlows, foesLeft / 3));
            promise > bestPromise) {
            best = move.command;
            bestPromise = promise;
        }
    }
    return best.value_or(command::Wait{});
}

std::optional<Command> gearingUp(const StateView& view) {
    const bool hasRoom = view[PLAYER].capacity == 0 || view.loadOf(PLAYER) < view[PLAYER].capacity;
    for (const ThingId thing : view.contents(view.here()))
        if ((view[thing].gear.slot || view[thing].gear.use) && !view[thing].traits.fixed && hasRoom && canSee(view))
            return command::PickUp{thing};
    std::map<SlotId, ThingId> wornBySlot;
    for (const ThingId thing : view.contents(PLAYER)) {
        const SlotId slot = view[thing].gear.slot;
        if (!slot)
            continue;
        if (!wornBySlot.contains(slot))
            wornBySlot[slot] = wornInSlotOf(view, thing);
        if (const ThingId worn = wornBySlot[slot]; !worn || view[thing].gear.value > view[worn].gear.value)
            return command::Equip{thing};
    }
    return std::nullopt;
}

std::optional<Command> recovering(const StateView& view) {
    const World& world = view.world();
    const std::int64_t percentLeft =
        std::int64_t{100} * amountOf(view, PLAYER, world.rpg.vital) / maximumOf(view, PLAYER, world.rpg.vital);
    for (const Move& move : percentLeft < 70 ? movesIn(view) : std::vector<Move>())
        if (heals(view, *move.ability) && (!move.isConsumable || percentLeft < 40))
            return move.command;
    for (const ResourceId resource : world.resources)
        if (world.resources[resource].regain > 0 && view.get(field::SPENT, view.stat(PLAYER, resource)) > 0)
            return command::Wait{};
    return std::nullopt;
}

std::optional<Command> goingOn(const StateView& view) {
    const FloorId floor = view[view.here()].floor;
    if (!floor)
        return std::nullopt;
    const Pathfinder pathfinder(view);
    std::optional<Route> way = pathfinder.routeToUnexplored();
    if (!way || view[way->back().to].floor != floor)
        way = pathfinder.routeTo(std::array{view.world().floors[floor].stairs});
    if (!way)
        return std::nullopt;
    return way->empty() ? Command(command::Descend{}) : way->front().command;
}

} // namespace

std::optional<Command> botCommand(const StateView& view) {
    if (isFighting(view))
        return inFight(view);
    for (const auto wish : {gearingUp, recovering, goingOn})
        if (std::optional<Command> command = wish(view))
            return command;
    return std::nullopt;
}

} // namespace fogwalk
