#include "core/save/StateRepair.hpp"

#include "core/game/FieldDescriptors.hpp"
#include "core/game/StateView.hpp"
#include "core/game/actions/Dialogues.hpp"

namespace fogwalk {
namespace {

/// Takes one thing of each cycle of holders off stage, and adds it to `strays`. A new start can close such a cycle with
/// the player's moves: the box was put in the bag, and now the bag starts in the box.
void breakCycles(const StateView& view, GameState& state, std::vector<ThingId>& strays) {
    std::vector<ThingId> reachedFrom(view.things().count);
    for (const ThingId start : view.things()) {
        ThingId thing = start;
        for (; thing && !reachedFrom[thing.index()]; thing = view.placeOf(thing).holder())
            reachedFrom[thing.index()] = start;
        if (thing && reachedFrom[thing.index()] == start) {
            state.set(field::PLACE, thing, Place());
            strays.push_back(thing);
        }
    }
}

/// Puts the player where they came from, or else in the room that they found last.
void relocatePlayer(const StateView& view, GameState& state) {
    const std::vector<RoomId> visited = state.visitedRooms();
    const RoomId previous = view.get(field::PREVIOUS_ROOM);
    const RoomId latest = visited.empty() ? view.world().startRoom : visited.back();
    state.set(field::PLACE, PLAYER, previous ? previous : latest);
    if (!openQuestion(view))
        state.set(field::DIALOGUE, DialogueId());
}

/// Brings a thing's state into line with its traits and its place.
void reconcile(const StateView& view, GameState& state, ThingId thing) {
    const Thing& definition = view[thing];
    if (definition.fuel > 0 && view.get(field::BURNT, thing) >= definition.fuel)
        state.set(field::of(Aspect::SwitchedOn), thing, false);
    state.set(field::BURNING, thing,
              definition.fuel > 0 && view.is(thing, Aspect::SwitchedOn) &&
                  !(definition.traits.common && definition.prototype == thing));
    for (const FieldDescriptor& field : fieldDescriptors())
        if (field.setByEffects && !field.fits(definition))
            state.exchange({field.table, static_cast<std::uint32_t>(thing.index()), 0});
    if (!view.holds(thing))
        state.set(field::of(Aspect::Worn), thing, false);
    if (!definition.npc || view.get(field::ROUTE_STEP, thing) >= std::ssize(definition.npc->route))
        state.set(field::ROUTE_STEP, thing, 0);
    if (!definition.traits.walker)
        state.set(field::DESTINATION, thing, RoomId());
    if (const RoomId seenIn = view.get(field::SEEN_IN, thing); thing == PLAYER || (seenIn && !view.hasVisited(seenIn)))
        state.set(field::SEEN_IN, thing, RoomId());
}

} // namespace

bool repairState(const World& world, GameState& state, std::vector<ThingId>& strays) {
    const StateView view(world, state);
    breakCycles(view, state, strays);
    const bool isLost = !view.here();
    if (isLost)
        relocatePlayer(view, state);
    markVisited(state, view.here());
    if (const RoomId previous = view.get(field::PREVIOUS_ROOM); previous && !view.hasVisited(previous))
        state.set(field::PREVIOUS_ROOM, RoomId());
    for (const ThingId thing : strays)
        if (thing != PLAYER && view[thing].traits.listed && view[thing].kind != Thing::Kind::Creature)
            state.set(field::PLACE, thing, view.here());
    for (const ThingId thing : view.things())
        reconcile(view, state, thing);
    if (openQuestion(view) && availableAnswers(view).empty())
        state.set(field::DIALOGUE, DialogueId());
    return isLost;
}

void markVisited(GameState& state, RoomId room) {
    if (state.get(field::VISIT, room) > 0)
        return;
    state.set(field::VISITS, state.get(field::VISITS) + 1);
    state.set(field::VISIT, room, state.get(field::VISITS));
}

} // namespace fogwalk
