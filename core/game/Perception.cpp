#include "core/game/Perception.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Conditions.hpp"

namespace fogwalk {
namespace {

/// Adds what `place` holds, and what can be seen inside those things.
void addVisible(const Scene& scene, Place place, std::vector<ThingId>& things) {
    for (const ThingId thing : scene.contents(place)) {
        things.push_back(thing);
        if (scene.showsContents(thing))
            addVisible(scene, thing, things);
    }
}

/// Whether `addVisible` would come to `thing`.
bool isVisibleIn(const Scene& scene, ThingId thing, Place place) {
    Place around = scene.placeOf(thing);
    while (around != place && around.holder() && scene.showsContents(around.holder()))
        around = scene.placeOf(around.holder());
    return around == place;
}

/// Whether a lamp shines among what `addVisible` would come to.
bool isLit(const Scene& scene, Place place) {
    const std::vector<ThingId> things =
        scene.contents(place, [](const Thing& thing) { return thing.traits.light || canHold(thing); });
    return std::ranges::any_of(things, [&](ThingId thing) {
        return shines(scene, thing) || (scene.showsContents(thing) && isLit(scene, thing));
    });
}

/// Whether the player knows of `thing` without light, though they neither hold it nor are in it.
bool canBeFelt(const Scene& scene, ThingId thing) {
    const Place place = scene.placeOf(thing);
    if (scene[thing].kind == Thing::Kind::Creature)
        return place == scene.here();
    if (!place || (place != surroundings(scene) && place != scene.placeOf(PLAYER)))
        return false;
    return scene.is(thing, scene[thing].npc ? Aspect::Following : Aspect::PutDown);
}

void addBackdrops(const Scene& scene, RoomId room, std::vector<ThingId>& things) {
    for (const ExitId exit : scene[room].exits)
        if (scene[exit].door && scene.isShown(exit))
            addOnce(things, scene[exit].door);
    if (const RegionId region = scene[room].region)
        append(things, scene.world().regions[region].scenery);
    append(things, scene[room].scenery);
    append(things, scene.world().scenery);
}

} // namespace

Place surroundings(const Scene& scene) {
    Place place = scene.placeOf(PLAYER);
    while (place.holder() && scene.showsContents(place.holder()))
        place = scene.placeOf(place.holder());
    return place;
}

bool canSee(const Scene& scene) {
    const Place place = surroundings(scene);
    if (place.room() ? !holds(scene, scene[place.room()].dark) : shines(scene, place.holder()))
        return true;
    return isLit(scene, place);
}

bool shines(const Scene& scene, ThingId thing) {
    const Traits& traits = scene[thing].traits;
    return traits.light && (!traits.switchable || scene.is(thing, Aspect::SwitchedOn));
}

std::vector<ThingId> thingsInScope(const Scene& scene) {
    std::vector<ThingId> things;
    things.reserve(32);
    if (!canSee(scene)) {
        addVisible(scene, PLAYER, things);
        things.push_back(PLAYER);
        const ThingId seat = scene.placeOf(PLAYER).holder();
        if (seat)
            things.push_back(seat);
        if (const ThingId enclosure = surroundings(scene).holder())
            addOnce(things, enclosure);
        std::vector<Place> places{scene.here()};
        addOnce(places, surroundings(scene));
        addOnce(places, scene.placeOf(PLAYER));
        for (const Place place : places)
            for (const ThingId thing : scene.contents(place))
                if (thing != seat && thing != surroundings(scene).holder() && canBeFelt(scene, thing))
                    things.push_back(thing);
        return things;
    }
    const Place place = surroundings(scene);
    addVisible(scene, place, things);
    if (place.room())
        addBackdrops(scene, place.room(), things);
    else
        things.push_back(place.holder());
    return things;
}

bool isInScope(const Scene& scene, ThingId thing) {
    const Place place = surroundings(scene);
    if (thing == PLAYER || isVisibleIn(scene, thing, PLAYER) || thing == place.holder() ||
        thing == scene.placeOf(PLAYER).holder())
        return true;
    const bool isAround = isVisibleIn(scene, thing, place) || isBackdropOf(scene, thing, place.room());
    if (!isAround && scene[thing].kind != Thing::Kind::Creature)
        return false;
    return canSee(scene) ? isAround : canBeFelt(scene, thing);
}

std::vector<ThingId> thingsInScope(const Scene& scene, const Sieve& sieve) {
    std::vector<ThingId> things;
    if (scene.watcher()) {
        // Asked one by one, the answer depends on the places of these things alone.
        for (const ThingId thing : scene.things())
            if (sieve(scene[thing]) && isInScope(scene, thing))
                things.push_back(thing);
        return things;
    }
    things = thingsInScope(scene);
    std::erase_if(things, [&](ThingId thing) { return !sieve(scene[thing]); });
    std::ranges::sort(things);
    return things;
}

bool isBackdropOf(const Scene& scene, ThingId thing, RoomId room) {
    std::vector<ThingId> backdrops;
    if (room && (scene[thing].traits.door || scene[thing].kind == Thing::Kind::Scenery) && !scene.placeOf(thing))
        addBackdrops(scene, room, backdrops);
    return contains(backdrops, thing);
}

ThingId barrierTo(const Scene& scene, ThingId thing) {
    const auto seals = [&](ThingId holder) { return scene[holder].traits.container && scene.isShut(holder); };
    for (ThingId around = scene.placeOf(PLAYER).holder(); around; around = scene.placeOf(around).holder())
        if (seals(around) && around != thing && !scene.isWithin(thing, around))
            return around;
    ThingId outermost;
    for (ThingId around = scene.placeOf(thing).holder(); around; around = scene.placeOf(around).holder())
        if (seals(around) && !scene.isWithin(PLAYER, around))
            outermost = around;
    return outermost;
}

ThingId ownerOf(const Scene& scene, ThingId thing) {
    ThingId holder = scene.placeOf(thing).holder();
    while (holder && !scene[holder].npc)
        holder = scene.placeOf(holder).holder();
    return holder;
}

ThingId wornInSlotOf(const Scene& scene, ThingId thing) {
    const SlotId slot = scene[thing].gear.slot;
    for (const ThingId held : slot ? scene.contents(PLAYER, [&](const Thing& other) { return other.gear.slot == slot; })
                                   : std::vector<ThingId>())
        if (scene.is(held, Aspect::Worn))
            return held;
    return {};
}

ThingId findAmong(const Scene& scene, ThingId thing, bool Traits::*trait) {
    if (scene[thing].traits.*trait)
        return thing;
    const auto mayLeadThere = [&](const Thing& inside) { return inside.traits.*trait || canHold(inside); };
    for (const ThingId inside : canHold(scene[thing]) ? scene.contents(thing, mayLeadThere) : std::vector<ThingId>())
        if (const ThingId found = findAmong(scene, inside, trait))
            return found;
    return {};
}

} // namespace fogwalk
