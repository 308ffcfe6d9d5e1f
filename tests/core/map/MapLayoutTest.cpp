#include "core/map/MapLayout.hpp"

#include "core/base/Algorithms.hpp"
#include "core/map/DotMap.hpp"
#include "core/map/SvgMap.hpp"
#include "core/model/World.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/RandomMaze.hpp"

#include <fmt/format.h>

// Properties of the map on random graphs.

namespace fogwalk::map {
namespace {

constexpr Rect EVERYWHERE{{-999, -999}, {999, 999}};

/// Fails unless the corridor joins its two rooms by its exit's port, and meets no room on the way.
void requireClearCourse(const World& world, const MapLayout& layout, const Corridor& corridor) {
    const Exit& exit = world.exits[corridor.forward];
    const std::vector<Point>& path = corridor.path;
    require(path.front() == layout.cellOf(exit.from).at * LANES && path.back() == layout.cellOf(exit.to).at * LANES,
            exit.id + " joins other rooms");
    require(!exit.direction || !isCompass(*exit.direction) || path[1] - path[0] == stepOf(*exit.direction),
            exit.id + " leaves by another port");
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        require((path[i + 1] - path[i]).isStraight(), exit.id + " has a crooked stretch");
        for (Point lane = path[i]; lane != path[i + 1]; lane = lane + (path[i + 1] - lane).heading())
            require(lane != cellOfLane(lane) * LANES ||
                        layout.roomsIn({cellOfLane(lane), cellOfLane(lane)}, corridor.level).empty(),
                    exit.id + " runs through a room");
    }
}

/// All that the map can tell in any form.
std::string everyFormOf(const MapView& map, const World& world) {
    return textMap(map, GlyphMode::Unicode, {.all = true}).plain() + textMap(map, GlyphMode::Words).plain() +
           textMap(map, GlyphMode::Ascii, {.all = true}, 30).plain() + svgMap(map) + dotMap(map, world);
}

/// Takes one of the exits that the player sees, if there is any.
void wander(Draws& dice, Play& play) {
    if (const std::vector<Way> ways = play.map().current().ways; !ways.empty())
        play(dice.oneIn(8) ? "undo" : dice.pick(ways).label);
}

TEST(MapLayoutTest, anyGraph_losesNoRoomAndNoCorridorRunsThroughOne) {
    int corridors = 0;
    checkProperty(150, 900, [&](Draws& dice) {
        const std::shared_ptr<const World> world = worldFrom(randomMaze(dice));
        const MapLayout layout(*world);
        const MapLayout again(*world);
        std::set<Cell> cells;
        std::set<int> levels;
        for (const RoomId room : world->rooms) {
            require(cells.insert(layout.cellOf(room)).second, world->rooms[room].id + " shares its cell");
            require(again.cellOf(room) == layout.cellOf(room), "the layout varies");
            levels.insert(layout.cellOf(room).level);
        }
        require(layout.cellOf(world->startRoom) == Cell(), "the start is not at the origin");
        for (const int level : levels) {
            for (const Corridor* corridor : layout.corridorsNear(EVERYWHERE, level)) {
                requireClearCourse(*world, layout, *corridor);
                ++corridors;
            }
        }
    });
    EXPECT_GT(corridors, 1000);
}

TEST(MapLayoutTest, anyWalk_showsExactlyTheKnownRoomsAndMovesNone) {
    checkProperty(50, 1200, [](Draws& dice) {
        const std::shared_ptr<const World> world = worldFrom(randomMaze(dice));
        const MapLayout layout(*world);
        Play play(world);
        for (int step = 0; step < 20; ++step) {
            wander(dice, play);
            std::set<RoomId> known;
            for (const RoomCell& room : play.map().visited()) {
                known.insert(room.room);
                for (const ExitId exit : world->rooms[room.room].exits)
                    known.insert(world->exits[exit].hidden ? room.room : world->exits[exit].to);
            }
            Rect all;
            for (const auto& [level, area] : play.map().levels()) {
                Rect used;
                for (const RoomCell& room : play.map().rooms(EVERYWHERE, level)) {
                    require(known.erase(room.room) == 1, "an unknown room shows");
                    require(Cell{room.cell.at + play.map().origin(), level} == layout.cellOf(room.room),
                            "a room has moved");
                    used.include(room.cell.at);
                }
                require(used == area, "the area is not that of the known rooms");
                all.include(area.first);
            }
            require(known.empty() && all.first == Point(), "a known room is missing, or the map is not at the origin");
        }
    });
}

TEST(MapLayoutTest, anyWalk_leaksNoNameInAnyForm) {
    int secrets = 0;
    checkProperty(40, 1200, [&](Draws& dice) {
        const std::shared_ptr<const World> world = worldFrom(randomMaze(dice));
        Play play(world);
        for (int step = 0; step < 12; ++step)
            wander(dice, play);
        const std::string shown = everyFormOf(play.map(), *world);
        const std::vector<RoomId> visited = mapped(play.map().visited(), &RoomCell::room);
        for (const RoomId room : world->rooms) {
            for (const std::string_view form : {"Room{}.", "thing{}.", "\"r{}\""}) {
                const std::string name = fmt::format(fmt::runtime(form), room.index());
                require((shown.find(name) != std::string::npos) == contains(visited, room),
                        name + " is wrongly shown or hidden");
            }
            secrets += contains(visited, room) ? 0 : 1;
        }
    });
    EXPECT_GT(secrets, 100);
}

TEST(MapLayoutTest, anyWalk_fitsAnyTerminal) {
    checkProperty(30, 1200, [](Draws& dice) {
        const std::string yaml = replaced(randomMaze(dice), " Room", dice.oneIn(2) ? " 霧の図書館 " : " Crème brûlée ");
        Play play(yaml);
        for (int step = 0; step < 25; ++step)
            wander(dice, play);
        const int columns = 20 + static_cast<int>(dice.below(80));
        const StyledText text = textMap(play.map(), GlyphMode::Unicode, {.all = dice.oneIn(2)}, columns);
        for (const Span& span : text.spans()) {
            const auto at = static_cast<std::size_t>(span.text.data() - text.plain().data());
            const std::string_view upTo = std::string_view(text.plain()).substr(0, at + span.text.size());
            // The notes below the picture are prose, which the console wraps.
            if (span.style == Style::Frame || span.style == Style::Fog || span.style == Style::CurrentRoom)
                require(displayWidth(split(upTo, '\n').back()) <= columns ||
                            split(upTo, '\n').back().find(", ") != std::string::npos,
                        "too wide:\n" + text.plain());
        }
    });
}

} // namespace
} // namespace fogwalk::map
