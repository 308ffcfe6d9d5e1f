#include "core/base/Algorithms.hpp"
#include "core/doom/bsp/NodeLumps.hpp"
#include "core/doom/bsp/Verify.hpp"
#include "tests/bench/Harness.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace fogwalk::bench {
namespace {

/// One WAD with the map of Freedoom called `only`, or else all, without the five lumps that a node builder makes.
std::string unbuiltFreedoom(std::string_view only) {
    constexpr std::array KEPT{"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS"};
    std::vector<doom::Lump> lumps;
    const std::vector<doom::Wad> wads = mapped(FREEDOOM, doom::Wad::open);
    for (const doom::Wad& wad : wads) {
        for (const doom::MapLumps& map : wad.maps()) {
            if (!only.empty() && map.name != only)
                continue;
            lumps.push_back({map.name});
            std::ranges::copy_if(map.lumps, std::back_inserter(lumps),
                                 [&](const doom::Lump& lump) { return contains(KEPT, lump.name); });
        }
    }
    return doom::WadImage("PWAD", lumps).bytes();
}

/// Times the whole process of a node builder, in turn with zdbsp, and measures the nodes that it wrote.
void buildNodes(benchmark::State& state, const char* flags, int runs, const char* only = "") {
    const std::string input = scratchFile("freedoom.wad", unbuiltFreedoom(only));
    const std::string output = scratchFile("built.wad", "");
    const std::string rival = fmt::format("zdbsp -q -b -E -t {} -o {} >/dev/null 2>&1", input, output);
    const std::string ours =
        flags ? fmt::format("{} {} {} -o {} >/dev/null", program("bspviz"), input, flags, output) : rival;
    std::vector<double> theirTimes;
    std::vector<double> ourTimes;
    for ([[maybe_unused]] const auto iteration : state) {
        for (int run = 0; run < runs; ++run) {
            theirTimes.push_back(costOf(rival).seconds);
            ourTimes.push_back(costOf(ours).seconds);
        }
        state.SetIterationTime(median(ourTimes));
    }
    doom::TreeStats total;
    const doom::Wad built = doom::Wad::open(scratchFolder() / "built.wad");
    for (const doom::MapLumps& map : built.maps()) {
        const doom::Level level = doom::readLevel(map);
        const doom::Tree tree = doom::readNodes(map, level).tree.value();
        total.add({tree, level});
        state.counters["faulty_maps"] += doom::verify(tree, level).groups().empty() ? 0 : 1;
    }
    state.counters["times_zdbsp"] = median(theirTimes) / median(ourTimes);
    state.SetLabel(fmt::format("segs={} leaves={} mean_depth={:.2f}", total.segs, total.leaves, total.meanDepth()));
}

void timedByItself(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(buildNodes, zdbsp, nullptr, 3)->Apply(timedByItself);
BENCHMARK_CAPTURE(buildNodes, twoThreads, "-threads 2", 15)->Apply(timedByItself);
BENCHMARK_CAPTURE(buildNodes, oneThread, "-threads 1", 5)->Apply(timedByItself);
BENCHMARK_CAPTURE(buildNodes, oneThreadPortable, "-threads 1 -portable", 3)->Apply(timedByItself);
// The largest map, with 10,884 linedefs.
BENCHMARK_CAPTURE(buildNodes, largeMapZdbsp, nullptr, 5, "MAP12")->Apply(timedByItself);
BENCHMARK_CAPTURE(buildNodes, largeMap, "-threads 2", 15, "MAP12")->Apply(timedByItself);
BENCHMARK_CAPTURE(buildNodes, best, "-threads 2 -best", 1)->Apply(timedByItself);

} // namespace
} // namespace fogwalk::bench
