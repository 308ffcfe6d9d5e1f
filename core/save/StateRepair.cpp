#include "core/save/StateRepair.hpp"

#include "core/game/FieldDescriptors.hpp"
#include "core/game/Scene.hpp"

namespace fogwalk {
namespace {

/// Takes one thing of each cycle of holders off stage, and adds it to `strays`. A new start can close such a cycle with
/// the player's moves: the box was put in the bag, and now the bag starts in the box.
void breakCycles(const Scene& scene, GameState& state, std::vector<ThingId>& strays) {
    std::vector<ThingId> reachedFrom(scene.things().count);
    for (const ThingId start : scene.things()) {
        ThingId thing = start;
        for (; thing && !reachedFrom[thing.index()]; thing = scene.placeOf(thing).holder())
            reachedFrom[thing.index()] = start;
        if (thing && reachedFrom[thing.index()] == start) {
            state.set(field::PLACE, thing, Place());
            strays.push_back(thing);
        }
    }
}

/// Puts the player where they came from, or else in the room that they found last.
void relocatePlayer(const Scene& scene, GameState& state) {
    const std::vector<RoomId> visited = state.visitedRooms();
    const RoomId previous = scene.get(field::PREVIOUS_ROOM);
    const RoomId latest = visited.empty() ? scene.world().startRoom : visited.back();
    state.set(field::PLACE, PLAYER, previous ? previous : latest);
    state.set(field::DIALOGUE, DialogueId());
}

/// Brings a thing's state into line with its traits and its place.
void reconcile(const Scene& scene, GameState& state, ThingId thing) {
    const Thing& definition = scene[thing];
    if (definition.fuel > 0 && scene.get(field::BURNT, thing) >= definition.fuel)
        state.set(field::of(Aspect::SwitchedOn), thing, false);
    state.set(field::BURNING, thing,
              definition.fuel > 0 && scene.is(thing, Aspect::SwitchedOn) &&
                  !(definition.traits.common && definition.model == thing));
    for (const FieldDescriptor& field : fieldDescriptors())
        if (field.setByEffects && !field.fits(definition))
            state.exchange({field.table, static_cast<std::uint32_t>(thing.index()), 0});
    if (!scene.holds(thing))
        state.set(field::of(Aspect::Worn), thing, false);
    if (!definition.npc || scene.get(field::ROUTE_STEP, thing) >= std::ssize(definition.npc->route))
        state.set(field::ROUTE_STEP, thing, 0);
    if (const RoomId seenIn = scene.get(field::SEEN_IN, thing);
        thing == PLAYER || (seenIn && !scene.hasVisited(seenIn)))
        state.set(field::SEEN_IN, thing, RoomId());
}

} // namespace

bool repairState(const World& world, GameState& state, std::vector<ThingId>& strays) {
    const Scene scene(world, state);
    breakCycles(scene, state, strays);
    const bool isLost = !scene.here();
    if (isLost)
        relocatePlayer(scene, state);
    markVisited(state, scene.here());
    if (const RoomId previous = scene.get(field::PREVIOUS_ROOM); previous && !scene.hasVisited(previous))
        state.set(field::PREVIOUS_ROOM, RoomId());
    for (const ThingId thing : strays)
        if (thing != PLAYER && scene[thing].traits.listed && scene[thing].kind != Thing::Kind::Creature)
            state.set(field::PLACE, thing, scene.here());
    for (const ThingId thing : scene.things())
        reconcile(scene, state, thing);
    return isLost;
}

void markVisited(GameState& state, RoomId room) {
    if (state.get(field::VISIT, room) > 0)
        return;
    state.set(field::VISITS, state.get(field::VISITS) + 1);
    state.set(field::VISIT, room, state.get(field::VISITS));
}

} // namespace fogwalk
