#pragma once

#include "core/doom/bsp/BuildOptions.hpp"
#include "core/doom/bsp/SplitCounts.hpp"
#include "core/doom/mapfmt/Polyobjects.hpp"

namespace fogwalk::doom {

/// The zones that lie in the region of a set of walls.
using Zones = std::vector<const Zone*>;

/// Finds the cheapest partitions of a set of walls, among those that do the least harm to its zones.
///
/// The answer depends on nothing but the set, its zones and the options.
class PartitionSelector {
public:
    /// A line that separates the set.
    struct Choice {
        std::uint32_t face; ///< What lies on it.
        float cost;         ///< See Heuristic.
    };

    /// Judges by `options`. All must outlive it.
    PartitionSelector(const SegSplitter& splitter, const BuildOptions& options)
        : splitter_(splitter), options_(options), count_(splitCounter(options.portable)) {}

    /// Up to `wanted` different partitions, the cheapest first; none if the set is convex. They last until the next
    /// call.
    std::span<const Choice> rank(std::span<const Wall> walls, std::size_t wanted, const Zones& zones = {});

private:
    /// A line that is tried.
    struct Candidate {
        std::uint32_t face; ///< What lies on it.
        std::int32_t segs;  ///< How many segs its own wall has; 0 for an axis.
        std::uint64_t harm; ///< What it does to the zones.
    };

    /// Tries `samples` of the walls' lines, or of the `axes` at their starts.
    void sample(std::span<const Wall> walls, std::size_t samples, const Zones& zones, bool axes = false);
    /// Tries the lines of those `candidates`, which one SplitCounts holds.
    void judge(std::span<const Wall> walls, std::span<const Candidate> candidates);
    /// Adds a `choice` that beats the worst so far, by its cost or by doing less `harm`.
    void keep(const Choice& choice, std::uint64_t harm);
    /// The harm that the line of `face` does to `zones`.
    std::uint64_t harmOf(std::uint32_t face, const Zones& zones) const;
    /// The costs of the candidates in `counts`.
    std::array<float, SplitCounts::WIDTH> costsOf(const SplitCounts& counts) const;

    const SegSplitter& splitter_; ///< Knows the lines.
    const BuildOptions& options_; ///< How it judges.
    SplitCounter count_;          ///< The inner loop.
    std::size_t wanted_ = 1;      ///< How many choices are kept.
    std::int32_t segs_ = 0;       ///< How many segs the set has.
    std::uint64_t harm_ = 0;      ///< The harm that each of the choices does.
    std::vector<Choice> choices_; ///< The cheapest so far, in order.
};

} // namespace fogwalk::doom
