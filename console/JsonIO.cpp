#include "console/JsonIO.hpp"

#include "console/JobRunner.hpp"
#include "console/Terminal.hpp"

#include <nlohmann/json.hpp>

namespace fogwalk {

void JsonIO::runJob(const std::function<void()>& work, const std::function<void()>& finish) {
    runUntilStopped(work, cancelJob_);
    finish();
}

void JsonIO::warn(std::string_view message) {
    Terminal(platform::STANDARD_ERROR).write(std::string(message) + "\n");
}

std::string JsonIO::takeLine(Status status, const Summary& summary,
                             const std::optional<std::vector<std::string>>& actions) {
    using Json = nlohmann::ordered_json;
    Json line{{"status", STATUSES[status]},
              {"turn", summary.turn},
              {"screen", SCREEN_KINDS[summary.screen]},
              {"room", summary.room},
              {"inventory", summary.inventory},
              {"score", summary.score},
              {"ending", summary.ending.empty() ? Json() : Json(summary.ending)},
              {"won", summary.won},
              {"text", takeOutput()}};
    if (!summary.statusLine.empty())
        line["statusLine"] = summary.statusLine;
    if (!summary.role.empty()) {
        Json resources = Json::object();
        for (const auto& [id, amount] : summary.resources)
            resources[id] = amount;
        line.update({{"counts", summary.counts},
                     {"money", summary.money},
                     {"class", summary.role},
                     {"level", summary.level},
                     {"resources", resources},
                     {"foes", summary.foes}});
    }
    if (actions)
        line["actions"] = *actions;
    return line.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace fogwalk
