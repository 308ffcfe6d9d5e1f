#include "core/doom/bsp/SubtreeBuilder.hpp"

#include "core/base/Algorithms.hpp"

namespace fogwalk::doom {

std::array<Zones, 2> divideZones(const Zones& zones, const Line& partition) {
    std::array<Zones, 2> sides;
    for (const Zone* zone : zones)
        sides.at(partition.hasInFront(zone->centre) ? 0 : 1).push_back(zone);
    return sides;
}

std::optional<Tree> SubtreeBuilder::grow(std::span<const Wall> walls, const Zones& zones, std::size_t depth,
                                         std::size_t mostSplits) {
    struct Waiting {
        std::size_t start;    ///< Where its walls begin on the stack.
        std::size_t depth;    ///< Of the branch that it becomes.
        std::uint32_t parent; ///< The node above, or NONE.
        std::size_t child;    ///< Which child of that it is.
        bool isPerfect;       ///< See Cut.
        Zones zones;          ///< Those in its region.
    };
    Tree tree;
    tree.segs.reserve(2 * walls.size());
    tree.nodes.reserve(walls.size());
    std::vector<Wall> stack(walls.begin(), walls.end());
    std::size_t splits = 0;
    for (std::vector<Waiting> waiting{{0, depth, NONE, 0, false, zones}}; !waiting.empty() && splits <= mostSplits;) {
        const Waiting set = std::move(waiting.back());
        waiting.pop_back();
        const std::span<const Wall> top = std::span(stack).subspan(set.start);
        const std::optional<Cut> cut = choose(top, set.zones, set.depth, !set.isPerfect);
        const auto index = static_cast<std::uint32_t>(cut ? tree.nodes.size() : tree.leaves.size());
        if (set.parent != NONE)
            tree.nodes[set.parent].children[set.child] = {index, !cut};
        if (cut) {
            tree.nodes.push_back({splitter_.lineOf(cut->face)});
            const bool isPerfect = set.isPerfect || cut->isPerfect;
            auto [front, back] = divideZones(set.zones, tree.nodes.back().partition);
            waiting.push_back({set.start, set.depth + 1, index, 1, isPerfect, std::move(back)});
            waiting.push_back(
                {cutTop(stack, set.start, cut->face, splits), set.depth + 1, index, 0, isPerfect, std::move(front)});
        } else {
            tree.unfinished += mustStop(top, set.depth) && !selector_.rank(top, 1).empty() ? 1 : 0;
            addLeaf(top, tree);
            stack.resize(set.start);
        }
    }
    return splits <= mostSplits ? std::optional(std::move(tree)) : std::nullopt;
}

std::optional<SubtreeBuilder::Cut> SubtreeBuilder::choose(std::span<const Wall> walls, const Zones& zones,
                                                          std::size_t depth, bool looksAhead) {
    if (mustStop(walls, depth))
        return std::nullopt;
    const std::span<const PartitionSelector::Choice> choices =
        selector_.rank(walls, looksAhead ? options_.lookahead : 1, zones);
    if (choices.size() < 2)
        return choices.empty() ? std::nullopt : std::optional(Cut{choices.front().face, false});
    Cut best{choices.front().face, false};
    // No map that is worth building comes near this, and it bounds the work on one that is not.
    std::size_t fewest = 8 * walls.size();
    for (const std::uint32_t face : mapped(choices, &PartitionSelector::Choice::face)) {
        if (const std::size_t splits = fewest > 0 ? rehearse(walls, face, fewest) : 0; splits < fewest) {
            fewest = splits;
            best = {face, splits == 0};
        }
    }
    return best;
}

std::size_t SubtreeBuilder::rehearse(std::span<const Wall> walls, std::uint32_t face, std::size_t enough) {
    trial_.assign(walls.begin(), walls.end());
    std::size_t splits = 0;
    for (std::vector<std::size_t> starts{0, cutTop(trial_, 0, face, splits)}; !starts.empty() && splits < enough;) {
        const std::span<const Wall> top = std::span(trial_).subspan(starts.back());
        // Two walls can always be parted without a split, unless they cross.
        if (const auto choices = top.size() > 2 ? selector_.rank(top, 1) : std::span<const PartitionSelector::Choice>();
            !choices.empty()) {
            starts.push_back(cutTop(trial_, starts.back(), choices.front().face, splits));
        } else {
            trial_.resize(starts.back());
            starts.pop_back();
        }
    }
    return std::min(splits, enough);
}

std::size_t SubtreeBuilder::cutTop(std::vector<Wall>& stack, std::size_t start, std::uint32_t face,
                                   std::size_t& splits) {
    const std::size_t end = start + splitter_.divide(std::span(stack).subspan(start), face, front_, splits);
    stack.resize(end);
    append(stack, front_);
    return end;
}

bool SubtreeBuilder::mustStop(std::span<const Wall> walls, std::size_t depth) const {
    return depth >= options_.maxDepth ||
           (walls.size() <= options_.leafMax &&
            walls.size() + static_cast<std::size_t>(std::ranges::count(walls, 2, &Wall::segs)) <= options_.leafMax);
}

void SubtreeBuilder::addLeaf(std::span<const Wall> walls, Tree& tree) const {
    const std::size_t first = tree.segs.size();
    const auto add = [&](const Wall& wall) {
        tree.segs.push_back({{{wall.x1, wall.y1}, {wall.x2, wall.y2}}, wall.face / 2, wall.face % 2});
    };
    for (const Wall& wall : walls) {
        add(wall);
        if (wall.segs == 2)
            add(otherSideOf(wall));
    }
    tree.leaves.push_back({static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(tree.segs.size() - first)});
    // The first seg gives the leaf its sector, and one of a self-referencing sector would give the wrong one.
    const std::span<Tree::Seg> segs = std::span(tree.segs).subspan(first);
    const auto honest = std::ranges::find_if(
        segs, [&](const Tree::Seg& seg) { return level_.sectorAt(seg.linedef, 0) != level_.sectorAt(seg.linedef, 1); });
    if (honest != segs.end())
        std::swap(segs.front(), *honest);
}

} // namespace fogwalk::doom
