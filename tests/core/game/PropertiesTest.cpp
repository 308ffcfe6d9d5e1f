#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
namespace {

TEST(PropertiesTest, stacks_withDifferentProperties_stayApart) {
    Play play(R"(
startRoom: a
properties: {worth: 1}
statusLine: {template: "{number all}", numbers: {all: {sum: worth, of: {thing: coin}}}}
player: {items: [{id: coin, count: 3}]}
rooms: {a: {}}
items: {coin: {stackable: true}}
rules:
  gild: {when: {verb: jump}, do: {each: {of: {holder: player}, do: {setProperty: {id: worth, of: $each, to: 10}}}}})");
    play("drop 1 coin|jump");
    EXPECT_EQ(play.session().summary().statusLine, "21");
    play("take all|drop 1 coin|take all");
    EXPECT_EQ(play.session().summary().statusLine, "21");
}

TEST(PropertiesTest, text_undoneAndRedone_hasItsOwnSpellingEachTime) {
    Play play(R"(
startRoom: a
properties: {name: nobody}
statusLine: {template: "{property name}"}
rooms: {a: {}}
verbs: {call: {patterns: [call me <raw>]}}
rules: {call: {when: {verb: call}, do: {setProperty: {id: name, to: $words}}}})");
    const auto nameAfter = [&](std::string_view lines) {
        play(lines);
        return play.session().summary().statusLine;
    };
    EXPECT_EQ(nameAfter("call me Zoë|call me ZOË"), "ZOË");
    EXPECT_EQ(nameAfter("undo"), "Zoë");
    EXPECT_EQ(nameAfter("undo"), "nobody");
    EXPECT_EQ(nameAfter("redo|redo"), "ZOË");
}

} // namespace
} // namespace fogwalk
