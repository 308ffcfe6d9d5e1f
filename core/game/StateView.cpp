#include "core/game/StateView.hpp"

#include "core/game/Wording.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk {

const Thing& StateView::prototypeOf(ThingId thing) const {
    static const Thing blank = [] {
        Thing unmade;
        unmade.name.text = "thing";
        unmade.name.article = "a";
        return unmade;
    }();
    const ThingId prototype = get(field::PROTOTYPE, thing);
    return prototype ? world_->things[prototype] : blank;
}

const Room& StateView::floorRoom(RoomId room) const {
    if (room.index() >= world_->rooms.size()) {
        const std::size_t position = room.index() - world_->rooms.size();
        return state_->generatedFloor(FloorId(position / GeneratedFloor::ROOM_IDS))
            ->room(position % GeneratedFloor::ROOM_IDS);
    }
    const FloorId floor = world_->rooms[room].floor;
    const Room* changed = get(field::BUILT, floor) ? state_->generatedFloor(floor)->changed(room) : nullptr;
    return changed ? *changed : world_->rooms[room];
}

RoomId StateView::asWritten(RoomId room) const {
    const FloorId floor = (*this)[room].floor;
    return floor && (room.index() >= world_->rooms.size() || room == world_->floors[floor].stairs)
               ? world_->floors[floor].landing
               : room;
}

const Exit& StateView::floorExit(ExitId exit) const {
    const std::size_t position = exit.index() - world_->exits.size();
    return state_->generatedFloor(FloorId(position / GeneratedFloor::EXIT_IDS))
        ->exit(position % GeneratedFloor::EXIT_IDS);
}

std::vector<RoomId> StateView::rooms() const {
    std::vector<RoomId> rooms;
    for (const RoomId room : world_->rooms)
        rooms.push_back(room);
    for (const FloorId floor : world_->floors)
        if (get(field::BUILT, floor))
            rooms.insert(rooms.end(), state_->generatedFloor(floor)->roomIds().begin() + 2,
                         state_->generatedFloor(floor)->roomIds().end());
    return rooms;
}

std::vector<ThingId> StateView::thingsWith(Field<ThingId, bool> field) const {
    if (AccessObserver* observer = listener())
        observer->searched(field.table);
    return state_->keysWith(field, true);
}

std::vector<ThingId> StateView::contents(Place place) const {
    if (AccessObserver* observer = listener())
        observer->searched(Table::Arrival);
    return state_->keysWith(field::PLACE, place);
}

std::vector<ThingId> StateView::contents(Place place, const ThingFilter& filter) const {
    if (AccessObserver* observer = listener())
        observer->listed(place, filter);
    std::vector<ThingId> things =
        state_->keysWith(field::PLACE, place, [&](ThingId thing) { return filter((*this)[thing]); });
    std::ranges::sort(things);
    return things;
}

bool StateView::isEmpty(ThingId holder) const {
    return contents(holder, anyThing).empty();
}

int StateView::loadOf(ThingId holder) const {
    if (AccessObserver* observer = listener())
        observer->weighed(holder);
    return static_cast<int>(std::ranges::count_if(state_->keysWith(field::PLACE, holder), [&](ThingId thing) {
        return !state_->get(field::of(Aspect::Worn), thing);
    }));
}

ThingId StateView::findWithin(ThingId thing, Place place) const {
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

ThingId StateView::atHand(ThingId thing) const {
    if (!thing || !isPattern(thing))
        return thing;
    for (const Place place : {Place(PLAYER), Place(here())})
        if (const ThingId copy = findWithin(thing, place))
            return copy;
    return thing;
}

const Name& StateView::nameOf(ThingId thing) const {
    return wording_ && wording_->names.contains(thing) ? wording_->names.at(thing) : (*this)[thing].name;
}

std::string StateView::wordsFor(VerbId verb) const {
    if (wording_ && wording_->verb == verb && !wording_->verbWords.empty())
        return wording_->verbWords;
    const std::vector<Pattern>& patterns = (*this)[verb].patterns;
    return patterns.empty() || patterns.front().parts.front().choices.empty()
               ? nameFromId(localId((*this)[verb].id))
               : join(patterns.front().parts.front().choices.front(), " ");
}

std::string StateView::writtenId(ThingId thing) const {
    const std::string& id = (*this)[baseOf(thing)].id;
    return thing == PLAYER ? "player" : id.substr(id.rfind('/') + 1);
}

RoomId StateView::roomOf(ThingId thing) const {
    Place place = placeOf(thing);
    while (place.holder())
        place = placeOf(place.holder());
    return place.room();
}

RoomId StateView::locate(ThingId thing) const {
    const RoomId room = roomOf(thing);
    if (AccessObserver* observer = listener(); observer && room)
        observer->compared(room);
    return room;
}

bool StateView::isWithin(ThingId thing, Place place) const {
    Place around = placeOf(thing);
    while (around != place && around.holder())
        around = placeOf(around.holder());
    return around == place;
}

bool StateView::showsContents(ThingId thing) const {
    const Traits& traits = (*this)[thing].traits;
    return !traits.container || traits.transparent || !isShut(thing);
}

std::vector<ExitId> StateView::exitsOf(RoomId room) const {
    std::vector<ExitId> exits = (*this)[room].exits;
    std::erase_if(exits, [&](ExitId exit) { return !isShown(exit); });
    return exits;
}

ExitId StateView::exitToward(Direction direction) const {
    for (const ExitId exit : (*this)[here()].exits)
        if ((*this)[exit].direction == direction && isShown(exit))
            return exit;
    return {};
}

ExitId StateView::exitThrough(ThingId thing) const {
    for (const ExitId exit : (*this)[here()].exits)
        if (thing && ((*this)[exit].door == thing || (*this)[exit].via == thing) && isShown(exit))
            return exit;
    return {};
}

} // namespace fogwalk
