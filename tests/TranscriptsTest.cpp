#include "core/base/Files.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
namespace {

/// The transcripts of the fixture worlds and the bundled ones, each as "WORLD/tests/NAME.txt".
std::vector<std::filesystem::path> transcriptPaths() {
    std::vector<std::filesystem::path> paths;
    for (const std::filesystem::path& folder : {fixturePath("worlds"), sourceFolder() / "worlds"})
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
            if (entry.path().extension() == ".txt")
                paths.push_back(entry.path());
    std::ranges::sort(paths);
    return paths;
}

/// What the game says now to the commands in `transcript`, in the same form. Lines that start with "#" are kept.
std::string replay(const std::shared_ptr<const World>& world, std::string_view transcript) {
    Play play(world);
    std::string text = play.opening() + "\n";
    for (const std::string_view line : split(transcript, '\n')) {
        if (line.starts_with("# "))
            text.append("\n").append(line).append("\n");
        if (!line.starts_with("> "))
            continue;
        const std::string answer = play.submit(input::Line{std::string(line.substr(2))});
        text.append("\n").append(line).append("\n").append(answer).append(answer.empty() ? "" : "\n");
    }
    return text;
}

class TranscriptsTest : public testing::TestWithParam<std::filesystem::path> {};

// With FOGWALK_UPDATE set, a transcript that differs is also rewritten.
TEST_P(TranscriptsTest, replay_givesTheRecordedAnswers) {
    const std::string recorded = contentOf(GetParam());
    const std::string now = replay(worldAt(GetParam().parent_path().parent_path()), recorded);
    EXPECT_EQ(now, recorded);
    if (now != recorded && !environmentVariable("FOGWALK_UPDATE").empty())
        writeAtomically(GetParam(), now);
}

INSTANTIATE_TEST_SUITE_P(Fixtures, TranscriptsTest, testing::ValuesIn(transcriptPaths()), [](const auto& test) {
    return test.param.parent_path().parent_path().filename().string() + "_" + test.param.stem().string();
});

} // namespace
} // namespace fogwalk
