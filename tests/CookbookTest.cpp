#include "core/authoring/Check.hpp"
#include "core/authoring/Replay.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Manual.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

// A transcript on the page leaves out the start of the game, which is all that may differ.
TEST(CookbookTest, recipes_haveNoWarningAndPlayAsShown) {
    const TempFolder home;
    const std::vector<Example> examples = examplesOn("cookbook.md");
    ASSERT_GE(examples.size(), 24U);
    for (std::size_t i = 0; i < examples.size(); i += 2) {
        const LoadResult checked = checkWorld(home.write("recipe.yaml", examples[i].text).string(), {}, false);
        ASSERT_EQ(diagnosticsAsText(checked.diagnostics, Severity::Warning), "");
        ASSERT_EQ(examples.at(i + 1).kind, "transcript");
        for (const ReplayResult::Difference& difference : replay(checked.world, examples[i + 1].text).differences)
            EXPECT_EQ(difference.input, "") << differenceText(difference);
    }
}

} // namespace
} // namespace fogwalk
