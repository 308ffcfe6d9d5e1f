#include "core/authoring/Proof.hpp"
#include "core/import/Import.hpp"
#include "core/loader/WorldLoader.hpp"
#include "core/text/Strings.hpp"
#include "tests/bench/Harness.hpp"

#include <benchmark/benchmark.h>

#include <chrono>

namespace fogwalk::bench {
namespace {

/// Imports and solves each map of Freedoom. A map is won if its walkthrough wins when it is typed into a session.
void importFreedoom(benchmark::State& state) {
    std::vector<std::string> lost;
    std::vector<double> rooms;
    const auto most = [&](const char* counter, double value) {
        state.counters[counter] = std::max<double>(state.counters[counter], value);
    };
    const auto tryMap = [&](const std::filesystem::path& wad, const std::string& map) {
        const std::filesystem::path folder = scratchFolder() / "imported";
        std::filesystem::remove_all(folder);
        most("slowest_import_s", secondsFor([&] { importFile(wad, map).writeTo(folder); }));
        const std::shared_ptr<const World> world = loadWorld(folder.string()).world;
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(3);
        const solver::Verdict verdict =
            prove(world, [&](std::size_t /*steps*/) { return std::chrono::steady_clock::now() < deadline; });
        state.counters["proved"] += verdict.winnable == true && verdict.complete && verdict.deadEnds.empty() ? 1 : 0;
        most("most_rooms", rooms.emplace_back(world->rooms.size()));
        state.counters["won"] += verdict.winnable == true ? 1 : 0;
        state.counters["with_dead_ends"] += verdict.winnable == true && !verdict.deadEnds.empty() ? 1 : 0;
        if (verdict.winnable != true)
            lost.push_back(map);
    };
    for ([[maybe_unused]] const auto iteration : state)
        for (const char* wad : FREEDOOM)
            for (const std::string& map : mapsIn(wad))
                tryMap(wad, map);
    state.counters["maps"] = static_cast<double>(rooms.size());
    state.counters["median_rooms"] = median(rooms);
    state.SetLabel("not won: " + join(lost, " "));
}
BENCHMARK(importFreedoom)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace fogwalk::bench
