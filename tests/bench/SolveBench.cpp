#include "core/authoring/Proof.hpp"
#include "core/base/Random.hpp"
#include "core/loader/WorldLoader.hpp"
#include "core/ui/Session.hpp"
#include "core/ui/TestIO.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>
#include <utility>

namespace fogwalk::bench {
namespace {

/// 200 rooms and 40 locked doors: side rooms off a random tree that must all be visited, or else one long corridor.
///
/// The last door needs a gem, which the `trap` of a one-way exit lets the player leave behind.
std::string lockedWorld(bool sideRooms, bool trap) {
    Random dice(1, 0);
    std::vector<std::string> exits(200);
    std::vector<std::string> lying(200);
    std::string items;
    std::string visits;
    for (std::size_t room = 1; room < exits.size(); ++room) {
        const bool isLocked = sideRooms ? room >= 160 : room >= 40 && room % 4 == 0;
        const std::size_t open = sideRooms ? std::min<std::size_t>(room, 160) : room;
        const std::size_t from = sideRooms && isLocked
                                     ? dice.below(open)
                                     : room - 1 - dice.below(sideRooms ? std::min<std::size_t>(room, 5) : 1);
        const std::string door = isLocked ? fmt::format(", door: door{}", room) : "";
        exits[from] += fmt::format("to{0}: {{to: r{0}, name: way{0}{1}}}, ", room, door);
        exits[room] += fmt::format("to{0}: {{to: r{0}, name: way{0}{1}}}, ", from, door);
        if (!isLocked)
            continue;
        items += fmt::format("  key{0}: {{}}\n  door{0}: {{initialState: locked, key: key{0}}}\n", room);
        lying[dice.below(open)] += fmt::format("key{}, ", room);
        visits += fmt::format("r{}, ", room);
    }
    lying[3] += "gem";
    exits[159] += "down: end";
    std::string yaml = "id: locks\nstartRoom: r0\nendings: {won: {if: {in: goal}, win: true}}\nitems:\n  gem: {}\n" +
                       items + "rooms:\n  goal: {}\n";
    for (std::size_t room = 0; room < exits.size(); ++room)
        yaml += fmt::format("  r{}: {{items: [{}], exits: {{{}}}}}\n", room, lying[room], exits[room]);
    return yaml + fmt::format("  end: {{exits: {{east: {{to: goal, if: {{has: gem, visited: [{}]}}}}{}}}}}\n",
                              sideRooms ? visits : "r199", trap ? "" : ", up: r159");
}

void solveAll(benchmark::State& state, const std::shared_ptr<const World>& world) {
    for ([[maybe_unused]] const auto iteration : state) {
        const Verdict verdict = prove(world);
        if (!verdict.complete || verdict.winnable != true)
            state.SkipWithError("the world was not decided");
        state.counters["situations"] = verdict.situations;
        state.counters["dead_ends"] = static_cast<double>(verdict.deadEnds.size());
    }
}

void solveLocks(benchmark::State& state) {
    solveAll(state, loadWorldFromText(lockedWorld(state.range(0) != 0, state.range(1) != 0), "locks.yaml").world);
}
BENCHMARK(solveLocks)
    ->ArgNames({"sideRooms", "trap"})
    ->ArgsProduct({{0, 1}, {0, 1}})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

void solveTheGame(benchmark::State& state) {
    solveAll(state, loadWorld("").world);
}
BENCHMARK(solveTheGame)->Iterations(1)->Unit(benchmark::kSecond);

/// Plays the game by its hints alone, and times the first after each move; asking again takes no search.
void hintsInTheGame(benchmark::State& state) {
    constexpr std::string_view LEAD = "Type: ";
    TestIO io;
    Session session(loadWorld("").world, io,
                    {.start = SessionOptions::Start::NewGame, .seed = 1, .character = {.story = true}});
    session.start();
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        for (int asked = 0, timedAt = -1; session.summary().ending.empty() && asked < 5000; ++asked) {
            io.takeOutput();
            const auto start = std::chrono::steady_clock::now();
            session.submit(input::Line{"hint"});
            if (std::exchange(timedAt, session.summary().turn) != session.summary().turn)
                times.push_back(
                    std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
            if (const std::string hint = io.takeOutput(); hint.starts_with(LEAD))
                session.submit(input::Line{hint.substr(LEAD.size(), hint.find('\n') - LEAD.size())});
        }
    }
    if (!session.summary().won)
        state.SkipWithError("the hints did not win");
    std::ranges::sort(times);
    state.counters["hints"] = static_cast<double>(times.size());
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["slowest_ms"] = times.back();
}
BENCHMARK(hintsInTheGame)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace fogwalk::bench
