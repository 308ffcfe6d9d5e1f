#include "console/Commands.hpp"
#include "console/Terminal.hpp"
#include "core/authoring/WorldTests.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

/// After the first few differences, the rest mostly follow from them.
constexpr std::size_t MOST_DIFFERENCES = 5;
constexpr int EXCERPT_COLUMNS = 60;

std::string coverageText(const TestReport& report) {
    std::string text = report.unshown.empty() ? "" : "No transcript shows:\n";
    for (const auto& [place, literals] : report.unshown) {
        std::string words = join(literals, " ... ");
        std::ranges::replace(words, '\n', ' ');
        text += fmt::format("  {}: {}\n", place, fitting(words, EXCERPT_COLUMNS));
    }
    const std::size_t shown = report.texts - report.unshown.size();
    return text + fmt::format("The transcripts show {} of {} ({}%).\n", shown, counted(report.texts, "text"),
                              report.texts == 0 ? 100 : shown * 100 / report.texts);
}

std::string failureText(const TestReport::Test& test) {
    std::string text;
    const std::size_t told = std::min(test.differences.size(), MOST_DIFFERENCES);
    for (const ReplayResult::Difference& difference : std::span(test.differences).first(told))
        text += fmt::format("{}:{}: {}\n{}", utf8Of(test.path), difference.line,
                            difference.input.empty() ? "the start of the game" : difference.input,
                            differenceText(difference));
    if (told < test.differences.size())
        text += fmt::format("  and {} in this file\n", counted(test.differences.size() - told, "later difference"));
    return text;
}

} // namespace

int runTests(const PlayArguments& arguments, bool update) {
    const TestReport report = testWorld(arguments.world, arguments.loadOptions(), update);
    Terminal(platform::STANDARD_ERROR).write(diagnosticsAsText(report.load.diagnostics, Severity::Warning));
    if (!report.load.world)
        return EXIT_FAULT;
    std::string text = report.tests.empty()
                           ? fmt::format("There is no transcript in {}. Type transcript in play to record one.\n",
                                         utf8Of(report.folder))
                           : coverageText(report);
    for (const std::filesystem::path& path : report.skipped)
        text += fmt::format(
            "Skipped {}: it is a README, or has no command. A command is a line that starts with `>`.\n", utf8Of(path));
    std::size_t failed = 0;
    bool differs = false;
    for (const TestReport::Test& test : report.tests) {
        if (!test.error.empty())
            Terminal(platform::STANDARD_ERROR).write(test.error + "\n");
        else if (update && !test.differences.empty())
            text += fmt::format("Updated {} in {}\n", counted(test.differences.size(), "answer"), utf8Of(test.path));
        else
            text += failureText(test);
        differs |= !update && !test.differences.empty();
        failed += !test.error.empty() || (!update && !test.differences.empty()) ? 1 : 0;
    }
    if (differs)
        text +=
            "A line after - is recorded, and one after + is what the game says now. If that is right, add --update.\n";
    Terminal().write(text + fmt::format("{} passed, {} failed\n", report.tests.size() - failed, failed));
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAULT;
}

} // namespace fogwalk
