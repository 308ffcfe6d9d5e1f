#pragma once

#include "core/doom/bsp/BuildOptions.hpp"
#include "core/doom/bsp/Tally.hpp"

namespace fogwalk::doom {

/// Finds the cheapest partitions of a set of walls. The answer depends on nothing but the set and the options.
class Chooser {
public:
    /// A line that separates the set.
    struct Choice {
        std::uint32_t face; ///< What lies on it.
        double cost;        ///< See Heuristic.
    };

    /// Judges by `options`. Both must outlive it.
    Chooser(const Cutter& cutter, const BuildOptions& options)
        : cutter_(cutter), options_(options), count_(tallyCounter(options.portable)) {}

    /// Up to `wanted` different partitions, the cheapest first; none if the set is convex. They last until the next
    /// call.
    std::span<const Choice> rank(std::span<const Wall> walls, std::size_t wanted);

private:
    /// Tries `samples` of the walls' lines.
    void sample(std::span<const Wall> walls, std::size_t samples);
    /// Tries the lines of those `faces`, which one Tally holds.
    void judge(std::span<const Wall> walls, std::span<const Wall* const> candidates);
    /// The cost of the candidate in that `lane`.
    double costOf(const Tally& tally, std::size_t lane) const;

    const Cutter& cutter_;        ///< Knows the lines.
    const BuildOptions& options_; ///< How it judges.
    TallyCounter count_;          ///< The inner loop.
    std::size_t wanted_ = 1;      ///< How many choices are kept.
    std::int32_t segs_ = 0;       ///< How many segs the set has.
    std::vector<Choice> choices_; ///< The cheapest so far, in order.
};

} // namespace fogwalk::doom
