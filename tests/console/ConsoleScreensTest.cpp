#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/posix/Process.hpp"

namespace fogwalk {
namespace {

TEST(ConsoleScreensTest, eachOfTheTenScreens_isPrintedAsABlock) {
    const TempFolder home;
    Process game(home, {{fixturePath("worlds/arena"), "--seed", "1"}});
    EXPECT_THAT(game.await("> "), mentions("1. New game"));
    for (const auto& [line, shown] :
         {std::pair("1", "2. Class: Fighter"), std::pair("1", "Exits: north"), std::pair("inventory", "3. a crown"),
          std::pair("drop 3", "1. Yes"), std::pair("no", "3. a crown"), std::pair("character", "Might: 6"),
          std::pair("quests", "Quests"), std::pair("shop", "To sell:"), std::pair("talk to trader", "1. Maybe."),
          std::pair("north", "1. Attack (78% to hit, 6-9 damage)")}) {
        game.send(std::string(line) + "\n");
        EXPECT_THAT(game.await("\n> "), mentions(shown));
    }
}

TEST(ConsoleScreensTest, class_isTakenByItsIdOrRefusedWithTheList) {
    EXPECT_THAT(runProgram(TempFolder(), {{"--json", "--class", "pacer"}}).output, mentions(R"("class":"pacer")"));
    const Finished run = runProgram(TempFolder(), {{"--new", "--class", "baker"}});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, mentions("baker", "chainman"));
}

} // namespace
} // namespace fogwalk
