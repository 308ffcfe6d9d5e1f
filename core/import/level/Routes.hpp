#pragma once

#include "core/import/level/Footing.hpp"
#include "core/import/level/Needs.hpp"

namespace fogwalk::doom {

/// How a way is taken. Of several along one way, the last in this order is what the player notices.
enum class Gait : std::uint8_t { Walk, Drop, Lift, Door, Leap, Teleport };

/// Whether `gait` is walking, on the level or off a ledge.
constexpr bool isWalking(Gait gait) {
    return gait == Gait::Walk || gait == Gait::Drop;
}

/// Whether `gait` passes over the ground between its ends, as a leap and a teleporter do.
constexpr bool skipsGround(Gait gait) {
    return gait == Gait::Leap || gait == Gait::Teleport;
}

/// How a way is taken, and what that needs.
struct Passage {
    Gait gait = Gait::Walk;       ///< How.
    Needs needs;                  ///< What must have been gained.
    std::uint32_t trigger = NONE; ///< What the player sets off on the way, if anything.

    bool operator==(const Passage&) const = default; ///< Compares all fields.
};

/// Every move that the player can make in a level.
///
/// A stance is a spot together with which of the mechanisms under and over it have moved. So a floor that has sunk for
/// good cannot be ridden up again, while a lift can.
struct Routes {
    /// A move.
    struct Edge {
        std::uint32_t to; ///< The stance that it leads to.
        Passage passage;  ///< How.
        double width = 0; ///< Of the border that it crosses.
    };

    /// A place to stand.
    struct Stance {
        std::uint32_t spot;             ///< Where.
        std::vector<std::size_t> moved; ///< The mechanisms that have moved, of those that touch it.
        Heights heights;                ///< Around the body.
        std::vector<Edge> edges;        ///< The moves from it.
        std::size_t rank = NONE;        ///< When a player who tries everything first gets there; NONE for never.
        std::uint32_t parent = NONE;    ///< From where.
    };

    /// A chance to gain a boon.
    struct Errand {
        /// Somewhere that it can be done from.
        struct Post {
            std::uint32_t stance; ///< Where.
            Needs needs;          ///< What it takes there.
        };

        Boon boon;                    ///< What is gained.
        std::uint32_t trigger = NONE; ///< By which trigger, unless it is a key.
        std::vector<Post> posts;      ///< Once it has been done, only the first from which it was.
        std::size_t rank = NONE;      ///< When it is first done; NONE for never.
    };

    /// Works out those of `level` from `start`. Throws ImportError if the player does not fit there.
    Routes(const Level& level, const Machinery& machinery, const Footing& footing, Vec start);

    std::vector<Stance> stances;                    ///< The start is the first.
    std::vector<std::vector<std::uint32_t>> bySpot; ///< The stances of each spot.
    std::vector<Errand> errands;                    ///< Those that can be done, in that order.
    bool hasPits = false; ///< Whether moves are left out, as no exit can be reached after them.

    /// The stance that is first reached of the nearest of `spots` that is reached at all; NONE if none is.
    std::uint32_t firstStanceIn(std::span<const std::uint32_t> spots) const;
    /// By stance, a number that it shares with all that it leads to and back by the edges that `counts`.
    std::vector<std::uint32_t> zones(const std::function<bool(const Edge&)>& counts) const;
};

/// Whether gaining `boon` ends the level.
inline bool endsLevel(const Machinery& machinery, Boon boon) {
    return !isKey(boon) && endsLevel(machinery.mechanisms[mechanismOf(boon)].deed);
}

/// Whether `edge` is plain walking, up or down.
inline bool isOnFoot(const Routes::Edge& edge) {
    return isWalking(edge.passage.gait) && edge.passage.needs.empty();
}

/// All chances to gain a boon, with the stances of `routes` from which they can be taken.
std::vector<Routes::Errand> findErrands(const Level& level, const Machinery& machinery, const Footing& footing,
                                        const Routes& routes);

/// The spots from which the player can press or shoot the front of a line, each with what must be out of the way.
std::vector<std::pair<std::uint32_t, Needs>> spotsFacing(const Level& level, const Machinery& machinery,
                                                         const Footing& footing, std::uint32_t linedef,
                                                         Activation activation);

/// Ranks the stances and the errands, as a player who tries everything comes to them, and drops what is never possible.
void playThrough(Routes& routes);

} // namespace fogwalk::doom
