#include "core/game/Area.hpp"

#include <fmt/core.h>

namespace fogwalk {

Area::Area(const World& world, FloorId floor, std::vector<Chamber> chambers)
    : chambers_(std::move(chambers)),
      ids_{world.floors[floor].landing, world.floors[floor].stairs},
      exits_(4 * chambers_.size()) {
    while (ids_.size() < chambers_.size())
        ids_.emplace_back(world.rooms.size() + floor.index() * ROOM_IDS + ids_.size());

    for (const Chamber& chamber : chambers_) {
        const std::size_t position = rooms_.size();
        Room& room = rooms_.emplace_back(world.rooms[ids_[position < 2 ? position : 0]]);
        room.id = fmt::format("{}/{}", world.floors[floor].id, position);
        room.name = chamber.name;
        room.description = {{{{}, {{.text = chamber.description}}}}};
        room.scenery = chamber.scenery;
        std::erase_if(room.exits, [&](ExitId written) {
            return position >= 2 || isInOrOut(world.exits[written].direction.value_or(Direction::Up));
        });

        std::vector<ExitId> level;
        for (std::size_t side = 0; side < chamber.beyond.size(); ++side) {
            if (chamber.beyond[side] < 0)
                continue;
            const auto direction = static_cast<Direction>(side);
            level.emplace_back(world.exits.size() + floor.index() * EXIT_IDS + 4 * position + side);
            exits_[4 * position + side] = {fmt::format("{}/{}", room.id, DIRECTIONS[direction]), ids_[position],
                                           ids_[static_cast<std::size_t>(chamber.beyond[side])], direction,
                                           std::string(DIRECTIONS[direction])};
        }
        room.exits.insert(room.exits.begin(), level.begin(), level.end());
    }
}

} // namespace fogwalk
