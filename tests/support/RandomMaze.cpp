#include "tests/support/RandomMaze.hpp"

#include "core/model/Direction.hpp"

#include <fmt/core.h>

#include <map>
#include <vector>

namespace fogwalk {

std::string randomMaze(Draws& dice) {
    std::vector<std::map<std::string_view, std::string>> exits(1 + dice.below(40));
    for (std::size_t count = dice.below(3 * exits.size()); count > 0; --count) {
        const std::size_t from = dice.below(exits.size());
        const std::size_t to = dice.below(exits.size());
        const auto direction = static_cast<Direction>(dice.below(dice.oneIn(2) ? 12 : 4));
        const std::string_view extra = dice.pick(std::array{"", "", "", "", ", hidden: true", ", if: false"});
        if (dice.oneIn(15))
            exits[from].emplace("rope", fmt::format("{{to: r{}, name: swing rope}}", to));
        else
            exits[from].emplace(DIRECTIONS[direction], fmt::format("{{to: r{}{}}}", to, extra));
        if (!dice.oneIn(3))
            exits[to].emplace(dice.oneIn(5) ? dice.pick(DIRECTIONS.all) : DIRECTIONS[opposite(direction)],
                              fmt::format("r{}", from));
    }

    std::string rooms = "startRoom: r0\nrooms:\n";
    std::string items = "items:\n";
    for (std::size_t room = 0; room < exits.size(); ++room) {
        rooms += fmt::format("  r{0}:\n    name: Room{0}.\n    items: i{0}\n    exits:\n", room);
        for (const auto& [key, exit] : exits[room])
            rooms += fmt::format("      {}: {}\n", key, exit);
        items += fmt::format("  i{0}: {{name: thing{0}., symbol: \"¤\"}}\n", room);
    }
    return rooms + items;
}

} // namespace fogwalk
