#include "core/game/rpg/Floors.hpp"

#include "core/base/Algorithms.hpp"
#include "core/save/SaveCodec.hpp"
#include "tests/support/Arena.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <gmock/gmock.h>

#include <set>

namespace fogwalk {
namespace {

/// The rooms that can be walked to from `start`.
std::vector<RoomId> reachable(const StateView& view, RoomId start) {
    std::vector<RoomId> rooms{start};
    for (std::size_t next = 0; next < rooms.size(); ++next)
        for (const ExitId exit : view.exitsOf(rooms[next]))
            addOnce(rooms, view[exit].to);
    return rooms;
}

TEST(FloorsTest, buildFloor_withAnySeed_isConnectedCanBeLeftAndRepeatsNoName) {
    std::set<std::string> landings;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Arena play(seed);
        const RoomId yard = play.view().here();
        play.game().execute(command::Descend{});
        const StateView view = play.view();
        const std::vector<RoomId> fromAbove = reachable(view, yard);
        std::set<std::string> names;
        for (const RoomId room : view.rooms()) {
            if (view[room].floor != FloorId(0))
                continue;
            EXPECT_TRUE(contains(fromAbove, room)) << seed;
            EXPECT_TRUE(contains(reachable(view, room), yard)) << seed;
            EXPECT_TRUE(names.insert(view[room].name).second) << seed;
        }
        EXPECT_GE(names.size(), 5U);
        landings.insert(view[view.here()].name);
    }
    EXPECT_EQ(landings.size(), 3U);
}

TEST(FloorsTest, load_afterTheTablesHaveChanged_keepsTheSavedFloor) {
    const TempFolder user;
    const std::string yaml = contentOf(fixturePath("worlds/arena/world.yaml"));
    Play before(worldFrom(yaml), Play::newGame(user.asUserFolders()));
    const std::string room = before("down|save deep|look");
    Play after(worldFrom(replaced(replaced(yaml, "from: 5, to: 9", "from: 2, to: 2"), "bin: Bottles., well: Water.",
                                  "hall: New.")),
               Play::newGame(user.asUserFolders()));
    EXPECT_EQ(after("load deep|look"), room);
}

TEST(FloorsTest, walks_stopForDamageAndForAFoe) {
    Play play(arena());
    play("run south");
    EXPECT_EQ(play.room(), "thorns");
    play("south|go to yard");
    EXPECT_EQ(play.room(), "thorns");
    play("north|explore");
    EXPECT_EQ(play.screen(), ScreenKind::Combat);
}

} // namespace
} // namespace fogwalk
