#include "core/solver/Losses.hpp"

#include "core/text/Strings.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

constexpr std::size_t MOST_THINGS_NAMED = 4;

/// All that may come about, if nothing that was once so ever stops being so.
struct Prospects {
    std::set<RoomId> rooms;
    std::vector<std::vector<std::int32_t>> values;

    Prospects(const Model& model, const Situation& from)
        : rooms{from.room}, values(mapped(from.values, [](std::int32_t value) { return std::vector{value}; })) {
        std::vector<const Step*> open = mapped(model.steps(), [](const Step& step) { return &step; });
        while (std::erase_if(open, [this](const Step* step) { return !step->leadsOn() || take(*step); }) > 0) {
        }
    }

    bool take(const Step& step) {
        const auto isPossible = [&](const Clause& clause) {
            return findIf(values[clause.fact], [&](std::int32_t value) { return clause.admits(value); });
        };
        if (!rooms.contains(step.from) || !std::ranges::all_of(step.clauses, isPossible))
            return false;
        rooms.insert(step.to);
        for (const Clause& clause : step.clauses)
            if (clause.result)
                addOnce(values[clause.fact], *clause.result);
        return true;
    }
};

/// That `fact` never comes to have `value`; empty if an author would not think in those terms.
std::string neverAgain(const Facts& facts, FactId fact, std::int32_t value, const Situation& after) {
    const auto [table, index] = facts[fact];
    const Scene scene = facts.base().scene();
    const auto thing = [&, id = ThingId(index)] { return scene.writtenId(id); };
    switch (table) {
    case Table::Flag:
        return fmt::format("nothing {} `{}`", value != 0 ? "sets" : "clears", facts.world().flags[FlagId(index)].id);
    case Table::Counter:
        return fmt::format("`{}` never comes to {}", facts.world().counters[CounterId(index)].id, value);
    case Table::Place:
        return value != valueOf(PLAYER)
                   ? ""
                   : fmt::format("`{}` {}", thing(), after.values[fact] == 0 ? "is not to be had" : "is out of reach");
    case Table::Open:
        return value != 0 ? fmt::format("nothing opens `{}`", thing()) : "";
    case Table::SwitchedOn:
        return value != 0 ? fmt::format("nothing switches on `{}`", thing()) : "";
    case Table::QuestStatus:
        return value == static_cast<std::int32_t>(QuestStatus::Done)
                   ? fmt::format("`{}` cannot be finished", facts.world().quests[QuestId(index)].id)
                   : "";
    default:
        return "";
    }
}

} // namespace

std::string describeLoss(const Model& model, const Plan& winning, const Situation& before, const Situation& after) {
    const Prospects had(model, before);
    const Prospects has(model, after);
    std::vector<std::string> found; // The things, then the first flag, or else the first other fact or room.
    std::string flag;
    std::string other;
    for (const Step* step : winning) {
        for (const Clause& clause : step->clauses) {
            if (!clause.result || !contains(had.values[clause.fact], *clause.result) ||
                contains(has.values[clause.fact], *clause.result))
                continue;
            const Table table = model.facts()[clause.fact].table;
            const std::string loss = neverAgain(model.facts(), clause.fact, *clause.result, after);
            if (std::string& first = table == Table::Flag ? flag : other; table == Table::Place && !loss.empty())
                addOnce(found, loss);
            else if (first.empty())
                first = loss;
        }
        if (other.empty() && step->ending && had.rooms.contains(step->to) && !has.rooms.contains(step->to))
            other = fmt::format("nothing leads to `{}`", model.facts().base().scene()[step->to].id);
    }
    found.resize(std::min(found.size(), MOST_THINGS_NAMED));
    found.push_back(flag.empty() && found.empty() ? other : flag);
    std::erase(found, "");
    return found.empty() ? "no winning ending can be reached" : join(found, " and ");
}

} // namespace fogwalk
