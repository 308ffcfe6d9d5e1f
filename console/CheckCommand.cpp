#include "console/Commands.hpp"
#include "console/Terminal.hpp"
#include "core/authoring/Check.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace fogwalk {
namespace {

std::string reportAsJson(const LoadResult& result) {
    using Json = nlohmann::ordered_json;
    Json diagnostics = Json::array();
    for (const Diagnostic& diagnostic : result.diagnostics)
        diagnostics.push_back({{"severity", SEVERITIES[diagnostic.severity]},
                               {"file", diagnostic.file},
                               {"line", diagnostic.line},
                               {"column", diagnostic.column},
                               {"message", diagnostic.message},
                               {"path", diagnostic.path},
                               {"keys", diagnostic.keys}});
    const EntryCounts& counts = result.counts;
    const Json report{{"diagnostics", std::move(diagnostics)},
                      {"counts",
                       {{"rooms", counts.rooms},
                        {"items", counts.items},
                        {"npcs", counts.npcs},
                        {"quests", counts.quests},
                        {"endings", counts.endings}}}};
    return report.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string summaryOf(const LoadResult& result) {
    const auto found = [&](Severity severity) {
        return counted(
            static_cast<std::size_t>(std::ranges::count(result.diagnostics, severity, &Diagnostic::severity)),
            SEVERITIES[severity]);
    };
    const EntryCounts& counts = result.counts;
    return fmt::format("{}, {}, {}, {} and {}. Found {}, {} and {}.\n", counted(counts.rooms, "room"),
                       counted(counts.items, "item"), counted(counts.npcs, "NPC"), counted(counts.quests, "quest"),
                       counted(counts.endings, "ending"), found(Severity::Error), found(Severity::Warning),
                       found(Severity::Note));
}

} // namespace

int check(const PlayArguments& arguments, bool json, bool scenery) {
    const LoadResult result = checkWorld(arguments.world, arguments.loadOptions(), scenery);
    if (!json)
        Terminal(platform::STANDARD_ERROR).write(diagnosticsAsText(result.diagnostics, Severity::Note));
    Terminal().write(json ? reportAsJson(result) : summaryOf(result));
    return result.world ? EXIT_SUCCESS : EXIT_FAULT;
}

std::shared_ptr<const World> loadOrReport(const PlayArguments& arguments) {
    const LoadResult result = loadWorld(arguments.world, arguments.loadOptions());
    Terminal(platform::STANDARD_ERROR).write(diagnosticsAsText(result.diagnostics, Severity::Warning));
    return result.world;
}

} // namespace fogwalk
