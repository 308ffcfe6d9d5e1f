#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <thread>

namespace fogwalk {
namespace {

/// Saves, loads and records games of the sample world.
class SessionRequestsTest : public testing::Test {
protected:
    /// Options for a session that starts at the main menu.
    SessionOptions atMenu() const { return {.folders = home.asUserFolders()}; }

    /// The file of a slot.
    std::filesystem::path fileOf(const std::string& slot) const {
        return home / "fogwalk/saves/house" / (slot + ".yaml");
    }

    TempFolder home;                                         ///< The user's folders.
    Play play{house(), Play::newGame(home.asUserFolders())}; ///< A new game.
};

TEST_F(SessionRequestsTest, saves_areListedWithRoomTurnAndTime) {
    EXPECT_THAT(play("n|save Before the Fall|s|load"),
                containsMatch(R"(Before the Fall \(Kitchen, turn 1, 2[0-9]{3}-[0-9-]{5} [0-9:]{5}\))"));
    play("before the fall");
    EXPECT_EQ(play.room(), "kitchen");
}

TEST_F(SessionRequestsTest, saveList_asksBeforeItWritesOverASlot) {
    EXPECT_THAT(play("save a|n|save|2"), mentions("Save over \"a\"?"));
    play("yes|s|load a");
    EXPECT_EQ(play.room(), "kitchen");
}

TEST_F(SessionRequestsTest, load_ofAnUnknownSlot_suggestsTheClosest) {
    EXPECT_THAT(play("save cellar|load celar"), mentions("no save called \"celar\"", "did you mean `cellar`"));
}

TEST_F(SessionRequestsTest, load_ofADamagedSave_keepsTheGameAndOffersThePreviousVersion) {
    play("n|save s|s|save s|w");
    std::filesystem::resize_file(fileOf("s"), 200);
    EXPECT_THAT(play("load s"), mentions("cut short", "Load its previous version (Kitchen, turn 1"));
    EXPECT_EQ(play.room(), "garden");
    play("yes");
    EXPECT_EQ(play.room(), "kitchen");
}

TEST_F(SessionRequestsTest, save_whereNoFolderCanBeMade_saysWhyAndPlayGoesOn) {
    home.write("fogwalk/saves", "a file in the way");
    EXPECT_THAT(play("save s"), mentions("was not saved", "Not a directory"));
    EXPECT_EQ(play.status(), Status::Refused);
    EXPECT_EQ(play("take lamp"), "Taken.");
    EXPECT_FALSE(play.session().close());
}

TEST_F(SessionRequestsTest, close_afterAnAutosaveThatFailedUnnoticed_triesAgainAndSaysHowThatWent) {
    for (const bool isMended : {false, true}) {
        home.write("fogwalk/saves", "a file in the way");
        play("n|s");
        play.session().idle();
        std::this_thread::sleep_for(std::chrono::milliseconds(100)); // Close must be right however far the write is.
        if (isMended)
            std::filesystem::remove(home / "fogwalk/saves");
        EXPECT_EQ(play.session().close(), isMended);
    }
    EXPECT_THAT(Play(house(), atMenu()).opening(), mentions("Continue (Hall, turn 4"));
}

TEST_F(SessionRequestsTest, continue_resumesWithTheLastLines) {
    play("n|take apple|x apple");
    EXPECT_TRUE(play.session().close());
    Play later(house(), atMenu());
    EXPECT_THAT(later.opening(), mentions("Continue (Kitchen, turn 3"));
    EXPECT_THAT(later("continue"), mentions("> x apple\nThe last one in the house.", "turn 3"));
    EXPECT_THAT(later.inventory(), Contains("apple"));
}

TEST_F(SessionRequestsTest, idle_autosavesWithoutBeingWaitedFor) {
    play("n");
    play.session().idle();
    for (int tries = 0; tries < 6000 && !exists(fileOf("autosave")); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    EXPECT_THAT(contentOf(fileOf("autosave")), mentions("turn: 1"));
}

TEST_F(SessionRequestsTest, newGames_neverDestroyAnEarlierOne) {
    play("n|take apple|restart|yes|w|restart|yes|z|z|z");
    play.session().close();
    Play later(house(), atMenu());
    EXPECT_THAT(later("load"), mentions("Hall, turn 3"));
    EXPECT_THAT(later("kept games"), mentions("Kitchen, turn 2", "Garden, turn 1"));
}

TEST_F(SessionRequestsTest, load_keepsTheGameThatItReplaces) {
    play("save early|n|take apple|load early|z");
    play.session().close();
    EXPECT_THAT(Play(house(), atMenu())("load|kept games"), mentions("Kitchen, turn 2"));
}

TEST_F(SessionRequestsTest, note_isKeptAsTypedOnTheMapThroughUndoAndASave) {
    play("n|s|note Guard: HUNGRY. Go back, then {1} \"x\"|undo|save s|restart|yes|load s");
    EXPECT_EQ(play.turn(), 1);
    EXPECT_THAT(play("map"), mentions("✎", "Your note on Hall: Guard: HUNGRY. Go back, then {1} \"x\""));
    EXPECT_THAT(textMap(play.map(), GlyphMode::Words).plain(), mentions("Your note: Guard"));
    EXPECT_THAT(play("notes"), mentions("Hall: Guard"));
    EXPECT_THAT(play("s|note off"), mentions("is gone"));
    EXPECT_THAT(play("map"), omits("✎"));
}

TEST_F(SessionRequestsTest, note_onARoomNotVisited_isRefusedWithoutNamingIt) {
    EXPECT_THAT(play.submit(Request(request::Note{house()->rooms.find("kitchen"), "x"})), omits("Kitchen"));
    EXPECT_EQ(play.status(), Status::Refused);
}

TEST_F(SessionRequestsTest, transcript_writesTheWholeGameAndNeverOverAnother) {
    EXPECT_THAT(play("n|transcript ../x"), mentions("fogwalk/transcripts/%2E%2E%2Fx.txt"));
    play("take apple|transcript off|s|transcript ../x");
    EXPECT_THAT(contentOf(home / "fogwalk/transcripts/%2E%2E%2Fx.txt"),
                AllOf(mentions("@ seed 1", "The last ferry", "> n\nKitchen", "> take apple\nTaken."), omits("> s\n")));
    EXPECT_TRUE(exists(home / "fogwalk/transcripts/%2E%2E%2Fx-2.txt"));
}

} // namespace
} // namespace fogwalk
