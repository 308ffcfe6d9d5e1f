#include "console/Commands.hpp"
#include "console/ProgressBar.hpp"
#include "core/authoring/Proof.hpp"
#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>

namespace fogwalk {
namespace {

constexpr int EXIT_UNDECIDED = 3;

/// Up to here, a count of situations is exact.
constexpr double LARGEST_EXACT = 9e15;

std::string countText(double count) {
    std::string digits = count < LARGEST_EXACT ? fmt::format("{:.0f}", count) : fmt::format("{:.2g}", count);
    for (std::size_t end = digits.size(); count < LARGEST_EXACT && end > 3; end -= 3)
        digits.insert(end - 3, ",");
    return digits;
}

std::string verdictAsJson(const World& world, const Verdict& verdict) {
    using Json = nlohmann::ordered_json;
    const Verdict::Unreachable& lost = verdict.unreachable;
    const Json report{
        {"winnable", verdict.winnable ? Json(*verdict.winnable) : Json()},
        {"complete", verdict.complete},
        {"walkthrough", verdict.winnable == true ? verdict.routes.front().lines : std::vector<std::string>()},
        {"deadEnds", mapped(verdict.deadEnds,
                            [](const Verdict::DeadEnd& end) {
                                return Json{{"commands", end.lines}, {"reason", end.reason}};
                            })},
        {"assumes", verdict.assumes},
        {"endings", mapped(verdict.routes,
                           [&](const Verdict::Route& route) {
                               return Json{{"id", world.endings[route.ending].id},
                                           {"win", world.endings[route.ending].wins},
                                           {"walkthrough", route.lines}};
                           })},
        {"unreachable",
         {{"rooms", lost.rooms}, {"items", lost.items}, {"quests", lost.quests}, {"endings", lost.endings}}},
        {"gaps", verdict.gaps},
        {"situations", verdict.situations < LARGEST_EXACT ? Json(static_cast<std::uint64_t>(verdict.situations))
                                                          : Json(verdict.situations)}};
    return report.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string summaryOf(const Verdict& verdict) {
    const std::string covered = countText(verdict.situations) + " situations";
    if (!verdict.winnable)
        return fmt::format("Undecided, after {}.", covered);
    if (!*verdict.winnable)
        return fmt::format("The world cannot be won, in any of its {}.", covered);
    if (!verdict.complete)
        return fmt::format("The world can be won. Its dead ends are undecided, after {}.", covered);
    return fmt::format("The world can be won, with {} among its {}.",
                       verdict.deadEnds.empty() ? "no dead end" : counted(verdict.deadEnds.size(), "dead end"),
                       covered);
}

std::string verdictAsText(const World& world, const Verdict& verdict) {
    std::string text;
    for (const auto& [ending, lines] : verdict.routes)
        text += fmt::format("{} `{}`, in {}:\n  {}\n", world.endings[ending].wins ? "Winning ending" : "Ending",
                            world.endings[ending].id, counted(lines.size(), "command"), join(lines, ". "));
    for (const auto& [lines, reason] : verdict.deadEnds)
        text += fmt::format("Dead end: {}{}{}\n", reason, lines.empty() ? "" : "\n  ", join(lines, ". "));
    const Verdict::Unreachable& lost = verdict.unreachable;
    for (const auto& [what, ids] :
         {std::pair("Rooms never entered", &lost.rooms), std::pair("Items never at hand", &lost.items),
          std::pair("Quests never finished", &lost.quests), std::pair("Endings never reached", &lost.endings)})
        if (!ids->empty())
            text += fmt::format("{}: {}\n", what, join(*ids, ", "));
    for (const std::string& assumption : verdict.assumes)
        text += fmt::format("Assumes: {}\n", assumption);
    for (const std::string& gap : verdict.gaps)
        text += fmt::format("Not shown: {}\n", gap);
    return text + summaryOf(verdict) + "\n";
}

Verdict proveWithin(const std::shared_ptr<const World>& world, double seconds) {
    ProgressBar bar("Solving");
    const auto start = std::chrono::steady_clock::now();
    return prove(world, [&](std::size_t /*steps*/) {
        const double spent = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (spent > 1)
            bar.show(std::min(spent / seconds, 1.0));
        return spent < seconds;
    });
}

} // namespace

int printVerdict(const PlayArguments& arguments, double seconds, bool json) {
    const std::shared_ptr<const World> world = loadOrReport(arguments);
    if (!world)
        return EXIT_FAULT;
    const Verdict verdict = proveWithin(world, seconds);
    Terminal().write(json ? verdictAsJson(*world, verdict) : verdictAsText(*world, verdict));
    if (verdict.winnable == false || !verdict.deadEnds.empty())
        return EXIT_FAULT;
    return verdict.winnable && verdict.complete ? EXIT_SUCCESS : EXIT_UNDECIDED;
}

} // namespace fogwalk
