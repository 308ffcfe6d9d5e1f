#include "core/save/SettingsFile.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <thread>

namespace fogwalk {
namespace {

/// What a player whose settings are in `folder` is shown before the game begins.
std::string warningAbout(const TempFolder& folder) {
    const std::string opening = Play(house(), Play::newGame({.config = folder.path()})).opening();
    return opening.substr(0, opening.find('\n'));
}

TEST(SettingsFileTest, write_eachValueOfEachSetting_readsBack) {
    const TempFolder folder;
    const SettingsFile file(folder.path());
    Settings expected;
    for (const Setting& setting : Setting::all()) {
        for (std::size_t value = 0; value < setting.values.size(); ++value) {
            file.write(setting, value);
            setting.set(expected, value);
            const SettingsFile::Content content = file.read({});
            EXPECT_EQ(content.settings, expected) << setting.key << ": " << setting.values[value];
            EXPECT_FALSE(content.fault);
        }
    }
    EXPECT_NE(expected, Settings());
}

TEST(SettingsFileTest, read_withoutAFile_givesTheDefaultsInSilence) {
    const TempFolder folder;
    const SettingsFile::Content content = SettingsFile(folder.path()).read({.glyphs = GlyphMode::Ascii});
    EXPECT_EQ(content.settings.glyphs, GlyphMode::Ascii);
    EXPECT_FALSE(content.fault);
}

TEST(SettingsFileTest, read_aDamagedFile_warnsAndGivesTheDefaults) {
    const TempFolder folder;
    for (const std::string_view damaged :
         {"glyphs: [words", "glyphs: runes", "- a list", "fontSize: 400", "\x01\xFF{"}) {
        folder.write("settings.yaml", damaged);
        const SettingsFile::Content content = SettingsFile(folder.path()).read({});
        EXPECT_EQ(content.settings, Settings()) << damaged;
        EXPECT_THAT(warningAbout(folder), mentions("settings.yaml:", "warning: the settings file is damaged"))
            << damaged;
    }
}

TEST(SettingsFileTest, read_withOneBadValue_keepsTheOthers) {
    const TempFolder folder;
    folder.write("settings.yaml", "glyphs: words\ntheme: mauve\n");
    const SettingsFile::Content content = SettingsFile(folder.path()).read({});
    EXPECT_EQ(content.settings, Settings{.glyphs = GlyphMode::Words});
    EXPECT_THAT(warningAbout(folder), mentions(":2:8:", "mauve"));
}

TEST(SettingsFileTest, write_overADamagedFile_keepsThatAsABackup) {
    const TempFolder folder;
    folder.write("settings.yaml", "glyphs: [words");
    SettingsFile(folder.path()).write(*Setting::withKey("theme"), 1);
    EXPECT_EQ(contentOf(folder / "settings.yaml.bak"), "glyphs: [words");
    EXPECT_EQ(SettingsFile(folder.path()).read({}).settings.theme, ThemeName::Light);
}

TEST(SettingsFileTest, write_inAFileWithWhatIsNotUnderstood_changesOnlyItsOwnLine) {
    const TempFolder folder;
    const std::string before = "# Mine.\nformat: 9\ntheme: dark  # At night.\nglyphs: runes\nkeys:\n  up: [k, \"8\"]\n";
    folder.write("settings.yaml", before);
    const SettingsFile file(folder.path());
    file.write(*Setting::withKey("theme"), 1);
    file.write(*Setting::withKey("mute"), 1);
    EXPECT_EQ(contentOf(folder / "settings.yaml"), replaced(before, "dark", "light") + "mute: on\n");
    EXPECT_EQ(file.read({}).settings, (Settings{.theme = ThemeName::Light, .mute = true}));
    EXPECT_THAT(warningAbout(folder), AllOf(mentions("newer Fogwalk"), omits("damaged")));
}

TEST(SettingsFileTest, write_inAnyLayout_keepsEveryOtherValue) {
    for (const std::string_view layout :
         {R"({"glyphs": "words", "theme": "dark", "later": {"a": "b c"}})",
          "glyphs: words\r\nlater: b c\r\ntheme: dark", "theme: &t dark\nglyphs: words\nlater: [*t, b c]\n",
          "---\n  glyphs: words\n  later: |\n    b c\n...\n", "glyphs: words\ntheme: dark\n---\nlater: b c\n",
          "\xEF\xBB\xBFtheme:\n  dark\nglyphs: words\nlater: b c\n"}) {
        const TempFolder folder;
        folder.write("settings.yaml", layout);
        SettingsFile(folder.path()).write(*Setting::withKey("theme"), 1);
        const SettingsFile::Content content = SettingsFile(folder.path()).read({});
        EXPECT_EQ(content.settings, (Settings{.glyphs = GlyphMode::Words, .theme = ThemeName::Light})) << layout;
        EXPECT_THAT(warningAbout(folder), AllOf(mentions("unknown key `later`"), omits("damaged"))) << layout;
        EXPECT_THAT(contentOf(folder / "settings.yaml"), mentions("b c")) << layout;
    }
}

TEST(SettingsFileTest, write_inAFileOfComments_keepsThem) {
    const TempFolder folder;
    folder.write("settings.yaml", "# glyphs: words");
    SettingsFile(folder.path()).write(*Setting::withKey("theme"), 1);
    EXPECT_EQ(contentOf(folder / "settings.yaml"), "# glyphs: words\nformat: 1\ntheme: light\n");
}

TEST(SettingsFileTest, write_ofDifferentSettingsAtOnce_losesNone) {
    const TempFolder folder;
    std::vector<std::thread> copies;
    Settings expected;
    for (const Setting& setting : Setting::all()) {
        const std::size_t value = (setting.get(Settings()) + 1) % setting.values.size();
        setting.set(expected, value);
        copies.emplace_back([&, value] { SettingsFile(folder.path()).write(setting, value); });
    }
    for (std::thread& copy : copies)
        copy.join();
    EXPECT_EQ(SettingsFile(folder.path()).read({}).settings, expected);
}

} // namespace
} // namespace fogwalk
