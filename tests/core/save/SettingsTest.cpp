#include "core/save/Settings.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/TempFolder.hpp"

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

} // namespace
} // namespace fogwalk
