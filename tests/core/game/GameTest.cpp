#include "core/game/Game.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/RandomPlay.hpp"

namespace fogwalk {
namespace {

/// The state without the barriers that the player has found and the texts that they have read, which are all that a
/// refusal may change.
GameState withoutKnowledge(const Game& game) {
    GameState state = game.state();
    for (const RoomId room : game.view().rooms())
        for (const ExitId exit : game.view()[room].exits)
            state.set(field::BARRIER, exit, Barrier::None);
    for (const VariationId variation : game.world().variations)
        state.set(field::SHOWN, variation, 0);
    return state;
}

TEST(GameTest, execute_anyCommand_keepsTheStateSoundAndCostsOneTurnOrNothing) {
    int accepted = 0;
    int refused = 0;
    checkProperty(60, 1500, [&](Draws& dice) {
        for (Game game = randomGame(dice); dice.hasMore();) {
            const GameState before = withoutKnowledge(game);
            const Outcome outcome = game.execute(randomCommand(dice, game.view()));
            requireSound(game.view());
            require(!outcome.events.empty() || game.view().isOver(), "nothing was said");
            if (outcome.accepted)
                require(game.view().get(field::TURN) == before.get(field::TURN) + 1, "it did not cost one turn");
            else
                require(withoutKnowledge(game) == before, "a refusal changed the world");
            ++(outcome.accepted ? accepted : refused);
        }
    });
    EXPECT_GT(accepted, 1000);
    EXPECT_GT(refused, 1000);
}

TEST(GameTest, execute_joinedToTheLastCommand_remembersTheSameSightsAsAlone) {
    checkProperty(60, 1500, [](Draws& dice) {
        Game alone = randomGame(dice);
        for (Game joined(alone.snapshot()); dice.hasMore();) {
            const Command command = randomCommand(dice, alone.view());
            alone.execute(command);
            joined.execute(command, Game::UndoStep::Joined);
            require(joined.state() == alone.state(), "the states differ");
        }
    });
}

TEST(GameTest, execute_withoutRulesThatRemove_losesNothingButWhatIsEaten) {
    const std::shared_ptr<const World> world = worldAt(fixturePath("worlds/things"));
    checkProperty(20, 2000, [&](Draws& dice) {
        for (Game game(world, GameState::beginningOf(*world, 0)); dice.hasMore();) {
            game.execute(randomCommand(dice, game.view()));
            for (const ThingId id : world->things)
                if (const Thing& thing = world->things[id]; thing.beginning.place && !thing.traits.edible)
                    require(static_cast<bool>(game.view().roomOf(id)), thing.id + " has left the stage");
        }
    });
}

TEST(GameTest, usingUpAContainer_leavesWhatWasInIt) {
    Play play(R"(
startRoom: a
rooms: {a: {items: [pie, tube, stick]}}
items: {pie: {edible: true, contains: file}, file: {}, tube: {contains: note}, note: {}, stick: {}, horn: {}}
combinations: {c: {items: [tube, stick], gives: horn}}
)");
    play("eat pie|combine tube with stick");
    EXPECT_THAT(play.inventory(), UnorderedElementsAre("file", "note", "horn"));
}

TEST(GameTest, randomLines_neverCrashAndCostNoTurnUnlessUnderstood) {
    checkProperty(40, 1200, [](Draws& dice) {
        const std::shared_ptr<const World>& world = dice.pick(everyWorld());
        std::string played;
        bool isChain = false;
        for (Play play(world); dice.hasMore() && !play.session().hasQuit();) {
            const int before = play.turn();
            const std::string line = randomLine(dice, *world);
            // The answer to a question in the middle of a chain lets the rest of that go on.
            isChain = (isChain && play.status() == Status::Question) || line.find_first_of(".,") != std::string::npos ||
                      line.find("and") != std::string::npos || line.find("then") != std::string::npos;
            const std::string answer = play.submit(input::Line{line});
            played.append("\n> ").append(line).append("\n").append(answer);
            require(play.status() != Status::NotUnderstood || isChain || play.turn() == before,
                    "a turn passed:" + played);
            require(play.status() == Status::Ok || !answer.empty(), "no reason was given: " + line);
        }
    });
}

TEST(GameTest, dice_afterInputThatCostsNoTurn_fallTheSame) {
    const std::shared_ptr<const World> world = worldAt(fixturePath("worlds/logic"));
    Play plain(world);
    Play busy(world);
    for (int round = 0; round < 20; ++round)
        EXPECT_EQ(busy("xyzzy|south|open hatch|take|never mind|look|pray|undo|pray"), plain("pray"));
}

TEST(GameTest, chance_overManyTurns_comesUpAsOftenAsStated) {
    Play play(
        "startRoom: a\nrooms: {a: {}}\nrules: {r: {when: {event: turnStarted}, if: {chance: 30}, do: {score: 1}}}");
    for (int turn = 0; turn < 2000; ++turn)
        play("z");
    EXPECT_NEAR(play.session().summary().score, 600, 60);
}

TEST(GameTest, explore_onceThisLevelIsKnown_takesTheNearestStairsAndNotAFarCorner) {
    Play play(R"(
startRoom: yard
rooms:
  yard: {exits: {east: shed, down: cellar}}
  shed: {}
  cellar: {exits: {up: yard, down: vault}}
  vault: {})");
    play("down|explore");
    EXPECT_EQ(play.session().summary().room, "vault");
}

} // namespace
} // namespace fogwalk
