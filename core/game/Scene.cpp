#include "core/game/Scene.hpp"

#include <algorithm>

namespace fogwalk {

const Thing& Scene::modelOf(ThingId thing) const {
    static const Thing blank = [] {
        Thing unmade;
        unmade.name.text = "thing";
        unmade.name.article = "a";
        return unmade;
    }();
    const ThingId model = get(field::MODEL, thing);
    return model ? world_->things[model] : blank;
}

const Room& Scene::floorRoom(RoomId room) const {
    if (room.index() >= world_->rooms.size()) {
        const std::size_t position = room.index() - world_->rooms.size();
        return state_->areaOf(FloorId(position / Area::ROOM_IDS))->room(position % Area::ROOM_IDS);
    }
    const FloorId floor = world_->rooms[room].floor;
    return get(field::BUILT, floor) ? state_->areaOf(floor)->room(room == world_->floors[floor].landing ? 0 : 1)
                                    : world_->rooms[room];
}

const Exit& Scene::floorExit(ExitId exit) const {
    const std::size_t position = exit.index() - world_->exits.size();
    return state_->areaOf(FloorId(position / Area::EXIT_IDS))->exit(position % Area::EXIT_IDS);
}

std::vector<RoomId> Scene::rooms() const {
    std::vector<RoomId> rooms;
    for (const RoomId room : world_->rooms)
        rooms.push_back(room);
    for (const FloorId floor : world_->floors)
        if (get(field::BUILT, floor))
            rooms.insert(rooms.end(), state_->areaOf(floor)->roomIds().begin() + 2,
                         state_->areaOf(floor)->roomIds().end());
    return rooms;
}

std::vector<ThingId> Scene::thingsWith(Field<ThingId, bool> field) const {
    if (Watcher* watcher = listener())
        watcher->searched(field.table);
    return state_->keysWith(field, true);
}

std::vector<ThingId> Scene::contents(Place place) const {
    if (Watcher* watcher = listener())
        watcher->searched(Table::Arrival);
    return state_->keysWith(field::PLACE, place);
}

std::vector<ThingId> Scene::contents(Place place, const Sieve& sieve) const {
    if (Watcher* watcher = listener())
        watcher->listed(place, sieve);
    std::vector<ThingId> things = state_->keysWith(field::PLACE, place);
    std::erase_if(things, [&](ThingId thing) { return !sieve((*this)[thing]); });
    std::ranges::sort(things);
    return things;
}

bool Scene::isEmpty(ThingId holder) const {
    return contents(holder, anyThing).empty();
}

int Scene::loadOf(ThingId holder) const {
    if (Watcher* watcher = listener())
        watcher->weighed(holder);
    return static_cast<int>(std::ranges::count_if(state_->keysWith(field::PLACE, holder), [&](ThingId thing) {
        return !state_->get(field::of(Aspect::Worn), thing);
    }));
}

ThingId Scene::findWithin(ThingId thing, Place place) const {
    if (!thing || !isPattern(thing))
        return thing && isWithin(thing, place) ? thing : ThingId();
    if (const std::vector<ThingId> copies = contents(place, [&](const Thing& other) { return other.base == thing; });
        !copies.empty())
        return copies.front();
    for (const ThingId holder : contents(place, canHold))
        if (const ThingId found = findWithin(thing, holder))
            return found;
    return {};
}

ThingId Scene::atHand(ThingId thing) const {
    if (!thing || !isPattern(thing))
        return thing;
    for (const Place place : {Place(PLAYER), Place(here())})
        if (const ThingId copy = findWithin(thing, place))
            return copy;
    return thing;
}

std::string Scene::writtenId(ThingId thing) const {
    const std::string& id = (*this)[kindOf(thing)].id;
    return id.substr(id.rfind('/') + 1);
}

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
