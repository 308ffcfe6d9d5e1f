#include "core/authoring/Check.hpp"
#include "core/authoring/Proof.hpp"
#include "core/authoring/WorldTests.hpp"
#include "core/base/Algorithms.hpp"
#include "tests/support/Fixtures.hpp"

#include <gmock/gmock.h>

namespace fogwalk {
namespace {

/// The folders in `parent` that hold a world, and not a pack or a mod.
std::vector<std::filesystem::path> worldsIn(const std::filesystem::path& parent) {
    std::vector<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::directory_iterator(parent))
        if (exists(entry.path() / "world.yaml"))
            paths.push_back(entry.path());
    std::ranges::sort(paths);
    return paths;
}

std::string folderName(const testing::TestParamInfo<std::filesystem::path>& test) {
    return test.param.filename().string();
}

class TranscriptsTest : public testing::TestWithParam<std::filesystem::path> {};

TEST_P(TranscriptsTest, replay_givesTheRecordedAnswers) {
    const TestReport report = testWorld(GetParam().string(), {}, false);
    EXPECT_FALSE(report.tests.empty());
    for (const TestReport::Test& test : report.tests) {
        EXPECT_EQ(test.error, "");
        for (const ReplayResult::Difference& difference : test.differences)
            ADD_FAILURE_AT(test.path.string().c_str(), static_cast<int>(difference.line)) << differenceText(difference);
    }
}

INSTANTIATE_TEST_SUITE_P(Fixtures, TranscriptsTest, testing::ValuesIn(worldsIn(fixturePath("worlds"))), folderName);
INSTANTIATE_TEST_SUITE_P(Bundled, TranscriptsTest, testing::ValuesIn(worldsIn(sourceFolder() / "worlds")), folderName);

TEST(GameTranscriptsTest, together_showEveryEndingAndNineTextsInTen) {
    const TestReport report = testWorld("", {}, false);
    EXPECT_LE(report.unshown.size() * 10, report.texts);
    std::string all;
    for (const TestReport::Test& test : report.tests)
        all += contentOf(test.path);
    for (const EndingId ending : report.load.world->endings)
        EXPECT_THAT(all, testing::HasSubstr("\n*** " + report.load.world->endings[ending].title + " ***\n"));
}

class BundledWorldsTest : public testing::TestWithParam<std::filesystem::path> {};

TEST_P(BundledWorldsTest, check_findsNoErrorOrWarning) {
    EXPECT_EQ(diagnosticsAsText(checkWorld(GetParam().string(), {}, false).diagnostics, Severity::Warning), "");
}

TEST(ClassicsTest, solve_findsAWin) {
    const solver::Verdict verdict = prove(worldAt("classics"), [](std::size_t steps) { return steps < 15'000'000; });
    EXPECT_EQ(verdict.winnable, true);
}

/// The bundled worlds that are meant to be fair. The old puzzles of `classics` have their old dead ends.
std::vector<std::filesystem::path> fairWorlds() {
    std::vector<std::filesystem::path> worlds = worldsIn(sourceFolder() / "worlds");
    std::erase(worlds, sourceFolder() / "worlds" / "classics");
    return worlds;
}

class FairWorldsTest : public testing::TestWithParam<std::filesystem::path> {};

TEST_P(FairWorldsTest, solve_reachesEveryEndingAndNoDeadEnd) {
    const solver::Verdict verdict = prove(worldAt(GetParam()));
    EXPECT_EQ(verdict.winnable, true);
    EXPECT_TRUE(verdict.complete);
    EXPECT_THAT(verdict.gaps, testing::IsEmpty());
    EXPECT_THAT(mapped(verdict.deadEnds, &solver::Verdict::DeadEnd::reason), testing::IsEmpty());
    EXPECT_THAT(verdict.unreachable.endings, testing::IsEmpty());
    EXPECT_THAT(verdict.unreachable.rooms, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(All, FairWorldsTest, testing::ValuesIn(fairWorlds()), folderName);
INSTANTIATE_TEST_SUITE_P(All, BundledWorldsTest, testing::ValuesIn(worldsIn(sourceFolder() / "worlds")), folderName);

} // namespace
} // namespace fogwalk
