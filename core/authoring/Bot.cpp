#include "core/authoring/Bot.hpp"

#include "core/base/Random.hpp"
#include "core/game/Pathfinder.hpp"
#include "core/game/Perception.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/model/Effect.hpp"

#include <map>

namespace fogwalk {
namespace {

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
    if (std::optional<Command> cure = percentLeft < 70 ? wayToHeal(view, percentLeft < 50) : std::nullopt)
        return cure;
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

std::optional<Command> botCommand(const StateView& view, Tactics tactics) {
    if (const Dialogue* question = openQuestion(view)) {
        const std::vector<int> answers = question->takesLine ? std::vector{0} : availableAnswers(view);
        Random dice(view.state().seed(), ~static_cast<std::uint64_t>(view.get(field::TURN)));
        return command::Talk{PLAYER, answers[dice.below(answers.size())], question->takesLine ? "nothing" : ""};
    }
    if (isFighting(view))
        return moveInFight(view, tactics);
    for (const auto wish : {gearingUp, recovering, goingOn})
        if (std::optional<Command> command = wish(view))
            return command;
    return std::nullopt;
}

} // namespace fogwalk
