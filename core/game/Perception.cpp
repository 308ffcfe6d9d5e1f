#include "core/game/Perception.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Conditions.hpp"

namespace fogwalk {
namespace {

/// Adds what `place` holds, and what can be seen inside those things.
void addVisible(const StateView& view, Place place, std::vector<ThingId>& things) {
    for (const ThingId thing : view.contents(place)) {
        things.push_back(thing);
        if (view.showsContents(thing))
            addVisible(view, thing, things);
    }
}

/// Whether `addVisible` would come to `thing`.
bool isVisibleIn(const StateView& view, ThingId thing, Place place) {
    Place around = view.placeOf(thing);
    while (around != place && around.holder() && view.showsContents(around.holder()))
        around = view.placeOf(around.holder());
    return around == place;
}

/// Whether a lamp shines among what `addVisible` would come to.
bool isLit(const StateView& view, Place place) {
    const std::vector<ThingId> things =
        view.contents(place, [](const Thing& thing) { return thing.traits.light || canHold(thing); });
    return std::ranges::any_of(things, [&](ThingId thing) {
        return shines(view, thing) || (view.showsContents(thing) && isLit(view, thing));
    });
}

/// Whether the player knows of `thing` without light, though they neither hold it nor are in it.
bool canBeFelt(const StateView& view, ThingId thing) {
    const Place place = view.placeOf(thing);
    if (view[thing].kind == Thing::Kind::Creature)
        return place == view.here();
    if (!place || (place != surroundings(view) && place != view.placeOf(PLAYER)))
        return false;
    return view.is(thing, view[thing].npc ? Aspect::Following : Aspect::PutDown);
}

void addBackdrops(const StateView& view, RoomId room, std::vector<ThingId>& things) {
    for (const ExitId exit : view[room].exits)
        if (view[exit].door && view.isShown(exit))
            addOnce(things, view[exit].door);
    if (const RegionId region = view[room].region)
        append(things, view.world().regions[region].scenery);
    append(things, view[room].scenery);
    append(things, view.world().scenery);
}

/// Adds all that the player would see in `place`, their surroundings, if there were light.
void addAround(const StateView& view, Place place, std::vector<ThingId>& things) {
    addVisible(view, place, things);
    if (!place.room()) {
        things.push_back(place.holder());
        return;
    }
    addBackdrops(view, place.room(), things);
    for (const ThingId thing : view[place.room()].distant)
        if (isDistant(view, thing))
            things.push_back(thing);
}

/// Whether `addAround` would come to `thing`.
bool isAround(const StateView& view, ThingId thing, Place place) {
    return isVisibleIn(view, thing, place) || isBackdropOf(view, thing, place.room()) || isDistant(view, thing);
}

/// The room that `thing` starts in, at any depth; none if it starts off stage.
RoomId homeOf(const StateView& view, ThingId thing) {
    Place place = view[thing].beginning.place;
    while (place.holder())
        place = view[place.holder()].beginning.place;
    return place.room();
}

} // namespace

Place surroundings(const StateView& view) {
    Place place = view.placeOf(PLAYER);
    while (place.holder() && view.showsContents(place.holder()))
        place = view.placeOf(place.holder());
    return place;
}

bool canSee(const StateView& view) {
    const Place place = surroundings(view);
    if (place.room() ? !holds(view, view[place.room()].dark) : shines(view, place.holder()))
        return true;
    return isLit(view, place);
}

bool shines(const StateView& view, ThingId thing) {
    const Traits& traits = view[thing].traits;
    return traits.light && (!traits.switchable || view.is(thing, Aspect::SwitchedOn));
}

std::vector<ThingId> thingsInScope(const StateView& view) {
    std::vector<ThingId> things;
    things.reserve(32);
    if (!canSee(view)) {
        addVisible(view, PLAYER, things);
        things.push_back(PLAYER);
        const ThingId seat = view.placeOf(PLAYER).holder();
        if (seat)
            things.push_back(seat);
        if (const ThingId enclosure = surroundings(view).holder())
            addOnce(things, enclosure);
        std::vector<Place> places{view.here()};
        addOnce(places, surroundings(view));
        addOnce(places, view.placeOf(PLAYER));
        for (const Place place : places)
            for (const ThingId thing : view.contents(place))
                if (thing != seat && thing != surroundings(view).holder() && canBeFelt(view, thing))
                    things.push_back(thing);
        return things;
    }
    addAround(view, surroundings(view), things);
    return things;
}

bool isInScope(const StateView& view, ThingId thing) {
    const Place place = surroundings(view);
    if (thing == PLAYER || isVisibleIn(view, thing, PLAYER) || thing == place.holder() ||
        thing == view.placeOf(PLAYER).holder())
        return true;
    const bool isNear = isAround(view, thing, place);
    if (!isNear && view[thing].kind != Thing::Kind::Creature)
        return false;
    return canSee(view) ? isNear : canBeFelt(view, thing);
}

bool isDistant(const StateView& view, ThingId thing) {
    const RoomId here = view[thing].traits.remote ? surroundings(view).room() : RoomId();
    if (!here || !contains(view[here].distant, thing))
        return false;
    const RoomId home = homeOf(view, thing);
    if (!home && (view[thing].traits.door || view[thing].kind == Thing::Kind::Scenery))
        return !isBackdropOf(view, thing, here);
    const RoomId room = view.locate(thing);
    return room && room != here && (!home || room == home) && isVisibleIn(view, thing, room);
}

bool isGuessedAt(const StateView& view, ThingId thing) {
    return view[thing].traits.groped && !isInScope(view, thing) && isAround(view, thing, surroundings(view));
}

std::vector<ThingId> nameableThings(const StateView& view) {
    std::vector<ThingId> things = thingsInScope(view);
    std::vector<ThingId> unseen;
    if (!canSee(view))
        addAround(view, surroundings(view), unseen);
    std::ranges::copy_if(unseen, std::back_inserter(things), [&](ThingId thing) { return isGuessedAt(view, thing); });
    return things;
}

std::vector<ThingId> thingsInScope(const StateView& view, const ThingFilter& filter) {
    std::vector<ThingId> things;
    if (view.observer()) {
        // Asked one by one, the answer depends on the places of these things alone.
        for (const ThingId thing : view.things())
            if (filter(view[thing]) && isInScope(view, thing))
                things.push_back(thing);
        return things;
    }
    things = thingsInScope(view);
    std::erase_if(things, [&](ThingId thing) { return !filter(view[thing]); });
    std::ranges::sort(things);
    return things;
}

bool isBackdropOf(const StateView& view, ThingId thing, RoomId room) {
    std::vector<ThingId> backdrops;
    if (room && (view[thing].traits.door || view[thing].kind == Thing::Kind::Scenery) && !view.placeOf(thing))
        addBackdrops(view, room, backdrops);
    return contains(backdrops, thing);
}

ThingId barrierTo(const StateView& view, ThingId thing) {
    const auto seals = [&](ThingId holder) { return view[holder].traits.container && view.isShut(holder); };
    for (ThingId around = view.placeOf(PLAYER).holder(); around; around = view.placeOf(around).holder())
        if (seals(around) && around != thing && !view.isWithin(thing, around))
            return around;
    ThingId outermost;
    for (ThingId around = view.placeOf(thing).holder(); around; around = view.placeOf(around).holder())
        if (seals(around) && !view.isWithin(PLAYER, around))
            outermost = around;
    return outermost;
}

ThingId ownerOf(const StateView& view, ThingId thing) {
    ThingId holder = view.placeOf(thing).holder();
    while (holder && !view[holder].npc)
        holder = view.placeOf(holder).holder();
    return holder;
}

ThingId wornInSlotOf(const StateView& view, ThingId thing) {
    const SlotId slot = view[thing].gear.slot;
    for (const ThingId held : slot ? view.contents(PLAYER, [&](const Thing& other) { return other.gear.slot == slot; })
                                   : std::vector<ThingId>())
        if (view.is(held, Aspect::Worn))
            return held;
    return {};
}

ThingId findAmong(const StateView& view, ThingId thing, bool Traits::*trait) {
    if (view[thing].traits.*trait)
        return thing;
    const auto mayLeadThere = [&](const Thing& inside) { return inside.traits.*trait || canHold(inside); };
    for (const ThingId inside : canHold(view[thing]) ? view.contents(thing, mayLeadThere) : std::vector<ThingId>())
        if (const ThingId found = findAmong(view, inside, trait))
            return found;
    return {};
}

} // namespace fogwalk
