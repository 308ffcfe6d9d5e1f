#pragma once

#include "core/doom/geom/Splitting.hpp"
#include "core/doom/mapfmt/Level.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace fogwalk::doom {

/// A binary space partition of a map, built or stored.
struct Tree {
    /// A stretch of one side of a linedef.
    struct Seg {
        Segment segment;       ///< Its sector is on the right.
        std::uint32_t linedef; ///< What it is a part of; NONE for a miniseg.
        std::uint32_t side;    ///< 0 for the front and 1 for the back.

        /// Whether it is a miniseg, which only closes a leaf of GL nodes.
        bool isMini() const { return linedef == NONE; }
    };

    /// A subsector. Its edges along partitions have no segs, but in GL nodes. Not all of its segs are minisegs.
    struct Leaf {
        std::uint32_t first; ///< Its first seg.
        std::uint32_t count; ///< How many it has.
    };

    /// A node or a leaf.
    struct Branch {
        std::uint32_t index = 0; ///< Its position in `nodes` or in `leaves`.
        bool isLeaf = true;      ///< Whether it is in `leaves`.
    };

    /// A cut through a region.
    struct Node {
        Line partition;                 ///< Where it cuts.
        std::array<Branch, 2> children; ///< What is in front, and what behind.
        std::array<Box, 2> boxes;       ///< Around the segs of each.
    };

    /// A branch as a walk from the root comes to it.
    struct Visit {
        Branch branch;     ///< The branch.
        std::size_t depth; ///< How many nodes are above it.
    };

    std::vector<Seg> segs;               ///< Leaf by leaf.
    std::vector<Leaf> leaves;            ///< At least one.
    std::vector<Node> nodes;             ///< The root is the first. A convex map has none.
    std::vector<std::uint32_t> partners; ///< In GL nodes, by seg, the one on its other side or NONE; otherwise empty.
    std::size_t unfinished = 0;          ///< How many leaves are not convex, as the build was told to stop early.
    std::vector<int> cutPolyobjects;     ///< The polyobjects that the builder could not keep within one leaf.

    /// Where every walk starts.
    Branch root() const { return {0, nodes.empty()}; }
    /// The segs of a leaf.
    std::span<const Seg> segsOf(std::size_t leaf) const {
        return std::span(segs).subspan(leaves[leaf].first, leaves[leaf].count);
    }
    /// The sector of a leaf of a tree of `level`, which is that of its first seg on a linedef.
    std::uint32_t sectorOf(std::size_t leaf, const Level& level) const {
        const Seg& seg = *std::ranges::find_if_not(segsOf(leaf), &Seg::isMini);
        return level.sectorAt(seg.linedef, seg.side);
    }
    /// The leaf that holds `point`.
    std::size_t leafAt(Vec point) const;
    /// The leaves that hold `points`, found more quickly than one by one.
    std::vector<std::uint32_t> leavesAt(std::span<const Vec> points) const;
    /// Every branch, each before its children and the front before the back.
    std::vector<Visit> walk() const;
    /// The nodes that the root leads to, each before its children.
    std::vector<std::uint32_t> nodesTopDown() const;
    /// By node, the boxes around the segs of its children.
    std::vector<std::array<Box, 2>> tightBoxes() const;
};

/// The shapes that a tree cuts a map into.
struct Regions {
    std::vector<Polygon> leaves;              ///< By leaf, its region without what is behind its segs.
    std::vector<std::optional<Segment>> cuts; ///< By node, its partition within its region.
};

/// The regions of `tree` within `bounds`.
Regions regionsOf(const Tree& tree, const Box& bounds);

/// What a tree is judged by.
struct TreeStats {
    std::size_t nodes = 0;    ///< How many nodes it has.
    std::size_t leaves = 0;   ///< How many leaves.
    std::size_t segs = 0;     ///< How many segs, without minisegs.
    std::size_t splits = 0;   ///< How many more segs than sides.
    std::size_t depth = 0;    ///< The depth of the deepest leaf.
    std::size_t depthSum = 0; ///< The depths of all leaves together.

    /// Those of nothing.
    TreeStats() = default;
    /// Those of a `tree` of `level`.
    TreeStats(const Tree& tree, const Level& level);

    /// Adds those of another map.
    void add(const TreeStats& other);
    /// The mean depth of a leaf.
    double meanDepth() const {
        return static_cast<double>(depthSum) / static_cast<double>(std::max<std::size_t>(leaves, 1));
    }
};

} // namespace fogwalk::doom
