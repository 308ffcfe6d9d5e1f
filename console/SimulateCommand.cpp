#include "console/Commands.hpp"
#include "console/ProgressBar.hpp"
#include "core/authoring/Simulation.hpp"
#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace fogwalk {
namespace {

double perRun(std::int64_t sum, const Balance& balance) {
    return static_cast<double>(sum) / balance.runs;
}

std::string balancesAsJson(const World& world, const std::vector<Balance>& balances) {
    using Json = nlohmann::ordered_json;
    const auto entryFor = [&](const Balance& balance) {
        return Json{{"class", world.classes[balance.role].id},
                    {"dungeon", world.dungeons[balance.dungeon].id},
                    {"runs", balance.runs},
                    {"wins", balance.wins},
                    {"winRate", perRun(balance.wins, balance)},
                    {"deathsByFloor", balance.deaths},
                    {"stuck", balance.stuck},
                    {"meanTurns", perRun(balance.turns, balance)},
                    {"meanLevel", perRun(balance.levels, balance)}};
    };
    return Json{{"classes", mapped(balances, entryFor)}}.dump() + "\n";
}

/// The share of each move, the commonest first.
std::string movesAsText(const Balance& balance) {
    std::vector<std::pair<std::string, std::int64_t>> moves(balance.moves.begin(), balance.moves.end());
    std::ranges::stable_sort(moves, std::greater(), [](const auto& move) { return move.second; });
    double all = 0;
    for (const auto& [name, count] : moves)
        all += static_cast<double>(count);
    return join(mapped(moves,
                       [&](const auto& move) {
                           return fmt::format("{} {:.1f}%", move.first, 100 * static_cast<double>(move.second) / all);
                       }),
                ", ");
}

std::string balancesAsText(const World& world, const std::vector<Balance>& balances) {
    std::string text;
    for (const Balance& balance : balances) {
        if (balance.role == ClassId(0))
            text += fmt::format(
                "{}, {} runs for each class\n{:<20}{:>7}{:>7}{:>7}{:>7}{:>7}  Deaths by floor, then at the bottom\n",
                world.dungeons[balance.dungeon].id, balance.runs, "Class", "Wins", "Turns", "Level", "Stuck", "Rounds");
        const double rounds =
            static_cast<double>(balance.rounds) / static_cast<double>(std::max<std::int64_t>(balance.fights, 1));
        text += fmt::format("{:<20}{:>6.1f}%{:>7.0f}{:>7.1f}{:>7}{:>7.1f}  {}\n", world.classes[balance.role].id,
                            100 * perRun(balance.wins, balance), perRun(balance.turns, balance),
                            perRun(balance.levels, balance), balance.stuck, rounds, fmt::join(balance.deaths, " "));
        if (!balance.moves.empty())
            text += "  " + movesAsText(balance) + "\n";
    }
    return text;
}

} // namespace

int printBalance(const PlayArguments& arguments, int runs, Tactics tactics, bool json) {
    const std::shared_ptr<const World> world = loadOrReport(arguments);
    if (!world)
        return EXIT_FAULT;
    if (!world->isRpg() || world->dungeons.size() == 0)
        throw std::runtime_error(fmt::format("`{}` has no {}, so there is nothing to simulate", world->id,
                                             world->isRpg() ? "dungeon" : "RPG rules"));
    std::vector<Balance> balances;
    {
        ProgressBar bar("Simulating");
        balances = simulate(
            world, runs, parseSeed(arguments.seed).value_or(1), [&](double share) { bar.show(share); }, tactics);
    }
    Terminal().write(json ? balancesAsJson(*world, balances) : balancesAsText(*world, balances));
    return EXIT_SUCCESS;
}

} // namespace fogwalk
