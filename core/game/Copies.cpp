#include "core/game/Copies.hpp"

#include "core/game/Effects.hpp"

namespace fogwalk {
namespace {

/// A new copy of `model`, off stage.
ThingId makeCopy(Turn& turn, ThingId model, int count) {
    const ThingId copy(turn.things().count);
    turn.set(field::MADE, turn.get(field::MADE) + 1);
    turn.set(field::MODEL, copy, model);
    turn.set(field::EXTRA, copy, count - 1);
    const Beginning& beginning = turn[model].beginning;
    for (const auto& [aspect, value] :
         {std::pair(Aspect::Open, beginning.open), std::pair(Aspect::Locked, beginning.locked),
          std::pair(Aspect::SwitchedOn, beginning.on)})
        setAspect(turn, copy, aspect, value);
    return copy;
}

} // namespace

std::vector<ThingId> spawn(Turn& turn, const Batch& batch, Place place) {
    const int perCopy = turn[batch.thing].traits.stackable ? batch.count : 1;
    std::vector<ThingId> copies;
    for (int made = 0; made < batch.count; made += perCopy)
        relocate(turn, copies.emplace_back(makeCopy(turn, batch.thing, perCopy)), place);
    return copies;
}

std::vector<ThingId> equalsOf(const Scene& scene, ThingId thing) {
    std::vector<ThingId> equals{thing};
    if (!scene[thing].traits.common || !scene.placeOf(thing) || !scene.contents(thing).empty())
        return equals;
    for (const ThingId other : scene.contents(scene.placeOf(thing)))
        if (other != thing && scene[other].model == scene[thing].model && !scene.is(other, Aspect::Worn) &&
            scene.contents(other).empty())
            equals.push_back(other);
    return equals;
}

int countWithEquals(const Scene& scene, ThingId thing) {
    int count = 0;
    for (const ThingId each : equalsOf(scene, thing))
        count += scene.countOf(each);
    return count;
}

std::vector<ThingId> setAside(Turn& turn, ThingId thing, int count) {
    if (count < turn.countOf(thing)) {
        turn.set(field::EXTRA, thing, turn.get(field::EXTRA, thing) - count);
        return {makeCopy(turn, turn[thing].model, count)};
    }
    std::vector<ThingId> things = equalsOf(turn, thing);
    things.resize(turn[thing].traits.stackable ? 1 : static_cast<std::size_t>(count));
    return things;
}

void gatherStack(Turn& turn, ThingId thing) {
    for (const ThingId other : turn[thing].traits.stackable ? equalsOf(turn, thing) : std::vector<ThingId>()) {
        if (other == thing)
            continue;
        turn.set(field::EXTRA, thing, std::min(turn.get(field::EXTRA, thing) + turn.countOf(other), LARGEST_STAT));
        turn.set(field::EXTRA, other, 0);
        turn.set(field::ARRIVAL, thing, turn.get(field::ARRIVAL, other)); // The stack keeps its place in a list.
        turn.set(field::PLACE, other, Place());
        turn.set(field::SEEN_IN, other, RoomId());
    }
}

} // namespace fogwalk
