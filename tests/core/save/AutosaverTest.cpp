#include "core/save/Autosaver.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/TempFolder.hpp"

#include <future>

namespace fogwalk {
namespace {

/// Autosaves games of the sample world that are told apart by their turn.
class AutosaverTest : public testing::Test {
protected:
    /// A game at that `turn`.
    static SaveContent contentAt(int turn) {
        GameState state = GameState::beginningOf(*house(), 1);
        state.set(field::TURN, turn);
        return {{house(), state}};
    }

    /// The turn of the autosave.
    int savedTurn() const { return saves.load(SaveService::AUTOSAVE, *house()).state.get(field::TURN); }

    TempFolder home;                   ///< Holds the folder of the saves.
    SaveService saves{home / "saves"}; ///< Does the writing.
};

TEST_F(AutosaverTest, flush_withNothingOffered_writesNothing) {
    Autosaver(saves).flush();
    EXPECT_TRUE(saves.isEmpty());
}

TEST_F(AutosaverTest, destructor_writesTheLastOffer) {
    {
        Autosaver autosaver(saves);
        for (int turn = 1; turn <= 50; ++turn)
            autosaver.offer(contentAt(turn));
    }
    EXPECT_EQ(savedTurn(), 50);
    EXPECT_EQ(saves.list().size(), 1) << "later turns of one game replace each other";
}

TEST_F(AutosaverTest, offer_whileTheDiskIsBusy_returnsAndOnlyTheLastIsWritten) {
    std::promise<void> started;
    std::promise<void> released;
    int writes = 0;
    saves.injectFaults([&](WritePhase phase) {
        if (phase == WritePhase::Replace && ++writes == 1) {
            started.set_value();
            released.get_future().wait();
        }
        return 0;
    });
    Autosaver autosaver(saves);
    autosaver.offer(contentAt(1));
    started.get_future().wait();
    for (const int turn : {2, 3, 4})
        autosaver.offer(contentAt(turn));
    released.set_value();
    autosaver.flush();
    EXPECT_EQ(writes, 2);
    EXPECT_EQ(savedTurn(), 4);
}

TEST_F(AutosaverTest, failure_afterAFullDisk_standsUntilAWriteSucceedsAndTheOldSaveStays) {
    Autosaver autosaver(saves);
    autosaver.offer(contentAt(1));
    autosaver.flush();
    saves.injectFaults([](WritePhase phase) { return phase == WritePhase::Write ? ENOSPC : 0; });
    autosaver.offer(contentAt(2));
    autosaver.flush();
    EXPECT_THAT(autosaver.failure(), mentions("autosave"));
    EXPECT_THAT(autosaver.failure(), mentions("autosave"));
    EXPECT_EQ(savedTurn(), 1);
    saves.injectFaults({});
    autosaver.offer(contentAt(3));
    autosaver.flush();
    EXPECT_EQ(autosaver.failure(), "");
}

TEST_F(AutosaverTest, secure_afterAnotherCopyOverwroteTheSlot_keepsTheGame) {
    Autosaver autosaver(saves);
    autosaver.offer(contentAt(7));
    autosaver.flush();
    saves.save(SaveService::AUTOSAVE, contentAt(3));
    autosaver.secure();
    std::vector<int> turns;
    for (const SlotInfo& slot : saves.list())
        turns.push_back(saves.load(slot.name, *house()).state.get(field::TURN));
    EXPECT_THAT(turns, testing::UnorderedElementsAre(3, 7));
}

} // namespace
} // namespace fogwalk
