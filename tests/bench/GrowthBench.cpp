#include "core/text/Strings.hpp"
#include "tests/bench/Harness.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <sys/resource.h>

// Each job here is run at two sizes, of which the larger is ten times the smaller. It may cost about 15 times as much.

namespace fogwalk::bench {
namespace {

/// The ratio above which a job is reported as an error. It leaves room for noise; a quadratic job comes near 100.
constexpr double WORST_RATIO = 20;

/// Writes the files for a job of that size, and gives the shell's words for it, after those that start the console.
using Job = std::string (*)(int size);

/// `pattern` once for each number below `count`, which it has as `{0}`, and the next two as `{1}` and `{2}`.
std::string numbered(int count, std::string_view pattern) {
    std::string text;
    for (int number = 0; number < count; ++number)
        text += fmt::format(fmt::runtime(pattern), number, number + 1, number + 2);
    return text;
}

/// The processor time of all child processes that have ended.
double childSeconds() {
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// The processor time of the whole console on `job`, as the median of the runs at each size.
void growth(benchmark::State& state, Job job, int smaller) {
    std::vector<double> times;
    for (const int size : {smaller, 10 * smaller}) {
        const std::string arguments = job(size);
        std::vector<double> runs;
        for (int run = 0; run < 3; ++run) {
            std::filesystem::remove_all(scratchFolder() / "imported");
            const std::string command = fmt::format("{} {} >/dev/null 2>&1", console(), arguments);
            const double before = childSeconds();
            costOf(command);
            runs.push_back(childSeconds() - before);
        }
        times.push_back(median(runs));
    }
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["smaller_s"] = times.front();
        state.counters["larger_s"] = times.back();
        state.counters["ratio"] = times.back() / times.front();
    }
    if (const double ratio = times.back() / times.front(); ratio > WORST_RATIO)
        state.SkipWithError(fmt::format("ten times the work costs {:.0f} times as much", ratio).c_str());
}

/// The words that play `lines` in the world `yaml`.
std::string playing(std::string_view yaml, std::string_view lines) {
    return fmt::format("--new {} <{}", scratchFile("growth.yaml", yaml), scratchFile("input.txt", lines));
}

/// Takes all of that many things, and drops them.
std::string takeAll(int things) {
    return playing(fmt::format("startRoom: a\nrooms:\n  a:\n    items:\n{}items:\n{}", numbered(things, "    - i{0}\n"),
                               numbered(things, "  i{0}: {{}}\n")),
                   "take all\ndrop all\n");
}

/// The words that check a world of `rooms` rooms with that many `mods`, each of which is `pattern` with its number.
std::string checking(int rooms, int mods, std::string_view pattern) {
    std::string words = "check " + scratchFile("growth.yaml", fmt::format("id: w\nstartRoom: r0\nrooms:\n{}items:\n{}",
                                                                          numbered(rooms, "  r{0}: {{items: i{0}}}\n"),
                                                                          numbered(rooms, "  i{0}: {{}}\n")));
    for (int mod = 0; mod < mods; ++mod)
        words += " --mod " + scratchFile(fmt::format("mods/m{}.yaml", mod),
                                         "requires: [w]\n" + fmt::format(fmt::runtime(pattern), mod));
    return words;
}

/// Mods that each add a room with an exit to nowhere.
std::string modsWithABadRoom(int mods) {
    return checking(1, mods, "rooms: {{bad: {{exits: {{north: nowhere}}}}}}");
}

/// Mods that each give the same field a bad value, so that each hides the faults of those before it.
std::string modsWithOneBadField(int mods) {
    return checking(1, mods, "rooms: {{\"w:r0\": {{dark: maybe}}}}");
}

/// Mods that each delete a thing that the world still lists.
std::string modsThatBreakTheWorld(int mods) {
    return checking(mods, mods, "items: {{\"w:i{0}\": {{delete: true}}}}");
}

/// Imports a Trizbort map without a start, in which each room has a one-way line to the one before it.
std::string importChain(int rooms) {
    const std::string map = fmt::format(
        "<trizbort><map>{}{}</map></trizbort>", numbered(rooms, R"(<room id="{1}" name="Room {1}"/>)"),
        numbered(
            rooms - 1,
            R"(<line flow="oneWay"><dock index="0" id="{2}" port="e"/><dock index="1" id="{1}" port="w"/></line>)"));
    return fmt::format("import {} --out {}", scratchFile("chain.trizbort", map),
                       shellWord((scratchFolder() / "imported").string()));
}

/// A dungeon of that many floors of eight rooms.
std::string dungeonOf(int floors) {
    return "requires: [core]\nstartRoom: a\nrooms: {a: {}}\ndungeons:\n  d:\n    entrance: a\n"
           "    places: {sump: Black water.}\n    floors:\n" +
           numbered(floors, "      f{0}: {{rooms: 8}}\n");
}

/// Explores that many floors, and goes on asking for half as long again.
std::string exploreFloors(int floors) {
    return playing(dungeonOf(floors), numbered(12 * floors, "explore\n"));
}

/// Explores that many floors, and shows the map of each.
std::string mapFloors(int floors) {
    return playing(dungeonOf(floors), numbered(floors, numbered(8, "explore\n") + "map\n"));
}

BENCHMARK_CAPTURE(growth, takeAll, takeAll, 1000)->Iterations(1);
BENCHMARK_CAPTURE(growth, modsWithABadRoom, modsWithABadRoom, 100)->Iterations(1);
BENCHMARK_CAPTURE(growth, modsWithOneBadField, modsWithOneBadField, 100)->Iterations(1);
BENCHMARK_CAPTURE(growth, modsThatBreakTheWorld, modsThatBreakTheWorld, 100)->Iterations(1);
BENCHMARK_CAPTURE(growth, importChain, importChain, 1000)->Iterations(1);
BENCHMARK_CAPTURE(growth, exploreFloors, exploreFloors, 100)->Iterations(1);
BENCHMARK_CAPTURE(growth, mapFloors, mapFloors, 100)->Iterations(1);

} // namespace
} // namespace fogwalk::bench
