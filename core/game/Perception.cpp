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
    // A turn only makes guesses from the whole list, and the solver tries each thing that could be guessed by itself.
    const Unwatched onlyGuesses(scene.watcher());
    std::vector<ThingId> things;
    things.reserve(32);
    if (!canSee(scene)) {
        addVisible(scene, PLAYER, things);
        things.push_back(PLAYER);
        if (const ThingId seat = scene.placeOf(PLAYER).holder())
            things.push_back(seat);
        if (const ThingId enclosure = surroundings(scene).holder())
            addOnce(things, enclosure);
        for (const ThingId thing : scene.contents(scene.here()))
            if (scene[thing].kind == Thing::Kind::Creature)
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
    if (scene[thing].kind == Thing::Kind::Creature && scene.placeOf(thing) == scene.here() && !canSee(scene))
        return true;
    return (isVisibleIn(scene, thing, place) || isBackdropOf(scene, thing, place.room())) && canSee(scene);
}

bool isBackdropOf(const Scene& scene, ThingId thing, RoomId room) {
    std::vector<ThingId> backdrops;
    if (room && !scene.placeOf(thing))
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
    for (const ThingId held : scene[thing].gear.slot
                                  ? scene.contents(PLAYER, [](const Thing& other) { return other.traits.wearable; })
                                  : std::vector<ThingId>())
        if (scene.is(held, Aspect::Worn) && scene[held].gear.slot == scene[thing].gear.slot)
            return held;
    return {};
}

int loadOf(const Scene& scene, ThingId holder) {
    return static_cast<int>(
        std::ranges::count_if(scene.contents(holder), [&](ThingId thing) { return !scene.is(thing, Aspect::Worn); }));
}

} // namespace fogwalk
