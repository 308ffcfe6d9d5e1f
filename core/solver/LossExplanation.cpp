#include "core/solver/LossExplanation.hpp"

#include "core/text/Strings.hpp"

#include <fmt/format.h>

namespace fogwalk::solver {
namespace {

constexpr std::size_t MOST_THINGS_NAMED = 4;

/// All that may come about, if nothing that was once so ever stops being so.
struct RelaxedReachability {
    std::set<RoomId> rooms;
    std::vector<std::vector<std::int32_t>> values;

    RelaxedReachability(const TransitionSystem& system, const Situation& from)
        : rooms{from.room}, values(mapped(from.values, [](std::int32_t value) { return std::vector{value}; })) {
        std::vector<const Transition*> open = system.transitions();
        std::erase_if(open, [&](const Transition* step) { return system.postponement().leavesOut(*step); });
        while (std::erase_if(open, [this](const Transition* step) { return !step->leadsOn() || take(*step); }) > 0) {
        }
    }

    bool take(const Transition& step) {
        const auto isPossible = [&](const Clause& clause) {
            return findIf(values[clause.variable], [&](std::int32_t value) { return clause.admits(value); });
        };
        if (!rooms.contains(step.from) || !std::ranges::all_of(step.clauses, isPossible))
            return false;
        rooms.insert(step.to);
        for (const Clause& clause : step.clauses)
            if (clause.result)
                addOnce(values[clause.variable], *clause.result);
        return true;
    }
};

/// That `variable` never comes to have `value`; empty if an author would not think in those terms.
std::string neverAgain(const StateVariables& variables, VariableId variable, std::int32_t value,
                       const Situation& after) {
    const auto [table, index, isLoad] = variables[variable];
    const StateView view = variables.base().view();
    const auto thing = [&, id = ThingId(index)] { return view.writtenId(id); };
    switch (table) {
    case Table::Flag:
        return fmt::format("nothing {} `{}`", value != 0 ? "sets" : "clears",
                           variables.world().flags[FlagId(index)].id);
    case Table::Counter:
        return fmt::format("`{}` never comes to {}", variables.world().counters[CounterId(index)].id, value);
    case Table::Place:
        return value != valueOf(PLAYER)
                   ? ""
                   : fmt::format("`{}` {}", thing(),
                                 after.values[variable] == 0 ? "is not to be had" : "is out of reach");
    case Table::Open:
        return value != 0 ? fmt::format("nothing opens `{}`", thing()) : "";
    case Table::SwitchedOn:
        return value != 0 ? fmt::format("nothing switches on `{}`", thing()) : "";
    case Table::QuestStatus:
        return value == static_cast<std::int32_t>(QuestStatus::Done)
                   ? fmt::format("`{}` cannot be finished", variables.world().quests[QuestId(index)].id)
                   : "";
    default:
        return "";
    }
}

} // namespace

std::string describeLoss(const TransitionSystem& system, const Plan& winning, const Situation& before,
                         const Situation& after) {
    const RelaxedReachability had(system, before);
    const RelaxedReachability has(system, after);
    std::vector<std::string> found; // The things, then the first flag, or else the first other variable or room.
    std::string flag;
    std::string other;
    for (const Transition* step : winning.steps) {
        for (const Clause& clause : step->clauses) {
            if (!clause.result || !contains(had.values[clause.variable], *clause.result) ||
                contains(has.values[clause.variable], *clause.result))
                continue;
            const Table table = system.variables()[clause.variable].table;
            const std::string loss = neverAgain(system.variables(), clause.variable, *clause.result, after);
            if (std::string& first = table == Table::Flag ? flag : other; table == Table::Place && !loss.empty())
                addOnce(found, loss);
            else if (first.empty())
                first = loss;
        }
        if (other.empty() && step->ending && had.rooms.contains(step->to) && !has.rooms.contains(step->to))
            other = fmt::format("nothing leads to `{}`", system.variables().base().view()[step->to].id);
    }
    found.resize(std::min(found.size(), MOST_THINGS_NAMED));
    found.push_back(flag.empty() && found.empty() ? other : flag);
    std::erase(found, "");
    return found.empty() ? "no winning ending can be reached" : join(found, " and ");
}

} // namespace fogwalk::solver
