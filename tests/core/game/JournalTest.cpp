#include "core/game/Journal.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/RandomPlay.hpp"

#include <ranges>

namespace fogwalk {
namespace {

TEST(JournalTest, commandThenUndo_isTheIdentityAndRedoRepeatsIt) {
    int undone = 0;
    checkProperty(40, 1500, [&](Draws& dice) {
        for (Game game = randomGame(dice); dice.hasMore();) {
            const GameState before = game.state();
            if (!game.execute(randomCommand(dice, game.view())).accepted)
                continue;
            const GameState after = game.state();
            require(game.undo() && game.state() == before, "undo did not restore the state");
            requireSound(game.view());
            require(game.redo() && game.state() == after, "redo did not restore the state");
            ++undone;
        }
    });
    EXPECT_GT(undone, 1000);
}

TEST(JournalTest, undo_aThousandTimes_passesThroughEachState) {
    const std::shared_ptr<const World> world = worldAt(fixturePath("worlds/logic"));
    Game game(world, GameState::beginningOf(*world, 3));
    game.start();
    std::vector<GameState> states;
    for (std::size_t i = 0; i < 1200; ++i) {
        states.push_back(game.state());
        const ExitId exit = game.view().exitsOf(game.view().here()).front();
        const ThingId chalk = world->things.find("chalk");
        ASSERT_TRUE(game.execute(std::array<Command, 3>{command::Move{.exit = exit}, command::Drop{chalk},
                                                        command::PickUp{chalk}}[i % 3])
                        .accepted);
    }
    const GameState last = game.state();
    for (const GameState& state : std::ranges::reverse_view(states))
        ASSERT_TRUE(game.undo() && game.state() == state);
    EXPECT_FALSE(game.undo());
    while (game.redo()) {
    }
    EXPECT_TRUE(game.state() == last);
}

TEST(JournalTest, commit_pastTheLimit_forgetsTheOldestStep) {
    Journal journal({});
    for (std::size_t step = 1; step <= Journal::MOST_STEPS + 10; ++step) {
        journal.apply(GameState::change(field::TURN, static_cast<int>(step)));
        journal.commit();
    }
    while (journal.undo()) {
    }
    EXPECT_EQ(journal.state().get(field::TURN), 10);
}

TEST(JournalTest, undo_takesBackFogQuestsAndAWholeWalk) {
    Play play(house());
    play("n|take apple|s|give apple to guard|w|w|undo");
    EXPECT_THAT(play.map().visited(), SizeIs(3));
    play("go to kitchen|undo");
    EXPECT_EQ(play.room(), "garden");
    EXPECT_THAT(play("undo|undo|quests"), mentions("Now: Get the river gate opened."));
}

TEST(JournalTest, undo_pastTheStartAndRedoAfterACommand_areRefusedPolitely) {
    Play play(house());
    EXPECT_THAT(play("n|undo|undo"), mentions("nothing to undo"));
    EXPECT_EQ(play.status(), Status::Refused);
    EXPECT_THAT(play("w|redo"), mentions("nothing to redo"));
}

} // namespace
} // namespace fogwalk
