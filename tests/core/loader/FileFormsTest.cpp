#include "core/text/Unicode.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <fmt/format.h>

// The sample world as people really save it.

namespace fogwalk {
namespace {

/// The sample world, with an accent and a curly quote.
std::string cleanHouse() {
    return replaced(replaced(contentOf(fixturePath("house.yaml")), "A sailor's chest", "A sailor’s chest"), "Wet boots",
                    "Café boots");
}

/// All that is said in a game that touches most of the world and wins.
std::string walkthroughOf(const std::shared_ptr<const World>& world) {
    Play play(world);
    std::string text = play.opening();
    for (const std::string_view line : {"take all",
                                        "x lamp",
                                        "x chest",
                                        "open it",
                                        "wear hat",
                                        "ask guard about chain",
                                        "light lantern",
                                        "d",
                                        "take all",
                                        "u",
                                        "e",
                                        "take all",
                                        "combine blade and shaft",
                                        "w",
                                        "n",
                                        "take apple",
                                        "s",
                                        "give apple to guard",
                                        "map all",
                                        "w",
                                        "w"})
        text += play(line);
    EXPECT_TRUE(play.session().summary().won);
    return text;
}

void expectLikeTheCleanFile(const std::shared_ptr<const World>& world) {
    static const std::string expected = walkthroughOf(worldFrom(cleanHouse()));
    EXPECT_EQ(walkthroughOf(world), expected);
}

/// `text` with each character in `size` bytes, as it has none beyond 16 bits.
std::string widened(std::string_view text, int size, bool bigEndian) {
    std::string bytes;
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        for (int i = 0; i < size; ++i)
            bytes += static_cast<char>(character >> (8 * (bigEndian ? size - 1 - i : i)));
    }
    return bytes;
}

TEST(FileFormsTest, unicodeEncodings_withOrWithoutAMark_loadTheSame) {
    const std::string marked = "\uFEFF" + cleanHouse();
    expectLikeTheCleanFile(worldFrom(marked));
    for (const bool bigEndian : {false, true}) {
        expectLikeTheCleanFile(worldFrom(widened(marked, 2, bigEndian)));
        expectLikeTheCleanFile(worldFrom(widened(cleanHouse(), 2, bigEndian)));
        expectLikeTheCleanFile(worldFrom(widened(marked, 4, bigEndian)));
    }
}

TEST(FileFormsTest, otherEncoding_isAnErrorAtItsFirstLine) {
    const std::string western = replaced(replaced(replaced(cleanHouse(), "é", "\xE9"), "’", "\x92"), "¤", "\xA4");
    EXPECT_THAT(faultsIn(western), StartsWith("14:21: error: this is not UTF-8; save the file as UTF-8"));
    EXPECT_FALSE(loadWorldFromText(western, "house.yaml").world);
    EXPECT_EQ(faultsIn("startRoom: a\nrooms:\n  a: {}\n# \xC7\xE0\xEB\n"),
              "4:3: error: this is not UTF-8; save the file as UTF-8\n");
}

TEST(FileFormsTest, faultInUtf16_hasItsLineAndIsNeverPassedOver) {
    const auto faultsInWide = [](std::string_view room) {
        return faultsIn(widened(fmt::format("\uFEFFstartRoom: a\r\nrooms:\r\n  a:\r\n    {}\r\n", room), 2, false));
    };
    EXPECT_THAT(faultsInWide("exits: {n: b}"), StartsWith("4:16: error: there is no room `b`"));
    EXPECT_THAT(faultsInWide("name: \"Hall\r\n    dark: true"),
                StartsWith("4:11: error: the quote that opens here is never closed"));
    EXPECT_THAT(faultsInWide("{name: Long, cold}"), mentions("4:18:", "the comma ended the text"));
    EXPECT_THAT(faultsInWide("name: a: b"), mentions("4:12: error:", "save the file as UTF-8"));
    EXPECT_EQ(faultsInWide("name: \"Hall\""), "");
}

TEST(FileFormsTest, lineEndsAndDocumentMarks_changeNothing) {
    for (const std::string_view end : {"\r\n", "\r", " \t\n", "\n\t\n"})
        expectLikeTheCleanFile(worldFrom(replaced(cleanHouse(), "\n", end)));
    expectLikeTheCleanFile(worldFrom("```yaml\n" + replaced(cleanHouse(), "\n  hall", "\n\u00A0\u00A0hall") + "```"));
    expectLikeTheCleanFile(worldFrom("%YAML 1.1\n---\n" + cleanHouse() + "...\n"));
    expectLikeTheCleanFile(worldFrom(replaced(cleanHouse(), "\nitems:\n", "\n---\nitems:\n") + "---\n"));
}

TEST(FileFormsTest, otherSpellingsOfAValue_changeNothing) {
    std::string yaml = cleanHouse();
    for (const auto& [from, to] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"dark: true", "dark: YES"},
             {"light: true", "light: On"},
             {"wearable: true", "wearable: True, edible: no, fixed: OFF"},
             {"initialState: off", "initialState: Off"},
             {"north: kitchen", "N: kitchen"},
             {"down: cellar", "Down: cellar"},
             {"items: [apple]", "items: apple"},
             {"aliases: [lantern]", "aliases: lantern"},
             {"score: 5", "score: 005"}})
        yaml = replaced(yaml, from, to);
    expectLikeTheCleanFile(worldFrom(yaml));
}

