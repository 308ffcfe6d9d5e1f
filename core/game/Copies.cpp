#include "core/game/Copies.hpp"

#include "core/game/Effects.hpp"
#include "core/game/Properties.hpp"

namespace fogwalk {
namespace {

/// The first copy of `prototype` that was made in play and has gone off stage, with nothing in it; none if there is
/// none.
ThingId spentCopyOf(const StateView& view, ThingId prototype) {
    for (ThingId copy(view.world().things.size()); copy.index() < view.things().count; copy = ThingId(copy.index() + 1))
        if (view[copy].prototype == prototype && !view.placeOf(copy) && (!canHold(view[copy]) || view.isEmpty(copy)))
            return copy;
    return {};
}

/// Makes a spent copy as good as new.
void renew(Turn& turn, ThingId copy) {
    const World& world = turn.world();
    turn.set(field::BURNT, copy, 0);
    turn.set(field::SEEN_IN, copy, RoomId());
    copyProperties(turn, turn[copy].prototype, copy);
    if (!turn[copy].fighter)
        return;
    for (const Field<ThingId, int> number : {field::ORDINAL, field::MOVE, field::PHASE})
        turn.set(number, copy, 0);
    for (const ResourceId resource : world.resources)
        turn.set(field::SPENT, turn.stat(copy, resource), 0);
    for (const StatusId status : world.statuses)
        turn.set(field::STATUS_END, turn.stat(copy, status), 0);
    for (const AbilityId ability : world.abilities)
        turn.set(field::READY_AT, turn.stat(copy, ability), 0);
}

/// A new copy of `prototype`, off stage.
ThingId makeCopy(Turn& turn, ThingId prototype, int count, CopyIds ids = CopyIds::Reused) {
    ThingId copy = ids == CopyIds::Reused ? spentCopyOf(turn, prototype) : ThingId();
    if (copy) {
        renew(turn, copy);
    } else {
        copy = ThingId(turn.things().count);
        turn.set(field::MADE, turn.get(field::MADE) + 1);
        turn.set(field::PROTOTYPE, copy, prototype);
    }
    turn.set(field::EXTRA, copy, count - 1);
    const StartState& beginning = turn[prototype].beginning;
    for (const auto& [aspect, value] :
         {std::pair(Aspect::Open, beginning.open), std::pair(Aspect::Locked, beginning.locked),
          std::pair(Aspect::SwitchedOn, beginning.on)})
        setAspect(turn, copy, aspect, value);
    return copy;
}

} // namespace

std::vector<ThingId> spawn(Turn& turn, const ThingCount& batch, Place place, CopyIds ids) {
    const int perCopy = turn[batch.thing].traits.stackable ? batch.count : 1;
    std::vector<ThingId> copies;
    for (int made = 0; made < batch.count; made += perCopy)
        relocate(turn, copies.emplace_back(makeCopy(turn, batch.thing, perCopy, ids)), place);
    return copies;
}

std::vector<ThingId> equalsOf(const StateView& view, ThingId thing) {
    std::vector<ThingId> equals{thing};
    const auto isBare = [&](ThingId each) { return !canHold(view[each]) || view.isEmpty(each); };
    if (!view[thing].traits.common || !view.placeOf(thing) || !isBare(thing))
        return equals;
    for (const ThingId other :
         view.contents(view.placeOf(thing), [&](const Thing& each) { return each.prototype == view[thing].prototype; }))
        if (other != thing && !view.is(other, Aspect::Worn) && isBare(other) &&
            (!view[thing].traits.stackable || haveSameProperties(view, thing, other)))
            equals.push_back(other);
    return equals;
}

int countWithEquals(const StateView& view, ThingId thing) {
    int count = 0;
    for (const ThingId each : equalsOf(view, thing))
        count += view.countOf(each);
    return count;
}

std::vector<ThingId> splitOff(Turn& turn, ThingId thing, int count) {
    if (count < turn.countOf(thing)) {
        turn.set(field::EXTRA, thing, turn.get(field::EXTRA, thing) - count);
        const ThingId part = makeCopy(turn, turn[thing].prototype, count);
        copyProperties(turn, thing, part);
        return {part};
    }
    if (count == 1 || turn[thing].traits.stackable)
        return {thing};
    std::vector<ThingId> things = equalsOf(turn, thing);
    things.resize(static_cast<std::size_t>(count));
    return things;
}

void gatherStack(Turn& turn, ThingId thing) {
    for (const ThingId other : turn[thing].traits.stackable ? equalsOf(turn, thing) : std::vector<ThingId>()) {
        if (other == thing)
            continue;
        turn.set(field::EXTRA, thing, std::min(turn.get(field::EXTRA, thing) + turn.countOf(other), LARGEST_STAT));
        turn.set(field::EXTRA, other, 0);
        turn.set(field::ARRIVAL, thing,
                 turn.state().get(field::ARRIVAL, other)); // The stack keeps its place in a list.
        turn.set(field::PLACE, other, Place());
        turn.set(field::of(Aspect::PutDown), other, false);
        turn.set(field::SEEN_IN, other, RoomId());
    }
}

} // namespace fogwalk
