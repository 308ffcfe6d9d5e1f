#include "console/ConsoleIO.hpp"
#include "core/authoring/Simulation.hpp"
#include "core/base/Algorithms.hpp"
#include "core/model/World.hpp"
#include "core/ui/Session.hpp"
#include "tests/bench/Harness.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cstdio>

namespace fogwalk::bench {
namespace {

constexpr std::array LOOP{"look", "east", "take stone", "drop stone", "west"};

std::string repeated(std::string_view lines, int times) {
    std::string text;
    for (int i = 0; i < times; ++i)
        text += lines;
    return text;
}

/// The microseconds that each line of `loop` adds to a run of `program` between two pipes.
double microsecondsPerLine(const std::function<std::string()>& program, std::string_view opening,
                           std::string_view loop) {
    constexpr int ROUNDS = 20'000;
    const auto secondsWith = [&](int rounds) {
        const std::string input = scratchFile("input.txt", std::string(opening) + repeated(loop, rounds));
        return costOf(fmt::format("cat {} | {} | cat >/dev/null", input, program())).seconds;
    };
    return (secondsWith(ROUNDS) - secondsWith(0)) * 1e6 /
           (ROUNDS * static_cast<double>(std::ranges::count(loop, '\n')));
}

/// One line of the loop, from parsing to the console's output, in a world with as many rooms and items as stated.
void turnInProcess(benchmark::State& state) {
    const std::unique_ptr<FILE, int (*)(FILE*)> sink(std::fopen("/dev/null", "w"), std::fclose);
    Terminal terminal(::fileno(sink.get()));
    ConsoleIO io(terminal);
    Session session(loaded(gridWorld(state.range(0) == 100 ? 10 : 100)), io, {SessionOptions::Start::NewGame, 1});
    session.start();
    std::size_t line = 0;
    for ([[maybe_unused]] const auto iteration : state)
        if (session.submit(input::Line{LOOP[line++ % LOOP.size()]}) != Status::Ok)
            state.SkipWithError("a command failed");
}
BENCHMARK(turnInProcess)->ArgName("rooms")->Arg(100)->Arg(10'000)->Unit(benchmark::kMicrosecond);

/// The whole console, autosave included, beside Open Adventure. The runs take turns, and the medians are given.
void turnOnAPipe(benchmark::State& state) {
    const std::string small = scratchFile("small.yaml", gridWorld(10));
    const std::string large = scratchFile("large.yaml", gridWorld(100));
    constexpr std::string_view LINES = "look\neast\ntake stone\ndrop stone\nwest\n";
    std::map<std::string, std::vector<double>> runs;
    for ([[maybe_unused]] const auto iteration : state) {
        runs["advent_us"].push_back(microsecondsPerLine([] { return "/usr/games/advent"; }, "no\n",
                                                        "look\neast\ntake lamp\ndrop lamp\nwest\n"));
        runs["rooms100_us"].push_back(microsecondsPerLine([&] { return console() + " --new " + small; }, "", LINES));
        runs["rooms10000_us"].push_back(microsecondsPerLine([&] { return console() + " --new " + large; }, "", LINES));
        runs["game_us"].push_back(microsecondsPerLine([] { return console() + " --new"; }, "north\n",
                                                      "look\nsouth\ntake lantern\ndrop lantern\nnorth\n"));
    }
    for (const auto& [name, times] : runs)
        state.counters[name] = median(times);
    state.counters["game_over_advent"] = state.counters["game_us"] / state.counters["advent_us"];
}
BENCHMARK(turnOnAPipe)->Iterations(5)->Unit(benchmark::kSecond);

/// The peak memory of 100,000 turns that sweep all of a 10,000-room world and move a stone in each room.
void memoryOfALongGame(benchmark::State& state) {
    const auto sweep = [](const std::string& ahead, const std::string& back, const std::string& aside) {
        const auto row = [&](const std::string& way) { return repeated("take stone\ndrop stone\n" + way + "\n", 99); };
        return repeated(row(ahead) + aside + "\n" + row(back) + aside + "\n", 50);
    };
    const std::string input =
        scratchFile("input.txt", repeated(sweep("east", "west", "south") + sweep("east", "west", "north"), 2) +
                                     repeated("undo\n", 1000));
    const std::string world = scratchFile("large.yaml", gridWorld(100));
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["peak_MB"] =
            costOf(fmt::format("{} --new {} <{} >/dev/null", console(), world, input)).megabytes;
}
BENCHMARK(memoryOfALongGame)->Iterations(1)->Unit(benchmark::kSecond);

/// 1,000 runs of each of the bundled game's classes through its dungeon, with the percentage that each wins.
void simulation(benchmark::State& state) {
    constexpr int RUNS = 1000;
    const std::shared_ptr<const World> world = loadWorld("").world;
    for ([[maybe_unused]] const auto iteration : state)
        for (const Balance& balance : simulate(world, RUNS, 1))
            state.counters[world->classes[balance.role].id] = 100.0 * balance.wins / RUNS;
}
BENCHMARK(simulation)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace fogwalk::bench
