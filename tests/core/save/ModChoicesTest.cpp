#include "core/save/ModChoices.hpp"

#include "core/base/platform/Files.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/TempFolder.hpp"

namespace fogwalk {
namespace {

TEST(ModChoicesTest, choose_inTwoCopies_keepsTheChangesOfBoth) {
    const TempFolder folder;
    folder.write("mods.yaml", "format: 1\nworlds:\n  \"house\": [\"old\"]\n");
    ModChoices one(folder.path());
    ModChoices two(folder.path());
    one.choose("house", "house", "frost", true);
    one.choose("house", "house", "old", false);
    two.choose("house", "house", "yard", true);
    two.choose("arena", "arena", "wayfarer", true);
    one.choose("house", "house", "smoke", true);
    EXPECT_THAT(ModChoices(folder.path()).chosenFor("house", "house"), ElementsAre("frost", "smoke", "yard"));
    EXPECT_THAT(ModChoices(folder.path()).chosenFor("arena", "arena"), ElementsAre("wayfarer"));
}

TEST(ModChoicesTest, choose_inAFileWithMoreInIt_changesOnlyThatWorldsLine) {
    const TempFolder folder;
    const std::string before =
        "format: 7\nworlds:\n  house:\n  - a\n  - {id: b, order: 2}\n\n  # Mine.\n  keep: [c]\norder: [a]\n";
    folder.write("mods.yaml", before);
    ModChoices(folder.path()).choose("house", "house", "d", true);
    EXPECT_EQ(contentOf(folder / "mods.yaml"),
              replaced(before, "\n  - a\n  - {id: b, order: 2}", " [a, {id: b, order: 2}, d]"));
}

TEST(ModChoicesTest, choose_inAFileOfAnotherShape_saysSoAndLeavesIt) {
    const TempFolder folder;
    folder.write("mods.yaml", "format: 2\nworlds: [{id: house}]\n");
    ModChoices choices(folder.path());
    EXPECT_THAT(messageOf<FileError>([&] { choices.choose("house", "house", "a", true); }), mentions("`worlds`"));
    EXPECT_EQ(contentOf(folder / "mods.yaml"), "format: 2\nworlds: [{id: house}]\n");
    EXPECT_THAT(choices.chosenFor("house", "house"), ElementsAre("a"));
}

TEST(ModChoicesTest, chosenFor_worldsThatSharedAnId_startsFromTheSharedChoicesAndThenParts) {
    const TempFolder folder;
    folder.write("mods.yaml", "worlds: {unnamed: [a]}");
    ModChoices(folder.path()).choose("unnamed_1", "unnamed", "a", false);
    EXPECT_THAT(ModChoices(folder.path()).chosenFor("unnamed_1", "unnamed"), IsEmpty());
    EXPECT_THAT(ModChoices(folder.path()).chosenFor("unnamed_2", "unnamed"), ElementsAre("a"));
}

} // namespace
} // namespace fogwalk
