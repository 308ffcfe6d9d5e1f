#include "core/game/GeneratedFloor.hpp"

#include <fmt/core.h>

namespace fogwalk {

GeneratedFloor::GeneratedFloor(const World& world, FloorId floor, std::vector<FloorRoom> floorRooms)
    : floorRooms_(std::move(floorRooms)),
      ids_{world.floors[floor].landing, world.floors[floor].stairs},
      exits_(4 * floorRooms_.size()) {
    while (ids_.size() < floorRooms_.size())
        ids_.emplace_back(world.rooms.size() + floor.index() * ROOM_IDS + ids_.size());

    for (const FloorRoom& floorRoom : floorRooms_) {
        const std::size_t position = rooms_.size();
        Room& room = rooms_.emplace_back(world.rooms[ids_[position < 2 ? position : 0]]);
        room.id = fmt::format("{}/{}", world.floors[floor].id, position);
        room.name = floorRoom.name;
        room.description = {{{{}, {{.text = floorRoom.description}}}}};
        room.scenery = floorRoom.scenery;
        std::erase_if(room.exits, [&](ExitId written) {
            return position >= 2 || isInOrOut(world.exits[written].direction.value_or(Direction::Up));
        });

        std::vector<ExitId> level;
        for (std::size_t side = 0; side < floorRoom.beyond.size(); ++side) {
            if (floorRoom.beyond[side] < 0)
                continue;
            const auto direction = static_cast<Direction>(side);
            level.emplace_back(world.exits.size() + floor.index() * EXIT_IDS + 4 * position + side);
            exits_[4 * position + side] = {fmt::format("{}/{}", room.id, DIRECTIONS[direction]), ids_[position],
                                           ids_[static_cast<std::size_t>(floorRoom.beyond[side])], direction,
                                           std::string(DIRECTIONS[direction])};
        }
        room.exits.insert(room.exits.begin(), level.begin(), level.end());
    }
}

} // namespace fogwalk
