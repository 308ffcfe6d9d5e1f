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

using Json = nlohmann::ordered_json;

/// `entry` with what its `script` needs beyond a new game under `--story --seed 1`.
Json withSetUp(const World& world, Json entry, const solver::Verdict::Script& script) {
    if (script.seed != 1)
        entry["seed"] = script.seed;
    if (script.character.role)
        entry["class"] = world.classes[script.character.role].id;
    for (const AttributeId attribute :
         script.character.points.empty() ? IdRange<AttributeId>{0} : IdRange<AttributeId>{world.attributes.size()})
        if (world.attributes[attribute].trainable)
            entry["points"][world.attributes[attribute].id] = script.character.points[attribute.index()];
    return entry;
}

/// The lines of `script` as a paragraph of the report, after what they need.
std::string scriptText(const World& world, const solver::Verdict::Script& script) {
    std::vector<std::string> needs;
    if (script.seed != 1)
        needs.push_back(fmt::format("--seed {}", script.seed));
    if (script.character.role)
        needs.push_back("--class " + world.classes[script.character.role].id);
    for (std::size_t index = 0; index < script.character.points.size(); ++index)
        if (const Attribute& attribute = world.attributes[AttributeId(index)]; attribute.trainable)
            needs.push_back(fmt::format("{} +{}", attribute.name, script.character.points[index]));
    return (needs.empty() ? "" : fmt::format("  With {}\n", join(needs, ", "))) +
           (script.lines.empty() ? "" : fmt::format("  {}\n", join(script.lines, ". ")));
}

std::string verdictAsJson(const World& world, const solver::Verdict& verdict) {
    const solver::Verdict::Unreachable& lost = verdict.unreachable;
    const auto deadEndAsJson = [&](const solver::Verdict::DeadEnd& end) {
        Json entry{{"commands", end.script.lines}, {"reason", end.reason}};
        if (!end.things.empty())
            entry["things"] = end.things;
        if (!end.id.empty())
            entry["id"] = end.id;
        return withSetUp(world, std::move(entry), end.script);
    };
    const Json report{
        {"winnable", verdict.winnable ? Json(*verdict.winnable) : Json()},
        {"complete", verdict.complete},
        {"walkthrough", verdict.winnable == true ? verdict.routes.front().script.lines : std::vector<std::string>()},
        {"deadEnds", mapped(verdict.deadEnds, deadEndAsJson)},
        {"intendedDeadEnds", mapped(verdict.intended, deadEndAsJson)},
        {"assumes", verdict.assumes},
        {"endings", mapped(verdict.routes,
                           [&](const solver::Verdict::Route& route) {
                               return withSetUp(world,
                                                {{"id", world.endings[route.ending].id},
                                                 {"win", world.endings[route.ending].wins},
                                                 {"walkthrough", route.script.lines}},
                                                route.script);
                           })},
        {"unreachable",
         {{"rooms", lost.rooms}, {"items", lost.items}, {"quests", lost.quests}, {"endings", lost.endings}}},
        {"gaps", verdict.gaps},
        {"situations", verdict.situations < LARGEST_EXACT ? Json(static_cast<std::uint64_t>(verdict.situations))
                                                          : Json(verdict.situations)}};
    return report.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

bool hasWinningEnding(const World& world) {
    return contains(mapped(world.endings, [&](EndingId id) { return world.endings[id].wins; }), true);
}

std::string summaryOf(const World& world, const solver::Verdict& verdict) {
    if (!hasWinningEnding(world))
        return "The world has no ending yet that counts as a win. Give one `win: true`.";
    const std::string covered = countText(verdict.situations) + " situations";
    if (!verdict.winnable)
        return fmt::format("Undecided, after {}.", covered);
    if (!*verdict.winnable)
        return fmt::format("The world cannot be won, in any of its {}.", covered);
    if (!verdict.complete && verdict.deadEnds.empty())
        return fmt::format("The world can be won. Its dead ends are undecided, after {}.", covered);
    const std::string_view none = verdict.intended.empty() ? "no dead end" : "only intended dead ends";
    return fmt::format("The world can be won, with {}{} among its {}.", verdict.complete ? "" : "at least ",
                       verdict.deadEnds.empty() ? none : counted(verdict.deadEnds.size(), "dead end"), covered);
}

std::string verdictAsText(const World& world, const solver::Verdict& verdict) {
    std::string text;
    for (const auto& [ending, script] : verdict.routes)
        text +=
            fmt::format("{} `{}`, in {}:\n{}", world.endings[ending].wins ? "Winning ending" : "Ending",
                        world.endings[ending].id, counted(script.lines.size(), "command"), scriptText(world, script));
    for (const solver::Verdict::DeadEnd& end :
         std::span(verdict.deadEnds).first(hasWinningEnding(world) ? verdict.deadEnds.size() : 0))
        text += fmt::format("Dead end: {}\n{}{}", end.reason, scriptText(world, end.script),
                            end.things.empty() ? "" : "  With `essential: true`, the player keeps a thing.\n");
    for (const solver::Verdict::DeadEnd& end : verdict.intended)
        text += fmt::format("Intended dead end `{}`: {}\n{}", end.id, end.reason, scriptText(world, end.script));
    const solver::Verdict::Unreachable& lost = verdict.unreachable;
    for (const auto& [what, ids] :
         {std::pair("Rooms never entered", &lost.rooms), std::pair("Items never at hand", &lost.items),
          std::pair("Quests never finished", &lost.quests), std::pair("Endings never reached", &lost.endings)})
        if (!ids->empty())
            text += fmt::format("{}: {}\n", what, join(*ids, ", "));
    for (const std::string& assumption : verdict.assumes)
        text += fmt::format("Assumes: {}\n", assumption);
    for (const std::string& gap : verdict.gaps)
        text += fmt::format("Not shown: {}\n", gap);
    return text + summaryOf(world, verdict) + "\n";
}

solver::Verdict proveWithin(const std::shared_ptr<const World>& world, double seconds) {
    ProgressBar bar("Solving");
    const auto start = std::chrono::steady_clock::now();
    const auto mayGoOn = [&](std::size_t /*steps*/) {
        const double spent = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (spent > 1)
            bar.show(std::min(spent / seconds, 1.0));
        return spent < seconds;
    };
    return prove(world, mayGoOn,
                 seconds > ConsoleArguments().timeLimit ? solver::Patience::Unlimited : solver::Patience::Usual);
}

} // namespace

int printVerdict(const PlayArguments& arguments, double seconds, bool json) {
    const std::shared_ptr<const World> world = loadOrReport(arguments);
    if (!world)
        return EXIT_FAULT;
    const solver::Verdict verdict = proveWithin(world, seconds);
    Terminal().write(json ? verdictAsJson(*world, verdict) : verdictAsText(*world, verdict));
    if (verdict.winnable == false || !verdict.deadEnds.empty())
        return EXIT_FAULT;
    return verdict.winnable && verdict.complete ? EXIT_SUCCESS : EXIT_UNDECIDED;
}

} // namespace fogwalk
