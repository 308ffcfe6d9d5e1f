#include "core/base/Algorithms.hpp"
#include "tests/support/Arena.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <gmock/gmock.h>

namespace fogwalk {
namespace {

using testing::HasSubstr;

TEST(ScreensTest, newGame_inAPureAdventure_asksForNoCharacter) {
    Play play(house(), {});
    play("new game");
    EXPECT_EQ(play.screen(), ScreenKind::Explore);
    EXPECT_EQ(play.session().summary().role, "");
}

TEST(ScreensTest, characterCreation_takesAClassPointsAndADifficulty) {
    Play play(arena(), {});
    play("new game|mage|story");
    EXPECT_THAT(play("grit +3"), HasSubstr("Lower another attribute first"));
    EXPECT_THAT(play("might +0|agility +0"), HasSubstr("2 points left"));
    play("wits +0");
    play.submit(input::Choose{6, 3});
    const std::string sheet = play("begin|character");
    EXPECT_THAT(sheet, HasSubstr("Mage, level 1 (story difficulty)"));
    EXPECT_THAT(sheet, HasSubstr("Grit: 5"));
}

TEST(ScreensTest, opening_costsNoTurn) {
    Play play(arena());
    for (const auto& [line, screen] :
         {std::pair("inventory", ScreenKind::Inventory), std::pair("character", ScreenKind::CharacterSheet),
          std::pair("quests", ScreenKind::QuestLog), std::pair("shop", ScreenKind::Shop)}) {
        play(line);
        EXPECT_EQ(play.screen(), screen);
    }
    EXPECT_EQ(play.turn(), 0);
}

TEST(ScreensTest, inventory_afterAUse_staysOpenUntilThePlayerWalks) {
    Play play(arena());
    play("inventory|unequip 1|use potion");
    EXPECT_EQ(play.screen(), ScreenKind::Inventory);
    EXPECT_EQ(play.turn(), 2);
    play("south");
    EXPECT_EQ(play.screen(), ScreenKind::Explore);
}

TEST(ScreensTest, inventory_droppingSomethingPrecious_asksAndKeepsTheCursor) {
    Play play(arena());
    play("drop crown|yes|take crown|inventory|drop 4");
    ASSERT_EQ(play.screen(), ScreenKind::Confirm);
    play("no");
    EXPECT_EQ(play.screens().back().kind, ScreenKind::Inventory);
    EXPECT_EQ(play.screens().back().cursor, 3U);
    EXPECT_TRUE(contains(play.inventory(), "crown"));
}

TEST(ScreensTest, shop_outlastsAQuestionAndClosesOnLeave) {
    Play play(arena());
    play("shop|sell crown|yes");
    EXPECT_EQ(play.screen(), ScreenKind::Shop);
    play("leave");
    EXPECT_EQ(play.screen(), ScreenKind::Explore);
    EXPECT_EQ(play.room(), "yard");
}

TEST(ScreensTest, shop_sellingARowThatIsForSale_isRefused) {
    Play play(arena());
    play("shop|sell 1");
    EXPECT_EQ(play.status(), Status::Refused);
    EXPECT_EQ(play.screen(), ScreenKind::Shop);
}

TEST(ScreensTest, gear_whenExaminedOrUsed_showsItsNumbersAndStaysEquipped) {
    Play play(arena());
    EXPECT_THAT(play("x jerkin"), mentions("Boiled hard.", "+1 armour"));
    EXPECT_THAT(play("use sword|inventory"), mentions("sword (equipped)"));
}

TEST(ScreensTest, combat_withItForSomethingLeftBehind_meansTheFoe) {
    Play play(arena());
    EXPECT_THAT(play("x jerkin|east|x it"), mentions("patience of furniture"));
}

TEST(ScreensTest, shop_thatIsFalse_isNone) {
    Play play("startRoom: a\nrooms: {a: {npcs: [ann]}}\nnpcs: {ann: {shop: false}}");
    EXPECT_THAT(play("look") + play("shop"), omits("for sale", "will not trade"));
}

TEST(ScreensTest, save_underTheNameOfTheAutosave_isRefused) {
    Play play(house());
    EXPECT_THAT(play("save autosave"), mentions("Choose another"));
}

TEST(ScreensTest, combat_withTheNameOfAnItem_usesIt) {
    Play play(arena());
    EXPECT_THAT(play("north|healing potion"), mentions("You drink it off."));
}

} // namespace
} // namespace fogwalk
