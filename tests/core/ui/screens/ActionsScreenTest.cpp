#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <gmock/gmock.h>

namespace fogwalk {
namespace {

/// Types the number of the row that reads `row` on the top screen.
std::string pickRow(Play& play, std::string_view row) {
    const std::vector<ChoiceView>& choices = play.screens().back().choices;
    return play(std::to_string(std::ranges::find(choices, row, &ChoiceView::label) - choices.begin() + 1));
}

TEST(ActionsScreenTest, number_typesItsCommandOrLeadsToItsList_andTheListsCostNoTurn) {
    Play play(house());
    EXPECT_THAT(play("actions sword"), mentions("1. examine sword", "2. take sword"));
    EXPECT_THAT(play("2"), mentions("(take sword)", "Taken."));
    play("actions");
    pickRow(play, "Sword...");
    pickRow(play, "show sword to...");
    EXPECT_EQ(play.turn(), 1);
    EXPECT_THAT(pickRow(play, "Back"), mentions("drop sword"));
    pickRow(play, "drop sword");
    EXPECT_EQ(play.turn(), 2);
    EXPECT_EQ(play.screen(), ScreenKind::Explore);
}

TEST(ActionsScreenTest, command_thatAsksForWords_takesTheNextLineAsThem) {
    Play play(
        "{startRoom: a, rooms: {a: {}}, rules: {r: {when: {verb: say, words: open sesame}, do: {say: Rumble.}}}}");
    play("actions");
    EXPECT_THAT(pickRow(play, "say..."), mentions("Type the rest"));
    EXPECT_THAT(play("open sesame"), mentions("Rumble."));
}

TEST(ActionsScreenTest, actions_ofAThingThatIsNotHere_saysSoAndOpensNothing) {
    Play play(house());
    EXPECT_THAT(play("actions oar"), mentions("You see no"));
    EXPECT_EQ(play.screen(), ScreenKind::Explore);
}

} // namespace
} // namespace fogwalk
