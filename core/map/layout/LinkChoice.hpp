#pragma once

#include "core/map/layout/Axis.hpp"
#include "core/map/layout/RoomGraph.hpp"

namespace fogwalk::map {

/// A set of links that can all be drawn true at once, and that is worth as much as could be found.
///
/// Links are taken greedily, the weightiest first. A local search then forces a refused link in, drops what is in its
/// way, takes what has become possible, and keeps the result unless it is worth less.
class LinkChoice {
public:
    /// Makes the greedy choice among the directed links of `graph`, which must outlive it.
    explicit LinkChoice(const RoomGraph& graph);

    /// Searches for a better choice, for about `mostSteps` looks at a room or a link.
    void improve(std::size_t mostSteps);

    /// Whether the link at that position is chosen.
    bool has(std::size_t link) const { return chosen_[link]; }

    /// For each room, a level such that the chosen stairs are true and as short as can be.
    std::vector<int> levels() &&;

private:
    /// Chooses a link if it fits. If not, it records the chosen links that are in its way.
    bool tryToAdd(std::size_t link);

    /// Drops a chosen link.
    void drop(std::size_t link);

    /// What `link` adds to the chosen ones. Of two that leave a room on one side, one must bend round a room.
    int worthOf(std::size_t link) const;

    /// The rooms that chosen links hold in one row or column with `link`.
    std::vector<std::size_t> lineThrough(std::size_t link);

    /// Whether `link` has put two rooms of a row or column into one cell for good. If so, it records the links to
    /// blame.
    bool makesTwoRoomsOne(std::size_t link);

    /// One move of the search.
    void force(std::size_t link);

    /// The lightest of the links that are in the way of `link`, with ties broken by chance.
    std::size_t lightestObstacleOf(std::size_t link);

    /// Makes exactly the `wanted` links chosen, which must fit together.
    void restore(const std::vector<bool>& wanted);

    /// A number below `count`, from a fixed sequence.
    std::size_t draw(std::size_t count);

    const RoomGraph& graph_;                          ///< What is chosen from.
    std::array<Axis, 3> axes_;                        ///< x, y and level. An order has the number of its link.
    std::vector<bool> chosen_;                        ///< By link, whether it is drawn true.
    std::vector<std::vector<std::size_t>> obstacles_; ///< By refused link, a set of links that rules it out.
    std::vector<std::size_t> refused_;                ///< The directed links that are not chosen.
    std::vector<bool> inLine_;                        ///< By room; all false between calls of `lineThrough`.
    int worth_ = 0;                                   ///< The weight of the chosen links.
    std::uint64_t draws_ = 0;                         ///< How many numbers have been drawn.
};

} // namespace fogwalk::map
