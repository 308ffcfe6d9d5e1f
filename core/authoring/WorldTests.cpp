#include "core/authoring/WorldTests.hpp"

#include "core/archive/Archive.hpp"
#include "core/authoring/Script.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/loader/SourceMap.hpp"
#include "core/loader/packs/PackFiles.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/format.h>

#include <tuple>
#include <utility>

namespace fogwalk {
namespace {

constexpr std::size_t LARGEST_TRANSCRIPT = std::size_t{256} << 20;

/// Each text once, though an alias or a shared table has it read several times.
std::vector<TestReport::Prose> textsIn(std::vector<SourceMap::Prose> prose) {
    const auto placeOf = [](const SourceMap::Prose& text) {
        return std::tie(text.where.file->path(), text.where.line, text.where.column);
    };
    std::ranges::sort(prose, {}, placeOf);
    prose.erase(std::ranges::unique(prose, {}, placeOf).begin(), prose.end());
    return mapped(prose, [](const SourceMap::Prose& text) {
        return TestReport::Prose{fmt::format("{}:{}:{}", text.where.file->path(), text.where.line, text.where.column),
                                 text.literals};
    });
}

/// Whether the `text` at `path` has a command, or else begins a game as a recording does. A README may quote both.
bool isTranscript(const std::filesystem::path& path, std::string_view text) {
    const std::vector<Exchange> script = readScript(text);
    const auto isCommand = [](const Exchange& exchange) { return exchange.kind != Exchange::Kind::Opening; };
    const auto isSeed = [](std::string_view line) { return line.starts_with("seed "); };
    return fold(utf8Of(path.stem())) != "readme" &&
           (std::ranges::any_of(script, isCommand) || std::ranges::any_of(script.front().preamble, isSeed));
}

/// Runs `test`, and gives all that the game said; nothing if the file is no transcript.
std::optional<std::string> runTest(const std::shared_ptr<const World>& world, TestReport::Test& test, bool update) {
    try {
        const std::string text = readFileOrEntry(test.path, LARGEST_TRANSCRIPT);
        if (!isTranscript(test.path, text))
            return std::nullopt;
        ReplayResult replayed = replay(world, text);
        test.differences = std::move(replayed.differences);
        if (update && !test.differences.empty()) {
            if (!is_regular_file(test.path))
                throw FileError("update", test.path, "it is packed; update the world's folder, and pack that again");
            writeAtomically(test.path, replayed.updated);
        }
        return std::move(replayed.shown);
    } catch (const ScriptError& error) {
        test.error = fmt::format("{}:{}:1: error: {}", utf8Of(test.path), error.line, error.what());
    } catch (const FileError& error) {
        test.error = fmt::format("{}:1:1: error: {}", utf8Of(test.path), error.what());
    }
    return "";
}

} // namespace

TestReport testWorld(std::string_view world, LoadOptions options, bool update) {
    TestReport report;
    options.inspect = [&](const World& /*world*/, const SourceMap& sourceMap, yaml::Diagnostics& /*diagnostics*/) {
        report.unshown = textsIn(sourceMap.prose());
    };
    report.load = loadWorld(world, options);
    if (!report.load.world)
        return report;
    const std::filesystem::path& path = report.load.path;
    const std::filesystem::path root = is_directory(path) || isArchive(path) ? path : path.parent_path();
    report.folder = root / "tests";
    report.texts = report.unshown.size();
    for (const std::string& name : transcriptsOfPack(root)) {
        const std::filesystem::path transcript = root / pathFrom(name);
        TestReport::Test test{transcript};
        const std::optional<std::string> shown = runTest(report.load.world, test, update);
        if (!shown) {
            report.skipped.push_back(transcript);
            continue;
        }
        report.tests.push_back(std::move(test));
        std::erase_if(report.unshown, [&](const TestReport::Prose& text) {
            return std::ranges::all_of(
                text.literals, [&](const std::string& words) { return shown->find(words) != std::string::npos; });
        });
    }
    return report;
}

} // namespace fogwalk
