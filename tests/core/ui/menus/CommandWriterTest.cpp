#include "core/ui/menus/CommandWriter.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <gmock/gmock.h>

namespace fogwalk {
namespace {

TEST(CommandWriterTest, nameOf_thingsThatShareAName_meansEachAlone) {
    Play play(R"(
startRoom: a
player: {items: [own]}
rooms: {a: {items: [one, two, brass], scenery: {lamp: {aliases: [sconce], description: Fixed.}}, description: A sconce.}}
items:
  own: {name: key, description: Mine.}
  one: {name: key, description: First.}
  two: {name: key, description: Second.}
  brass: {name: lamp, description: Brass.}
)");
    std::vector<std::string> answers;
    for (const std::string& command : play.session().actions())
        if (command.starts_with("examine"))
            answers.push_back(play(command));
    EXPECT_THAT(answers, testing::UnorderedElementsAre("Mine.", "First.", "Second.", "Brass.", "Fixed."));
}

TEST(CommandWriterTest, toReach_eachRoomOnTheMap_isTypedToEndThere) {
    const auto world = worldFrom(R"(
startRoom: a
rooms:
  a: {name: Porch, exits: {east: b}}
  b: {name: Lobby, exits: {west: a, east: c}}
  c: {name: Hall, exits: {west: b, east: d}}
  d: {name: Maze, exits: {west: c, east: e}}
  e: {name: Maze, exits: {west: d, north: f}}
  f: {name: Beyond}
)");
    for (const auto& [goal, command] :
         {std::pair("b", "east"), std::pair("c", "go to Hall"), std::pair("e", "go to Hall. east. east"),
          std::pair("f", "go to Hall. east. east. north")}) {
        Play play(world);
        play("e|e|e|e|go to porch");
        EXPECT_EQ(play.session().commandFor(Request(request::WalkTo{world->rooms.find(goal)})), command);
        play(command);
        EXPECT_EQ(play.room(), goal);
    }
}

} // namespace
} // namespace fogwalk