TEST(FileFormsTest, anchorsAndMerges_areWrittenOut) {
    std::string yaml = "x-furniture: &heavy {fixed: true, description: Overridden.}\n" + cleanHouse();
    yaml = replaced(yaml, "pine., fixed: true,", "pine., <<: *heavy,");
    yaml = replaced(yaml, "    fixed: true\n", "    <<: [*heavy]\n");
    yaml = replaced(replaced(yaml, "if: {flag: gate_open}", "if: &open {flag: gate_open}"), "until: {flag: gate_open}",
                    "until: *open");
    expectLikeTheCleanFile(worldFrom(yaml));
}

TEST(FileFormsTest, folder_withSpacesAccentsBackupsAndHiddenFiles_loadsTheSame) {
    const TempFolder home;
    const std::string yaml = cleanHouse();
    const std::size_t half = yaml.find("\nitems:\n");
    home.write("Mon été/a world.yaml", yaml.substr(0, half));
    home.write("Mon été/sous dossier/THINGS.YML", yaml.substr(half));
    for (const std::string name : {"a world.yaml~", "a world.yaml.bak", "a world.bak.yaml", ".a world.yaml.swp",
                                   "._a world.yaml", "#a world.yaml#", "~$world.yaml", ".git/x.yaml", "tests/x.yaml"})
        home.write("Mon été/" + name, "[ not yaml");
    expectLikeTheCleanFile(worldAt(home / "Mon été"));
}

TEST(FileFormsTest, folder_withOneIdInTwoFiles_namesBothPlaces) {
    const TempFolder home;
    home.write("a.yaml", "startRoom: hall\nrooms:\n  hall: {}");
    home.write("b.yaml", "\nrooms: {hall: {}}");
    EXPECT_THAT(diagnosticsAsText(loadWorld(home.path().string()).diagnostics, Severity::Error),
                mentions("b.yaml:2:9: error: `hall` is given twice", "a.yaml:3:3"));
}

#ifndef _WIN32

TEST(FileFormsTest, folder_withALinkThatLeadsOut_isRefusedUnread) {
    const TempFolder home;
    home.write("w/a.yaml", "startRoom: hall\nrooms: {hall: {}}");
    std::filesystem::create_symlink(home.write("private.yaml", "password: hunter2"), home / "w/b.yaml");
    EXPECT_THAT(diagnosticsAsText(loadWorld((home / "w").string()).diagnostics, Severity::Error),
                AllOf(mentions("leads out of the world's folder"), omits("hunter2")));
}

#endif

} // namespace
} // namespace fogwalk
