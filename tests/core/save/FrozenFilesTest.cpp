#include "core/save/SaveCodec.hpp"
#include "core/save/Settings.hpp"
#include "core/save/SettingsFile.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <fmt/format.h>

// `fixtures/frozen` holds files exactly as each format was written, with the world that the saves belong to. They are
// never edited: a new format gets a new folder.

namespace fogwalk {
namespace {

TEST(FrozenFilesTest, eachFormat_hasItsFiles) {
    for (int format = 1; format <= SaveCodec::FORMAT; ++format)
        EXPECT_TRUE(exists(fixturePath(fmt::format("frozen/save-{}.yaml", format))));
    for (int format = 1; format <= SettingsFile::FORMAT; ++format)
        EXPECT_TRUE(exists(fixturePath(fmt::format("frozen/settings-{}.yaml", format))));
}

TEST(FrozenFilesTest, saveOfFormat1_opensWhole) {
    const TempFolder home;
    home.write("fogwalk/saves/frozen/old.yaml", contentOf(fixturePath("frozen/save-1.yaml")));
    Play play(worldAt(fixturePath("frozen/world-1.yaml")), Play::newGame(home.asUserFolders()));
    EXPECT_THAT(play("load old"), AllOf(mentions("turn 9", "Gauge 3.", "Talking to the dog"), omits("no longer")));
    EXPECT_EQ(play.session().summary().score, 4);
    EXPECT_THAT(play("i"), mentions("a cloak (worn)", "a torch (lit)", "a bag", ".   a pin"));
    EXPECT_THAT(play("quests"), mentions("Done: Pull.", "Now: Leave."));
    EXPECT_THAT(textMap(play.map(), GlyphMode::Words).plain(),
                mentions("East, through a locked door,", "Down is unexplored"));
    EXPECT_THAT(play("find cake"), mentions("Yard", "The dog is with you."));
    EXPECT_THAT(play("z"), mentions("The bell rings."));
    EXPECT_THAT(play("n|pull lever"), omits("Score"));
}

TEST(FrozenFilesTest, autosavesOfTheFirstRelease_areContinuedAndListedAsKept) {
    const TempFolder home;
    const std::string frozen = contentOf(fixturePath("frozen/save-1.yaml"));
    const std::string kept = "fogwalk/saves/frozen/autosave-20261225-081028-b4c5.yaml";
    home.write("fogwalk/saves/frozen/autosave.yaml", frozen);
    home.write(kept, frozen);
    Play play(worldAt(fixturePath("frozen/world-1.yaml")),
              {.start = SessionOptions::Start::Continue, .folders = home.asUserFolders()});
    play("z|z");
    EXPECT_EQ(play.turn(), 11);
    EXPECT_THAT(play("load|kept"), mentions("Tower, turn 9"));
    play("1");
    EXPECT_EQ(play.turn(), 9);
    EXPECT_EQ(contentOf(home / kept), frozen);
}

TEST(FrozenFilesTest, rpgSaveOfFormat1_opensWhole) {
    const TempFolder home;
    home.write("fogwalk/saves/arena/old.yaml", contentOf(fixturePath("frozen/rpg-save-1.yaml")));
    Play play(worldAt(fixturePath("frozen/rpg-world-1.yaml")), Play::newGame(home.asUserFolders()));
    EXPECT_THAT(play("load old"), AllOf(mentions("Fight", "(poisoned)", "Not ready"), omits("no longer")));
    EXPECT_THAT(play("character"), mentions("Fighter, level 1", "Armour: 1", "Purse: 98 coins"));
    EXPECT_THAT(play("inventory"), mentions("5 pebbles", "2 healing potions", "a leather jerkin (equipped)"));
    EXPECT_THAT(textMap(play.map(), GlyphMode::Words).plain(), mentions("1 level down"));
}

// Its world is the bundled game as it is now, so this also holds that to `formerIds`.
TEST(FrozenFilesTest, saveOfTheGame_opensWholeAndCanBeFinished) {
    const TempFolder home;
    home.write("fogwalk/saves/fair_copy/old.yaml", contentOf(fixturePath("frozen/game-save-1.yaml")));
    Play play(worldAt(""), Play::newGame(home.asUserFolders()));
    const std::string loaded = play("load old");
    EXPECT_THAT(loaded, AllOf(mentions("The First Mark"), omits("no longer")));
    EXPECT_EQ(play.session().summary().score, 300);
    play("talk to mother|1|1|2");
    EXPECT_EQ(play.session().summary().ending, "true_copy");
}

TEST(FrozenFilesTest, saveInTheLastFightOfTheFirstEdition_opensWholeAndCanBeWon) {
    const TempFolder home;
    home.write("fogwalk/saves/fair_copy/old.yaml", contentOf(fixturePath("frozen/game-fight-1.yaml")));
    Play play(worldAt(""), Play::newGame(home.asUserFolders()));
    EXPECT_THAT(play("load old"), AllOf(mentions("You face the margin", "Health 39/65"), omits("no longer")));
    play("x margin|guard|heave|hob, collar|eat peas|guard|heave");
    for (int round = 0; round < 5 && play.screen() == ScreenKind::Combat; ++round)
        play("bash");
    play("down|talk to mother|1|1|2");
    EXPECT_EQ(play.session().summary().ending, "true_copy");
}

TEST(FrozenFilesTest, settingsOfFormat1_openWhole) {
    const TempFolder folder;
    folder.write("settings.yaml", contentOf(fixturePath("frozen/settings-1.yaml")));
    const SettingsFile::Content content = SettingsFile(folder.path()).read({});
    EXPECT_FALSE(content.fault);
    EXPECT_EQ(content.settings, (Settings{GlyphMode::Words, ColorMode::Never, true, ThemeName::Light, 17, true}));
}

} // namespace
} // namespace fogwalk
