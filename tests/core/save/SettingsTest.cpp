#include "core/save/Settings.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/TempFolder.hpp"

#include <thread>

namespace fogwalk {
namespace {

TEST(SettingsTest, write_eachValueOfEachSetting_readsBack) {
    const TempFolder folder;
    const SettingsFile file(folder.path());
    Settings expected;
    for (const Setting& setting : Setting::all()) {
        for (std::size_t value = 0; value < setting.values.size(); ++value) {
            file.write(setting, value);
            setting.set(expected, value);
            const SettingsFile::Content content = file.read({});
            EXPECT_EQ(content.settings, expected) << setting.key << ": " << setting.values[value];
            EXPECT_EQ(content.warning, "");
        }
    }
    EXPECT_NE(expected, Settings());
}

TEST(SettingsTest, read_withoutAFile_givesTheDefaultsInSilence) {
    const TempFolder folder;
    const SettingsFile::Content content = SettingsFile(folder.path()).read({.glyphs = GlyphMode::Ascii});
    EXPECT_EQ(content.settings.glyphs, GlyphMode::Ascii);
    EXPECT_EQ(content.warning, "");
}

TEST(SettingsTest, read_aDamagedFile_warnsAndGivesTheDefaults) {
    const TempFolder folder;
    for (const std::string_view damaged :
         {"glyphs: [words", "glyphs: runes", "- a list", "fontSize: 400", "\x01\xFF{"}) {
        folder.write("settings.yaml", damaged);
        const SettingsFile::Content content = SettingsFile(folder.path()).read({});
        EXPECT_EQ(content.settings, Settings()) << damaged;
        EXPECT_THAT(content.warning, mentions("settings.yaml:", "warning: the settings file is damaged")) << damaged;
    }
}

TEST(SettingsTest, read_withOneBadValue_keepsTheOthers) {
    const TempFolder folder;
    folder.write("settings.yaml", "glyphs: words\ntheme: mauve\n");
    const SettingsFile::Content content = SettingsFile(folder.path()).read({});
    EXPECT_EQ(content.settings, Settings{.glyphs = GlyphMode::Words});
    EXPECT_THAT(content.warning, mentions(":2:8:", "mauve"));
}

TEST(SettingsTest, write_overADamagedFile_keepsThatAsABackup) {
    const TempFolder folder;
    folder.write("settings.yaml", "glyphs: [words");
    SettingsFile(folder.path()).write(*Setting::called("theme"), 1);
    EXPECT_EQ(contentOf(folder / "settings.yaml.bak"), "glyphs: [words");
    EXPECT_EQ(SettingsFile(folder.path()).read({}).settings.theme, ThemeName::Light);
}

TEST(SettingsTest, write_inAFileWithWhatIsNotUnderstood_changesOnlyItsOwnLine) {
    const TempFolder folder;
    const std::string before = "# Mine.\nformat: 9\ntheme: dark  # At night.\nglyphs: runes\nkeys:\n  up: [k, \"8\"]\n";
    folder.write("settings.yaml", before);
    const SettingsFile file(folder.path());
    file.write(*Setting::called("theme"), 1);
    file.write(*Setting::called("mute"), 1);
    EXPECT_EQ(contentOf(folder / "settings.yaml"), replaced(before, "dark", "light") + "mute: on\n");
    EXPECT_EQ(file.read({}).settings, (Settings{.theme = ThemeName::Light, .mute = true}));
    EXPECT_THAT(file.read({}).warning, AllOf(mentions("newer Fogwalk"), omits("damaged")));
}

TEST(SettingsTest, write_inAnyLayout_keepsEveryOtherValue) {
    for (const std::string_view layout :
         {R"({"glyphs": "words", "theme": "dark", "later": {"a": "b c"}})",
          "glyphs: words\r\nlater: b c\r\ntheme: dark", "theme: &t dark\nglyphs: words\nlater: [*t, b c]\n",
          "---\n  glyphs: words\n  later: |\n    b c\n...\n", "glyphs: words\ntheme: dark\n---\nlater: b c\n",
          "\xEF\xBB\xBFtheme:\n  dark\nglyphs: words\nlater: b c\n"}) {
        const TempFolder folder;
        folder.write("settings.yaml", layout);
        SettingsFile(folder.path()).write(*Setting::called("theme"), 1);
        const SettingsFile::Content content = SettingsFile(folder.path()).read({});
        EXPECT_EQ(content.settings, (Settings{.glyphs = GlyphMode::Words, .theme = ThemeName::Light})) << layout;
        EXPECT_THAT(content.warning, AllOf(mentions("unknown key `later`"), omits("damaged"))) << layout;
        EXPECT_THAT(contentOf(folder / "settings.yaml"), mentions("b c")) << layout;
    }
}

TEST(SettingsTest, write_inAFileOfComments_keepsThem) {
    const TempFolder folder;
    folder.write("settings.yaml", "# glyphs: words");
    SettingsFile(folder.path()).write(*Setting::called("theme"), 1);
    EXPECT_EQ(contentOf(folder / "settings.yaml"), "# glyphs: words\nformat: 1\ntheme: light\n");
}

TEST(SettingsTest, write_ofDifferentSettingsAtOnce_losesNone) {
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
