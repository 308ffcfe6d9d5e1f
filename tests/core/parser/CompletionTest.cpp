#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk::parser {
namespace {

class CompletionTest : public testing::Test {
protected:
    /// What the last word of `line` could grow into.
    std::vector<std::string> after(std::string_view line) { return play.session().complete(line); }

    Play play{R"(
startRoom: hall
rooms:
  hall: {items: [gong], npcs: [guard], exits: {north: green_room, east: garret}}
  green_room: {items: [goblet], exits: {south: hall}}
  garret: {}
items: {gong: {}, goblet: {}}
npcs: {guard: {topics: {gate: Shut., tides: High., gold: {secret: true, text: Hush.}}}}
)"};
};

TEST_F(CompletionTest, complete_afterAsk_offersPeopleThenAboutThenTheirTopics) {
    EXPECT_THAT(after("ask g"), ElementsAre("guard"));
    EXPECT_THAT(after("ask guard ab"), ElementsAre("about"));
    EXPECT_THAT(after("ask guard about "), ElementsAre("gate", "tides"));
    EXPECT_THAT(after("ask the guard about the g"), ElementsAre("gate"));
    EXPECT_THAT(after("give gong to g"), ElementsAre("guard"));
}

TEST_F(CompletionTest, complete_afterGoTo_offersOnlyVisitedRooms) {
    play("n|s");
    EXPECT_THAT(after("go to g"), ElementsAre("green"));
    EXPECT_THAT(after("go to green "), ElementsAre("room"));
    EXPECT_THAT(after("where is gob"), ElementsAre("goblet"));
    EXPECT_THAT(after("take gob"), IsEmpty());
}

TEST_F(CompletionTest, complete_inALaterCommandOrAList_followsThatPart) {
    EXPECT_THAT(after("take gong and ask g"), ElementsAre("guard"));
    EXPECT_THAT(after("x guard and go"), Contains("gong"));
    EXPECT_THAT(after("please take go"), ElementsAre("gong"));
}

TEST_F(CompletionTest, complete_whileTalking_offersTopicsAtTheStart) {
    EXPECT_THAT(after("tide"), IsEmpty());
    play("talk to guard");
    EXPECT_THAT(after("tide"), ElementsAre("tides"));
}

} // namespace
} // namespace fogwalk::parser
