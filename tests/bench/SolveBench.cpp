#include "core/authoring/Proof.hpp"
#include "core/base/Random.hpp"
#include "core/loader/WorldLoader.hpp"
#include "core/ui/BufferIO.hpp"
#include "core/ui/Session.hpp"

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
        const solver::Verdict verdict = prove(world);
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

/// Rooms in rows of 100, each joined to its neighbours, with the goal in the last.
std::string emptyGrid(int rooms) {
    constexpr int WIDTH = 100;
    std::string yaml =
        fmt::format("id: grid\nstartRoom: r0\nendings: {{won: {{if: {{in: r{}}}, win: true}}}}\nrooms:\n", rooms - 1);
    for (int room = 0; room < rooms; ++room) {
        std::string exits;
        for (const auto& [way, step] : {std::pair("west", -1), {"east", 1}, {"north", -WIDTH}, {"south", WIDTH}})
            if (const int next = room + step;
                next >= 0 && next < rooms && (next / WIDTH == room / WIDTH || next % WIDTH == room % WIDTH))
                exits += fmt::format("{}: r{}, ", way, next);
        yaml += fmt::format("  r{}: {{exits: {{{}}}}}\n", room, exits);
    }
    return yaml;
}

void solveGrid(benchmark::State& state) {
    solveAll(state, loadWorldFromText(emptyGrid(static_cast<int>(state.range(0))), "grid.yaml").world);
}
BENCHMARK(solveGrid)->Arg(1'000)->Arg(10'000)->Iterations(1)->Unit(benchmark::kSecond);

void solveTheGame(benchmark::State& state) {
    solveAll(state, loadWorld("").world);
}
BENCHMARK(solveTheGame)->Iterations(1)->Unit(benchmark::kSecond);

/// How long `session` takes over `line`.
double millisecondsFor(Session& session, const std::string& line) {
    const auto start = std::chrono::steady_clock::now();
    session.submit(input::Line{line});
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Sums up `times`, which are in milliseconds.
void report(benchmark::State& state, std::vector<double> times) {
    std::ranges::sort(times);
    state.counters["count"] = static_cast<double>(times.size());
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["slowest_ms"] = times.back();
}

/// Plays the game by its hints alone, and times the slowest between two moves.
void hintsInTheGame(benchmark::State& state) {
    constexpr std::string_view LEAD = "Type: ";
    BufferIO io;
    Session session(loadWorld("").world, io,
                    {.start = SessionOptions::Start::NewGame, .seed = 1, .character = {.story = true}});
    session.start();
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        for (int asked = 0, timedAt = -1; session.summary().ending.empty() && asked < 5000; ++asked) {
            io.takeOutput();
            const double time = millisecondsFor(session, "hint");
            if (std::exchange(timedAt, session.summary().turn) != session.summary().turn)
                times.push_back(0);
            times.back() = std::max(times.back(), time);
            if (const std::string hint = io.takeOutput(); hint.starts_with(LEAD))
                session.submit(input::Line{hint.substr(LEAD.size(), hint.find('\n') - LEAD.size())});
        }
    }
    if (!session.summary().won)
        state.SkipWithError("the hints did not win");
    report(state, std::move(times));
}
BENCHMARK(hintsInTheGame)->Iterations(1)->Unit(benchmark::kSecond);

/// Types the game's walkthrough with `warnings` on, and times each turn.
void warningsInTheGame(benchmark::State& state) {
    constexpr std::size_t WALKTHROUGH_STEPS = 20'000'000;
    const std::shared_ptr<const World> world = loadWorld("").world;
    const solver::Verdict verdict = prove(world, [](std::size_t steps) { return steps < WALKTHROUGH_STEPS; });
    BufferIO io;
    Session session(world, io, {.start = SessionOptions::Start::NewGame, .seed = 1, .character = {.story = true}});
    session.start();
    session.submit(input::Line{"set warnings on"});
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state)
        for (const std::string& line : verdict.routes.at(0).script.lines)
            times.push_back(millisecondsFor(session, line));
    if (!session.summary().won)
        state.SkipWithError("the walkthrough did not win");
    report(state, std::move(times));
}
BENCHMARK(warningsInTheGame)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace fogwalk::bench
