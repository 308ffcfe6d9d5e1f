#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

namespace fogwalk {
namespace {

/// Saves a game of the sample world, and loads it in a changed one.
class StateReaderTest : public testing::Test {
protected:
    /// Plays `lines` in the world as it is, and saves.
    void saveAfter(const std::string& lines) const {
        Play(yaml, Play::newGame(home.asUserFolders()))(lines + "|save s");
    }

    /// Changes the world.
    void edit(std::string_view from, std::string_view to) { yaml = replaced(yaml, from, to); }

    /// Loads the save, and returns what was said.
    std::string load() { return play.emplace(yaml, Play::newGame(home.asUserFolders()))("load s"); }

    TempFolder home;                                         ///< The user's folders.
    std::string yaml = contentOf(fixturePath("house.yaml")); ///< The world.
    std::optional<Play> play;                                ///< The loaded game.
};

TEST_F(StateReaderTest, changedText_isShownAndNothingIsLost) {
    saveAfter("take lamp|n|take apple");
    edit("cold for days", "warm for hours");
    edit("name: brass lamp", "name: tin lamp");
    EXPECT_THAT(load(), AllOf(mentions("warm for hours"), omits("no longer")));
    EXPECT_THAT(play->inventory(), ElementsAre("iron_key", "brass_lamp", "apple"));
    EXPECT_EQ(play->turn(), 3);
    EXPECT_THAT(play->map().visited(), SizeIs(2));
}

TEST_F(StateReaderTest, newRoomsAndItems_areThereToBeFound) {
    saveAfter("n|take apple");
    edit("rooms:\n", "rooms:\n  larder: {items: [ham], exits: {west: kitchen}}\n");
    edit("    items: [apple]\n    exits: {", "    items: [pear, apple]\n    exits: {east: larder, ");
    edit("\nitems:\n", "\nitems:\n  ham: {}\n  pear: {}\n");
    EXPECT_THAT(load(), mentions("You see a pear."));
    (*play)("e|take ham");
    EXPECT_THAT(play->inventory(), ElementsAre("iron_key", "apple", "ham"));
}

TEST_F(StateReaderTest, newQuestStages_leaveThePlayerAtTheirOwn) {
    saveAfter("n|take apple|s|give apple to guard");
    edit("    stages:\n", "    stages:\n      hat: {text: Dress., until: {wearing: felt_hat}}\n");
    edit("{has: mended_oar}\n\n", "{has: mended_oar}\n      pay: {text: Pay., until: {has: coin}}\n\n");
    load();
    EXPECT_THAT((*play)("quests"), AllOf(mentions("Now: Find something to row with."), omits("Pay.")));
}

TEST_F(StateReaderTest, renamedIds_areFollowedThroughFormerIds) {
    saveAfter("take hat|wear it|n|take apple|s|give apple to guard|w|w|drop key");
    for (const auto& [old, present] : {std::pair("jetty", "pier"), std::pair("felt_hat", "cap"),
                                       std::pair("gate_open", "unchained"), std::pair("first_sight_of_river", "vista"),
                                       std::pair("  crossing:", "  voyage:"), std::pair("      oar:", "      paddle:")})
        edit(old, present);
    yaml += "formerIds: {rooms: {jetty: quay, quay: pier}, items: {felt_hat: cap}, flags: {gate_open: unchained},\n"
            "  rules: {first_sight_of_river: vista}, quests: {crossing: voyage}, stages: {oar: paddle}}\n";
    EXPECT_THAT(load(), AllOf(mentions("iron key"), omits("no longer")));
    EXPECT_THAT((*play)("i"), mentions("felt hat (worn)"));
    EXPECT_THAT((*play)("quests"), mentions("Now: Find something to row with."));
    EXPECT_THAT((*play)("e|w"), omits("line of lamps"));
    EXPECT_EQ(play->room(), "pier");
}

TEST_F(StateReaderTest, removedEntries_areReportedByName) {
    saveAfter("take sword|n|take apple|s|give apple to guard");
    edit("sword, felt", "felt");
    edit("  sword: {name: sword, description: More rust than edge.}\n", "");
    edit("gate_open", "other_flag");
    edit("  crossing:", "  other_quest:");
    EXPECT_THAT(load(), mentions("no longer has", "item sword", "flag gate_open", "quest Cross the river"));
    EXPECT_EQ(play->status(), Status::Ok);
}

TEST_F(StateReaderTest, removedRoom_movesThePlayerAndWhatLayThereSomewhereSafe) {
    saveAfter("n|drop key");
    edit("kitchen", "scullery");
    EXPECT_THAT(load(), mentions("room Kitchen (kitchen)", "somewhere safe", "iron key"));
    EXPECT_EQ(play->room(), "hall");
}

TEST_F(StateReaderTest, removedContainer_leavesItsContentsBesideThePlayer) {
    saveAfter("put key in chest|n");
    edit("chest", "trunk");
    EXPECT_THAT(load(), mentions("item chest", "iron key"));
}

TEST_F(StateReaderTest, newStartThatClosesALoop_isUndone) {
    yaml =
        "id: w\nstartRoom: a\nrooms: {a: {items: [box, bag]}}\nitems: {box: {container: true}, bag: {container: true}}";
    saveAfter("put box in bag");
    edit("[box, bag]", "[box]");
    edit("box: {container: true}", "box: {contains: bag}");
    EXPECT_THAT(load(), mentions("box", "bag"));
}

TEST_F(StateReaderTest, traitThatIsGone_takesItsStateWithIt) {
    saveAfter("wear hat");
    edit(", wearable: true", "");
    load();
    EXPECT_THAT((*play)("i"), AllOf(mentions("felt hat"), omits("worn")));
}

TEST_F(StateReaderTest, properties_afterTheWorldHasChanged_keepTheirValuesOrAreNamedAsLost) {
    yaml = R"(
id: t
startRoom: a
properties: {name: Ann, size: 1, mood: [calm, cross], luck: 0}
rooms: {a: {description: {template: "{property name}/{property size}/{property mood}"}}}
rules:
  r:
    when: {verb: jump}
    do: {setProperty: [{id: name, to: ""}, {id: size, by: 4}, {id: mood, to: cross}, {id: luck, to: 2}]})";
    saveAfter("jump");
    edit("size: 1", "size: 9");
    edit("[calm, cross]", "[glad, calm, cross]");
    edit("luck: 0", "luck: [bad, good]");
    edit("to: 2", "to: good");
    EXPECT_THAT(load(), mentions("\n/5/cross", "property", "luck"));
}

} // namespace
} // namespace fogwalk
