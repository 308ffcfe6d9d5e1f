#include "core/map/SceneLayout.hpp"

#include "core/base/Algorithms.hpp"

namespace fogwalk {

Cell SceneLayout::cellOf(RoomId room) const {
    const Area* area = areaOf(room);
    if (!area)
        return written_.cellOf(room);
    const std::vector<RoomId>& rooms = area->roomIds();
    const Area::Chamber& chamber =
        area->chambers()[static_cast<std::size_t>(std::ranges::find(rooms, room) - rooms.begin())];
    const Cell& landing = written_.cellOf(rooms.front());
    return {landing.at + Point{chamber.x, chamber.y}, landing.level};
}

bool SceneLayout::isProvisional(RoomId room) const {
    const FloorId floor = scene_[room].floor;
    return floor && !areaOf(room) && room == scene_.world().floors[floor].stairs;
}

bool SceneLayout::hasCorridor(ExitId exit) const {
    const Exit& way = scene_[exit];
    if (exit.index() < scene_.world().exits.size())
        return written_.hasCorridor(exit) && !areaOf(way.from) && !areaOf(way.to);
    return cellOf(way.to).at - cellOf(way.from).at == stepOf(way.direction.value());
}

std::vector<ExitId> SceneLayout::entrancesOf(RoomId room) const {
    std::vector<ExitId> entrances;
    const Area* area = areaOf(room);
    if (room.index() < scene_.world().rooms.size())
        std::ranges::copy_if(written_.entrancesOf(room), std::back_inserter(entrances),
                             [&](ExitId exit) { return !area || areaOf(scene_[exit].from) != area; });
    if (area)
        for (const RoomId other : area->roomIds())
            std::ranges::copy_if(scene_[other].exits, std::back_inserter(entrances),
                                 [&](ExitId exit) { return scene_[exit].to == room; });
    return entrances;
}

std::vector<RoomId> SceneLayout::roomsIn(const Rect& area, int level) const {
    std::vector<RoomId> rooms = written_.roomsIn(area, level);
    std::erase_if(rooms, [&](RoomId room) { return areaOf(room) != nullptr; });
    std::ranges::copy_if(generatedRoomsNear(area, level), std::back_inserter(rooms),
                         [&](RoomId room) { return area.contains(cellOf(room).at); });
    std::ranges::sort(rooms);
    return rooms;
}

std::vector<Corridor> SceneLayout::corridorsNear(const Rect& area, int level) const {
    std::vector<Corridor> corridors;
    for (const Corridor* corridor : written_.corridorsNear(area, level))
        if (hasCorridor(corridor->forward))
            corridors.push_back(*corridor);
    for (const RoomId room : generatedRoomsNear(area, level)) {
        for (const ExitId id : scene_[room].exits) {
            if (!hasCorridor(id))
                continue;
            const Point from = cellOf(room).at * LANES;
            const Point to = cellOf(scene_[id].to).at * LANES;
            const Point step = (to - from).heading();
            if (const ExitId back = reverseOf(scene_[id]); !back || id < back)
                corridors.push_back({id, back, level, {from, from + step, to - step, to}});
        }
    }
    return corridors;
}

const Area* SceneLayout::areaOf(RoomId room) const {
    const FloorId floor = scene_[room].floor;
    return floor && scene_.get(field::BUILT, floor) ? scene_.state().areaOf(floor).get() : nullptr;
}

std::vector<RoomId> SceneLayout::generatedRoomsNear(const Rect& area, int level) const {
    std::vector<RoomId> rooms;
    if (area.empty() || scene_.world().floors.size() == 0)
        return rooms;
    for (const RoomId landing : written_.roomsIn(area.widened(Floor::RADIUS), level))
        if (const Area* floor = areaOf(landing); floor && floor->roomIds().front() == landing)
            append(rooms, floor->roomIds());
    return rooms;
}

ExitId SceneLayout::reverseOf(const Exit& exit) const {
    const ExitId* back = findIf(scene_[exit.to].exits, [&](ExitId other) {
        return scene_[other].to == exit.from && scene_[other].direction == opposite(exit.direction.value());
    });
    return back ? *back : ExitId();
}

} // namespace fogwalk
