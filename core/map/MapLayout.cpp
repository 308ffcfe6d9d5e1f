#include "core/map/MapLayout.hpp"

#include "core/base/Algorithms.hpp"
#include "core/map/layout/Placement.hpp"

#include <utility>

namespace fogwalk::map {
namespace {

std::array<int, 3> tileOf(Point cell, int level) {
    const Point square = squareOf({cell}).at;
    return {level, square.y, square.x};
}

} // namespace

MapLayout::MapLayout(const World& world)
    : cells_(placeRooms(world)),
      corridors_(routeCorridors(world, cells_)),
      hasCorridor_(world.exits.size()),
      entrances_(cells_.size()) {
    for (const RoomId room : world.rooms) {
        tiles_[tileOf(cellOf(room).at, cellOf(room).level)].rooms.push_back(room);
        for (const ExitId exit : world.rooms[room].exits)
            entrances_[world.exits[exit].to.index()].push_back(exit);
    }
    for (const Corridor& corridor : corridors_) {
        for (const ExitId exit : {corridor.forward, corridor.backward})
            if (exit)
                hasCorridor_[exit.index()] = true;
        std::optional<std::array<int, 3>> last;
        for (std::size_t i = 0; i + 1 < corridor.path.size(); ++i) {
            const Point end = corridor.path[i + 1];
            for (Point lane = corridor.path[i]; lane != end; lane = lane + (end - lane).heading())
                if (const auto tile = tileOf(cellOfLane(lane), corridor.level); std::exchange(last, tile) != tile)
                    tiles_[tile].corridors.push_back(&corridor);
        }
    }
}

bool MapLayout::isTrue(const Exit& exit) const {
    const Cell& from = cellOf(exit.from);
    const Cell& to = cellOf(exit.to);
    if (!exit.direction || isInOrOut(*exit.direction))
        return true;
    return std::clamp(to.level - from.level, -1, 1) == riseOf(*exit.direction) &&
           (!isCompass(*exit.direction) || (to.at - from.at).heading() == stepOf(*exit.direction));
}

std::vector<RoomId> MapLayout::roomsIn(const Rect& area, int level) const {
    std::vector<RoomId> rooms;
    for (const Tile* tile : tilesIn(area, level))
        for (const RoomId room : tile->rooms)
            if (area.contains(cellOf(room).at))
                rooms.push_back(room);
    std::ranges::sort(rooms);
    return rooms;
}

std::vector<const Corridor*> MapLayout::corridorsNear(const Rect& area, int level) const {
    std::vector<const Corridor*> corridors;
    for (const Tile* tile : tilesIn(area, level))
        append(corridors, tile->corridors);
    sortUnique(corridors);
    return corridors;
}

std::vector<const MapLayout::Tile*> MapLayout::tilesIn(const Rect& area, int level) const {
    std::vector<const Tile*> tiles;
    const std::array<int, 3> first = tileOf(area.first, level);
    const std::array<int, 3> last = tileOf(area.last, level);
    for (auto tile = tiles_.lower_bound(first); !area.empty() && tile != tiles_.end() && tile->first <= last;) {
        const auto [tileLevel, row, column] = tile->first;
        if (column < first[2] || column > last[2])
            tile = tiles_.lower_bound({tileLevel, column < first[2] ? row : row + 1, first[2]});
        else
            tiles.push_back(&tile++->second);
    }
    return tiles;
}

} // namespace fogwalk::map
