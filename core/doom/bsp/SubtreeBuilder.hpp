#pragma once

#include "core/doom/bsp/PartitionSelector.hpp"
#include "core/doom/bsp/Tree.hpp"

#include <optional>

namespace fogwalk::doom {

/// Those of `zones` that are in front of `partition`, and those behind.
std::array<Zones, 2> divideZones(const Zones& zones, const Line& partition);

/// Builds a tree from a set of walls, on one thread and without recursion.
class SubtreeBuilder {
public:
    /// Cuts `level` with `splitter` as `options` say. All must outlive it.
    SubtreeBuilder(const Level& level, const SegSplitter& splitter, const BuildOptions& options)
        : level_(level), splitter_(splitter), options_(options), selector_(splitter, options) {}

    /// The tree of `walls`, which lie at that `depth` with `zones`, without its boxes. None if it has more than
    /// `mostSplits`.
    std::optional<Tree> grow(std::span<const Wall> walls, const Zones& zones, std::size_t depth,
                             std::size_t mostSplits);

    /// How a set is cut.
    struct Cut {
        std::uint32_t face; ///< What lies on the partition.
        bool isPerfect;     ///< Whether the cheapest choices from here on are known to split nothing.
    };

    /// How `walls` with `zones` at that `depth` are cut; none if they make a leaf. Unless it `looksAhead`, the cheapest
    /// is taken.
    std::optional<Cut> choose(std::span<const Wall> walls, const Zones& zones, std::size_t depth, bool looksAhead);

private:
    /// The splits that cutting `walls` at `face`, and then always by the cheapest, comes to; at most `enough`.
    std::size_t rehearse(std::span<const Wall> walls, std::uint32_t face, std::size_t enough);
    /// Cuts the set from `start` to the end of `stack`, and leaves its front last. Gives where that starts.
    std::size_t cutTop(std::vector<Wall>& stack, std::size_t start, std::uint32_t face, std::size_t& splits);
    /// Whether the options end the cutting of `walls` at that `depth`.
    bool mustStop(std::span<const Wall> walls, std::size_t depth) const;
    /// Adds `walls` to `tree` as a leaf.
    void addLeaf(std::span<const Wall> walls, Tree& tree) const;

    const Level& level_;          ///< The map.
    const SegSplitter& splitter_; ///< Cuts.
    const BuildOptions& options_; ///< The heuristic and its weights.
    PartitionSelector selector_;  ///< Finds the partitions.
    std::vector<Wall> front_;     ///< Room for one side of a cut.
    std::vector<Wall> trial_;     ///< The sets of a replay, one after the other.
};

} // namespace fogwalk::doom
