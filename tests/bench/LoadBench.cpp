#include "core/loader/WorldLoader.hpp"
#include "tests/bench/Harness.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <map>
#include <sstream>

namespace fogwalk::bench {
namespace {

/// Takes yaml-cpp's events and does nothing with them.
struct NullHandler final : YAML::EventHandler {
    using Mark = const YAML::Mark&;
    using String = const std::string&;
    using Style = YAML::EmitterStyle::value;

    void OnDocumentStart(Mark /*at*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(Mark /*at*/, YAML::anchor_t /*anchor*/) override {}
    void OnAlias(Mark /*at*/, YAML::anchor_t /*anchor*/) override {}
    void OnScalar(Mark /*at*/, String /*tag*/, YAML::anchor_t /*anchor*/, String /*value*/) override {}
    void OnSequenceStart(Mark /*at*/, String /*tag*/, YAML::anchor_t /*anchor*/, Style /*style*/) override {}
    void OnSequenceEnd() override {}
    void OnMapStart(Mark /*at*/, String /*tag*/, YAML::anchor_t /*anchor*/, Style /*style*/) override {}
    void OnMapEnd() override {}
};

/// The whole load of a world beside yaml-cpp's bare event parse of the same text, and the peak memory of the console.
void load(benchmark::State& state) {
    const std::string yaml = gridWorld(static_cast<int>(state.range(0)));
    std::vector<double> ours;
    std::vector<double> theirs;
    for ([[maybe_unused]] const auto iteration : state) {
        ours.push_back(secondsFor([&] { loaded(yaml); }));
        theirs.push_back(secondsFor([&] {
            std::istringstream stream(yaml);
            NullHandler handler;
            YAML::Parser(stream).HandleNextDocument(handler);
        }));
    }
    state.counters["rooms"] = static_cast<double>(state.range(0) * state.range(0));
    state.counters["load_ms"] = median(ours) * 1e3;
    state.counters["yamlcpp_ms"] = median(theirs) * 1e3;
    state.counters["ratio"] = median(ours) / median(theirs);
    state.counters["peak_MB"] =
        costOf(fmt::format("{} {} </dev/null >/dev/null", console(), scratchFile("load.yaml", yaml))).megabytes;
}
BENCHMARK(load)->ArgName("side")->Arg(32)->Arg(100)->Iterations(7)->Unit(benchmark::kSecond);

std::string aliasBomb() {
    std::string yaml = "x-0: &a0 [lol, lol]\n";
    for (int i = 1; i < 40; ++i)
        yaml += fmt::format("x-{0}: &a{0} [*a{1}, *a{1}, *a{1}]\n", i, i - 1);
    return yaml;
}

/// How long the slowest of five hostile files takes to be refused, under a memory cap of 512 MB.
void refusal(benchmark::State& state) {
    double slowest = 0;
    for ([[maybe_unused]] const auto iteration : state)
        for (const std::string& yaml : {aliasBomb(), std::string("rooms: &a {b: *a}"), std::string(200'000, '['),
                                        std::string(), std::string(",")})
            slowest = std::max(slowest, costOf(fmt::format("ulimit -v 500000; {} check {} >/dev/null 2>&1; [ $? = 1 ]",
                                                           console(), scratchFile("hostile.yaml", yaml)))
                                            .seconds);
    state.counters["slowest_ms"] = slowest * 1e3;
}
BENCHMARK(refusal)->Iterations(3)->Unit(benchmark::kSecond);

} // namespace
} // namespace fogwalk::bench
