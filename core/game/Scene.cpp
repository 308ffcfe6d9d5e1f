#include "core/game/Scene.hpp"

namespace fogwalk {

RoomId Scene::roomOf(ThingId thing) const {
    Place place = placeOf(thing);
    while (place.holder())
        place = placeOf(place.holder());
    return place.room();
}

bool Scene::isWithin(ThingId thing, Place place) const {
    Place around = placeOf(thing);
    while (around != place && around.holder())
        around = placeOf(around.holder());
    return around == place;
}

bool Scene::showsContents(ThingId thing) const {
    const Traits& traits = (*this)[thing].traits;
    return !traits.container || traits.transparent || !isShut(thing);
}

std::vector<ExitId> Scene::exitsOf(RoomId room) const {
    std::vector<ExitId> exits = (*this)[room].exits;
    std::erase_if(exits, [&](ExitId exit) { return !isShown(exit); });
    return exits;
}

ExitId Scene::exitToward(Direction direction) const {
    for (const ExitId exit : (*this)[here()].exits)
        if ((*this)[exit].direction == direction && isShown(exit))
            return exit;
    return {};
}

ExitId Scene::exitThrough(ThingId thing) const {
    for (const ExitId exit : (*this)[here()].exits)
        if (thing && ((*this)[exit].door == thing || (*this)[exit].via == thing) && isShown(exit))
            return exit;
    return {};
}

} // namespace fogwalk
