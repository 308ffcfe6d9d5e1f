#include "core/map/GameLayout.hpp"

#include "core/base/Algorithms.hpp"

namespace fogwalk::map {

Cell GameLayout::cellOf(RoomId room) const {
    const GeneratedFloor* area = areaOf(room);
    if (!area)
        return written_.cellOf(room);
    const SetPiece::Part& cell = *std::ranges::find(area->cells(), room, &SetPiece::Part::room);
    const Cell& landing = written_.cellOf(area->roomIds().front());
    return {landing.at + Point{cell.x, cell.y}, landing.level};
}

bool GameLayout::isProvisional(RoomId room) const {
    const FloorId floor = stateView_[room].floor;
    return floor && !areaOf(room) && room != stateView_.world().floors[floor].landing;
}

bool GameLayout::hasCorridor(ExitId exit) const {
    const Exit& way = stateView_[exit];
    if (!areaOf(way.from) && !areaOf(way.to))
        return written_.hasCorridor(exit);
    return areaOf(way.from) == areaOf(way.to) && way.direction && isCompass(*way.direction) &&
           cellOf(way.to).at - cellOf(way.from).at == stepOf(*way.direction);
}

std::vector<ExitId> GameLayout::entrancesOf(RoomId room) const {
    std::vector<ExitId> entrances;
    const GeneratedFloor* area = areaOf(room);
    if (room.index() < stateView_.world().rooms.size())
        std::ranges::copy_if(written_.entrancesOf(room), std::back_inserter(entrances),
                             [&](ExitId exit) { return !area || areaOf(stateView_[exit].from) != area; });
    if (area)
        for (const SetPiece::Part& other : area->cells())
            std::ranges::copy_if(stateView_[other.room].exits, std::back_inserter(entrances),
                                 [&](ExitId exit) { return stateView_[exit].to == room; });
    return entrances;
}

std::vector<RoomId> GameLayout::roomsIn(const Rect& area, int level) const {
    std::vector<RoomId> rooms = written_.roomsIn(area, level);
    std::erase_if(rooms, [&](RoomId room) { return areaOf(room) != nullptr; });
    std::ranges::copy_if(generatedRoomsNear(area, level), std::back_inserter(rooms),
                         [&](RoomId room) { return area.contains(cellOf(room).at); });
    std::ranges::sort(rooms);
    return rooms;
}

std::vector<Corridor> GameLayout::corridorsNear(const Rect& area, int level) const {
    std::vector<Corridor> corridors;
    for (const Corridor* corridor : written_.corridorsNear(area, level))
        if (const Exit& way = stateView_[corridor->forward]; !areaOf(way.from) && !areaOf(way.to))
            corridors.push_back(*corridor);
    for (const RoomId room : generatedRoomsNear(area, level)) {
        for (const ExitId id : stateView_[room].exits) {
            if (!hasCorridor(id))
                continue;
            const Point from = cellOf(room).at * LANES;
            const Point to = cellOf(stateView_[id].to).at * LANES;
            const Point step = (to - from).heading();
            if (const ExitId back = reverseOf(stateView_[id]); !back || id < back)
                corridors.push_back({id, back, level, {from, from + step, to - step, to}});
        }
    }
    return corridors;
}

const GeneratedFloor* GameLayout::areaOf(RoomId room) const {
    const FloorId floor = stateView_[room].floor;
    return floor && stateView_.get(field::BUILT, floor) ? stateView_.state().generatedFloor(floor).get() : nullptr;
}

std::vector<RoomId> GameLayout::generatedRoomsNear(const Rect& area, int level) const {
    std::vector<RoomId> rooms;
    if (area.empty() || stateView_.world().floors.size() == 0)
        return rooms;
    for (const RoomId landing : written_.roomsIn(area.widened(Floor::reachWith(Floor::MOST_SET_PIECES)), level))
        if (const GeneratedFloor* floor = areaOf(landing); floor && floor->roomIds().front() == landing)
            append(rooms, mapped(floor->cells(), &SetPiece::Part::room));
    return rooms;
}

ExitId GameLayout::reverseOf(const Exit& exit) const {
    const ExitId* back = findIf(stateView_[exit.to].exits, [&](ExitId other) {
        return stateView_[other].to == exit.from && stateView_[other].direction == opposite(exit.direction.value());
    });
    return back ? *back : ExitId();
}

} // namespace fogwalk::map
