#pragma once

#include "core/base/EnumNames.hpp"

#include <cstdint>
#include <limits>
#include <optional>

namespace fogwalk::doom {

/// Which partitions are tried, and how they are judged.
///
/// The plain cost is `alpha * splits + beta * |front - back|`, all counted in segs. The hybrid one squares the
/// imbalance and divides it by the number of segs, so that a slight one costs next to nothing, and it rewards a
/// partition for the segs that lie on it.
enum class Heuristic : std::uint8_t {
    Stride, ///< Evenly spaced candidates, with the plain cost.
    Random, ///< Random candidates, with the plain cost.
    All,    ///< Every candidate, with the plain cost.
    Hybrid, ///< Evenly spaced candidates from a random start, with the hybrid cost.
};

/// The heuristics' names.
inline constexpr EnumNames<Heuristic, 4> HEURISTICS{{"stride", "random", "all", "hybrid"}};

/// How a tree is built.
struct BuildOptions {
    Heuristic heuristic = Heuristic::Hybrid; ///< See there.
    double alpha = 24;                       ///< The weight of a split.
    double beta = 1;                         ///< The weight of imbalance.
    double eps = 0.25;                       ///< How near to a partition a point counts as on it.
    std::size_t candidates = 32;             ///< How many partitions are sampled at a node.
    std::uint64_t seed = 1;                  ///< For random candidates, and for a random start.
    std::size_t leafMax = 0;                 ///< A set of at most this many segs is not cut any further.
    std::size_t maxDepth = std::numeric_limits<std::size_t>::max(); ///< Nor is one at this depth.
    std::size_t lookahead = 1; ///< So many of the cheapest are each built to the end, and the fewest splits win.
    bool axes = false;         ///< Whether lines that run north or east through a vertex are candidates too.
    bool portable = false;     ///< Whether AVX2 is left unused. The tree is the same.

    /// Those that give the fewest splits in reasonable time.
    static BuildOptions best() { return {.alpha = 64, .candidates = 128, .lookahead = 6, .axes = true}; }
};

} // namespace fogwalk::doom
