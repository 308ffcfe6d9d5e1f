#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <clocale>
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

/// Stands in for the named C++ locale, as glibc leaks memory when it makes one from LOCPATH.
class GermanNumbers final : public std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

TEST(LocaleTest, output_inGerman_isTheSame) {
    const std::string usual = gameWithNumbers();
    EXPECT_THAT(usual, mentions("Taken.", "Loaded", "1234567"));

    ::setenv("LOCPATH", std::filesystem::read_symlink("/proc/self/exe").parent_path().c_str(), 1);
    const std::locale before = std::locale::global(std::locale(std::locale(), new GermanNumbers));
    ASSERT_TRUE(std::setlocale(LC_ALL, "de_DE.UTF-8"));
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
    EXPECT_EQ(gameWithNumbers(), usual);
    std::locale::global(before);
}

} // namespace
} // namespace fogwalk
