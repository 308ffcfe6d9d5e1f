#include "core/game/GeneratedFloor.hpp"

#include <fmt/core.h>

namespace fogwalk {

namespace {

/// The exit that leads from `room`, which is `from`, in `direction`.
Exit corridorOf(const Room& room, RoomId from, RoomId to, Direction direction) {
    return {fmt::format("{}/{}", room.id, DIRECTIONS[direction]), from, to, direction,
            std::string(DIRECTIONS[direction])};
}

/// Whether `exit` only stands for the corridors of its floor until those are generated.
bool isProvisionalPassage(const World& world, const Exit& exit) {
    const FloorId floor = world.rooms[exit.from].floor;
    return world.rooms[exit.to].floor == floor &&
           (exit.from == world.floors[floor].landing || exit.to == world.floors[floor].landing);
}

/// Whether the rectangle around `piece` is free of `taken` cells, with its first room at `x` and `y`.
bool hasRoomFor(const SetPiece& piece, int x, int y, const std::vector<SetPiece::Part>& taken) {
    const auto across = std::ranges::minmax(piece.parts, {}, &SetPiece::Part::x);
    const auto down = std::ranges::minmax(piece.parts, {}, &SetPiece::Part::y);
    return std::ranges::none_of(taken, [&](const SetPiece::Part& cell) {
        return cell.x >= x + across.min.x && cell.x <= x + across.max.x && cell.y >= y + down.min.y &&
               cell.y <= y + down.max.y;
    });
}

} // namespace

GeneratedFloor::GeneratedFloor(const World& world, FloorId floor, std::vector<FloorRoom> floorRooms)
    : floorRooms_(std::move(floorRooms)),
      ids_{world.floors[floor].landing, world.floors[floor].stairs},
      exits_(Floor::MOST_SET_PIECES + 4 * floorRooms_.size()) {
    while (ids_.size() < floorRooms_.size())
        ids_.emplace_back(world.rooms.size() + floor.index() * ROOM_IDS + ids_.size());
    const std::size_t firstExit = world.exits.size() + floor.index() * EXIT_IDS;

    for (const FloorRoom& floorRoom : floorRooms_) {
        const std::size_t position = rooms_.size();
        cells_.push_back({ids_[position], floorRoom.x, floorRoom.y});
        Room& room = rooms_.emplace_back(world.rooms[ids_[position < 2 ? position : 0]]);
        room.id = fmt::format("{}/{}", world.floors[floor].id, position);
        room.name = floorRoom.name;
        room.description = {{{{}, {{.text = floorRoom.description}}}}};
        room.scenery = floorRoom.scenery;
        std::erase_if(room.exits,
                      [&](ExitId id) { return position >= 2 || isProvisionalPassage(world, world.exits[id]); });

        std::vector<ExitId> level;
        for (std::size_t side = 0; side < floorRoom.beyond.size(); ++side) {
            if (floorRoom.beyond[side] < 0)
                continue;
            const std::size_t slot = Floor::MOST_SET_PIECES + 4 * position + side;
            level.emplace_back(firstExit + slot);
            exits_[slot] = corridorOf(room, ids_[position], ids_[static_cast<std::size_t>(floorRoom.beyond[side])],
                                      static_cast<Direction>(side));
        }
        room.exits.insert(room.exits.begin(), level.begin(), level.end());
    }
    for (const SetPiece& piece : world.floors[floor].setPieces)
        attach(world, piece, firstExit);
}

const Room* GeneratedFloor::changed(RoomId written) const {
    if (written == ids_[0] || written == ids_[1])
        return &rooms_[written == ids_[0] ? 0 : 1];
    const auto entry = std::ranges::find(entries_, written);
    return entry == entries_.end() ? nullptr
                                   : &rooms_[ids_.size() + static_cast<std::size_t>(entry - entries_.begin())];
}

void GeneratedFloor::attach(const World& world, const SetPiece& piece, std::size_t firstExit) {
    const Direction inward = opposite(piece.side);
    const auto [east, south] = offsetOf(inward);
    const auto slotOf = [&](std::size_t host) {
        return Floor::MOST_SET_PIECES + 4 * host + static_cast<std::size_t>(inward);
    };
    // Best is the shortest corridor, and then a room near the landing. At the stairs, it would lie behind the
    // guardians.
    std::tuple<bool, bool, int, bool, int, std::size_t> best{true, true, 0, true, 0, 0};
    for (std::size_t host = 0; host < floorRooms_.size(); ++host) {
        const FloorRoom& room = floorRooms_[host];
        int length = 1;
        while (!hasRoomFor(piece, room.x + east * length, room.y + south * length, cells_))
            ++length;
        const bool isTaken = static_cast<bool>(exits_[slotOf(host)].to);
        best = std::min(best, {isTaken, host == 1, length, host == 0, std::abs(room.x) + std::abs(room.y), host});
    }
    const auto [isTaken, isAtStairs, length, isAtLanding, distance, host] = best;
    const RoomId first = piece.parts.front().room;
    for (const auto& [room, x, y] : piece.parts)
        cells_.push_back({room, floorRooms_[host].x + east * length + x, floorRooms_[host].y + south * length + y});

    exits_[slotOf(host)] = corridorOf(rooms_[host], ids_[host], first, inward);
    rooms_[host].exits.emplace_back(firstExit + slotOf(host));
    Room& entry = rooms_.emplace_back(world.rooms[first]);
    std::erase_if(entry.exits, [&](ExitId id) { return isProvisionalPassage(world, world.exits[id]); });
    exits_[entries_.size()] = corridorOf(entry, first, ids_[host], piece.side);
    entry.exits.emplace_back(firstExit + entries_.size());
    entries_.push_back(first);
}

} // namespace fogwalk
