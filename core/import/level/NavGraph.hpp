#pragma once

#include "core/import/level/Unlock.hpp"
#include "core/import/level/WalkableAreas.hpp"

namespace fogwalk::doom {

/// How a way is taken. Of several along one way, the last in this order is what the player notices.
enum class Traversal : std::uint8_t { Walk, Drop, Lift, Door, Leap, Teleport };

/// Whether `traversal` is walking, on the level or off a ledge.
constexpr bool isWalking(Traversal traversal) {
    return traversal == Traversal::Walk || traversal == Traversal::Drop;
}

/// Whether `traversal` passes over the ground between its ends, as a leap and a teleporter do.
constexpr bool skipsGround(Traversal traversal) {
    return traversal == Traversal::Leap || traversal == Traversal::Teleport;
}

/// How a way is taken, and what that needs.
struct Passage {
    Traversal traversal = Traversal::Walk; ///< The kind of movement.
    Requirements needs;                    ///< What must have been gained.
    std::uint32_t trigger = NONE;          ///< What the player sets off on the way, if anything.

    bool operator==(const Passage&) const = default; ///< Compares all fields.
};

/// Every move that the player can make in a level.
///
/// A node is a spot together with which of the mechanisms under and over it have moved. So a floor that has sunk for
/// good cannot be ridden up again, while a lift can.
struct NavGraph {
    /// A move.
    struct Edge {
        std::uint32_t to; ///< The node that it leads to.
        Passage passage;  ///< How it is taken.
        double width = 0; ///< Of the border that it crosses.
    };

    /// A place to stand.
    struct NavNode {
        std::uint32_t spot;             ///< The walkable area that it stands in.
        std::vector<std::size_t> moved; ///< The mechanisms that have moved, of those that touch it.
        Heights heights;                ///< Around the body.
        std::vector<Edge> edges;        ///< The moves from it.
        std::size_t rank = NONE;        ///< When a player who tries everything first gets there; NONE for never.
        std::uint32_t parent = NONE;    ///< The node from which that player comes.
    };

    /// A chance to gain an unlock.
    struct Objective {
        /// Somewhere that it can be done from.
        struct Approach {
            std::uint32_t navNode; ///< Where the player stands to do it.
            Requirements needs;    ///< What it takes there.
        };

        Unlock unlock;                    ///< What is gained.
        std::uint32_t trigger = NONE;     ///< By which trigger, unless it is a key.
        std::vector<Approach> approaches; ///< Once it has been done, only the first from which it was.
        std::size_t rank = NONE;          ///< When it is first done; NONE for never.
    };

    /// Works out those of `level` from `start`. Throws ImportError if the player does not fit there.
    NavGraph(const Level& level, const LevelMechanics& mechanics, const WalkableAreas& walkable, Vec start);

    std::vector<NavNode> navNodes;                  ///< The start is the first.
    std::vector<std::vector<std::uint32_t>> bySpot; ///< The nodes of each spot.
    std::vector<Objective> objectives;              ///< Those that can be done, in that order.
    bool hasPits = false; ///< Whether moves are left out, as no exit can be reached after them.

    /// The node that is first reached of the nearest of `spots` that is reached at all; NONE if none is.
    std::uint32_t firstNavNodeIn(std::span<const std::uint32_t> spots) const;
    /// By node, a number that it shares with all that it leads to and back by the edges that `counts`.
    std::vector<std::uint32_t> zones(const std::function<bool(const Edge&)>& counts) const;
};

/// Whether gaining `unlock` ends the level.
inline bool endsLevel(const LevelMechanics& mechanics, Unlock unlock) {
    return !isKey(unlock) && endsLevel(mechanics.mechanisms[mechanismOf(unlock)].lineAction);
}

/// Whether `edge` is plain walking, up or down.
inline bool isOnFoot(const NavGraph::Edge& edge) {
    return isWalking(edge.passage.traversal) && edge.passage.needs.empty();
}

/// All chances to gain an unlock, with the nodes of `graph` from which they can be taken.
std::vector<NavGraph::Objective> findObjectives(const Level& level, const LevelMechanics& mechanics,
                                                const WalkableAreas& walkable, const NavGraph& graph);

/// The spots from which the player can press or shoot the front of a line, each with what must be out of the way.
std::vector<std::pair<std::uint32_t, Requirements>> spotsFacing(const Level& level, const LevelMechanics& mechanics,
                                                                const WalkableAreas& walkable, std::uint32_t linedef,
                                                                Activation activation);

/// Ranks the nodes and the objectives, as a player who tries everything comes to them, and drops what is never
/// possible.
void playThrough(NavGraph& graph);

} // namespace fogwalk::doom
