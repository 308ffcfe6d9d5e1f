#pragma once

#include "core/doom/bsp/Walls.hpp"

#include <array>

// The builder's inner loop. Each lane of a vector holds one candidate, and the walls pass by one at a time, so a small
// set wastes little and nothing has to be summed across lanes.

namespace fogwalk::doom {

/// Several candidates for a partition, and what they would do to a set of walls.
struct SplitCounts {
    static constexpr std::size_t WIDTH = 8; ///< How many candidates.

    std::array<float, WIDTH> x;             ///< Their planes.
    std::array<float, WIDTH> y;             ///< Their planes.
    std::array<float, WIDTH> offset;        ///< Their planes.
    std::array<std::int32_t, WIDTH> front;  ///< The segs that reach in front of each.
    std::array<std::int32_t, WIDTH> back;   ///< The segs that reach behind each.
    std::array<std::int32_t, WIDTH> splits; ///< The segs that do both.
};

/// Counts `walls` into `counts`. The counts of a candidate with more than `mostSplits` may be left unfinished.
using SplitCounter = void (*)(std::span<const Wall> walls, float eps, std::int32_t mostSplits, SplitCounts& counts);

/// The quickest counter for this processor, or the `portable` one. All give the same counts.
SplitCounter splitCounter(bool portable);

} // namespace fogwalk::doom
