#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <cstdlib>
#include <locale>

namespace fogwalk {
namespace {

/// What a game with large numbers, capitals and dice says, through a save and a load.
std::string gameWithNumbers() {
    const TempFolder home;
    Play play(
        "id: w\nstartRoom: a\nrooms: {a: {items: [i]}}\nitems: {i: {name: ÉPÉE IVOIRE}}\nrules: {r: {when: {verb: "
        "pray}, do: {if: {chance: 50}, then: {score: 1234567}, else: {score: -1000}}}}",
        Play::newGame(home.asUserFolders()));
    std::string text;
    for (const std::string_view line : {"TAKE épée ivoire", "pray 9 times", "save s", "load s", "score"})
        text += play(line);
    return text;
}

TEST(LocaleTest, output_inGerman_isTheSame) {
    const std::string usual = gameWithNumbers();
    EXPECT_THAT(usual, mentions("Taken.", "Loaded", "1234567"));

    ::setenv("LOCPATH", std::filesystem::read_symlink("/proc/self/exe").parent_path().c_str(), 1);
    const std::locale before = std::locale::global(std::locale("de_DE.UTF-8"));
    EXPECT_EQ(std::use_facet<std::numpunct<char>>(std::locale()).decimal_point(), ',');
    EXPECT_EQ(gameWithNumbers(), usual);
    std::locale::global(before);
}

} // namespace
} // namespace fogwalk
