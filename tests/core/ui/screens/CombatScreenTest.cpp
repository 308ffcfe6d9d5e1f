#include "tests/support/Arena.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <gmock/gmock.h>

namespace fogwalk {
namespace {

TEST(CombatScreenTest, numbers_afterANewLevelOrTheLastPotion_stayAsTheyWere) {
    Play play(contentOf(fixturePath("worlds/arena/world.yaml")) +
              "---\nrules: {learn: {when: {verb: sing}, do: {experience: 30}}}");
    EXPECT_THAT(play("north"), mentions("5. Sweep (From level 2)", "6. Flee", "7. Wait", "9. Healing potion (1)"));
    EXPECT_THAT(play("use potion"), mentions("6. Flee", "9. Healing potion (0) (none left)", "10. Target"));
    EXPECT_THAT(play("sing"), AllOf(mentions("5. Sweep (", "6. Flee", "7. Wait"), omits("From level 2")));
}

TEST(CombatScreenTest, survivor_ofTwoOfAKind_keepsItsNameThroughASave) {
    const TempFolder home;
    Play play(arena(), Play::newGame(home.asUserFolders()));
    play("north");
    for (int blow = 0; blow < 20 && play.session().summary().foes.size() == 2; ++blow)
        play("attack first rat");
    EXPECT_THAT(play("save one|load one"), AllOf(mentions("Second giant rat 8/8"), omits("First")));
    play("attack rat 1");
    EXPECT_EQ(play.status(), Status::NotUnderstood);
    EXPECT_THAT(play("attack second rat"), mentions("the second giant rat"));
}

TEST(CombatScreenTest, menu_afterAMistake_isShownAgain) {
    Play play(arena());
    play("north");
    for (const char* mistake : {"asdf", "99", "take moon", "5"})
        EXPECT_THAT(play(mistake), mentions("1. Attack")) << mistake;
    EXPECT_EQ(play.turn(), 1);
}

} // namespace
} // namespace fogwalk
