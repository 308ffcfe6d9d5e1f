#include "core/model/World.hpp"

#include "core/game/actions/ActionTable.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(WorldTest, verbFor_eachActionButAnAbility_isAStandardVerbThatDoesIt) {
    const World& world = *house();
    for (std::size_t index = 0; index < actionDefinitions().size(); ++index)
        if (const auto kind = static_cast<ActionKind>(index); kind != ActionKind::Ability) {
            EXPECT_EQ(world.verbs[world.verbFor(kind)].action(), kind) << definitionOf(kind).name;
            EXPECT_TRUE(world.verbs[world.verbFor(kind)].standard) << definitionOf(kind).name;
        }
}

TEST(WorldTest, standardVerbFor_aWorldsOwnVerb_isTheBasePacks) {
    const auto world = worldFrom(R"(
startRoom: hall
rooms: {hall: {}}
verbs:
  filch: {patterns: [filch <item>], does: take}
  gawp: {patterns: [gawp], does: look}
)");
    const Verb& filch = world->verbs[world->verbs.find("filch")];
    const Verb& gawp = world->verbs[world->verbs.find("gawp")];
    EXPECT_EQ(world->verbs[world->standardVerbFor(filch)].id, "take");
    EXPECT_EQ(world->verbs[world->standardVerbFor(gawp)].id, "look");
    EXPECT_EQ(filch.meta(), std::nullopt);
    EXPECT_EQ(gawp.action(), std::nullopt);
    EXPECT_FALSE(world->isRpg());
}

TEST(WorldTest, exits_ofEachRoom_startThereAndAreNamedAfterIt) {
    const World& world = *house();
    std::size_t count = 0;
    for (const RoomId room : world.rooms)
        for (const ExitId exit : world.rooms[room].exits) {
            ++count;
            EXPECT_EQ(world.exits[exit].from, room);
            EXPECT_THAT(world.exits[exit].id, testing::StartsWith(world.rooms[room].id + "/"));
        }
    EXPECT_EQ(count, world.exits.size());
}

} // namespace
} // namespace fogwalk
