#include "core/authoring/Replay.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Manual.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

// A transcript on the page leaves out the start of the game, which is all that may differ.
void expectReplay(const TempFolder& home, const Example& example) {
    for (const ReplayResult::Difference& difference : replay(worldAt(home / "orchard"), example.text).differences)
        EXPECT_EQ(difference.input, "") << differenceText(difference);
}

TEST(TutorialTest, examples_runAsShownAndBuildTheTutorialWorld) {
    const TempFolder home;
    std::map<std::string, int> kinds;
    for (const Example& example : examplesOn("tutorial.md")) {
        ++kinds[example.kind];
        if (!example.file.empty())
            home.write("orchard/" + example.file, example.text);
        else if (example.kind == "console")
            expectToRun(home, example);
        else
            expectReplay(home, example);
    }
    EXPECT_EQ(kinds["console"], 4);
    EXPECT_EQ(kinds["transcript"], 2);
    ASSERT_THAT(home.files(), SizeIs(6));
    for (const std::string& file : home.files())
        EXPECT_EQ(contentOf(home / file), contentOf(sourceFolder() / "worlds" / replaced(file, "orchard", "tutorial")));
}

} // namespace
} // namespace fogwalk
