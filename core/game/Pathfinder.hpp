#pragma once

#include "core/game/Route.hpp"
#include "core/game/StateView.hpp"

namespace fogwalk {

/// Whether the player could take `exit` now if they stood at it. A locked door counts if they have its key.
bool isUsable(const StateView& view, ExitId exit);

/// Finds shortest routes from the player's room, by breadth-first search over what the player has seen.
///
/// A route leads through visited rooms that are on the map, and through exits that are shown and can be taken now. An
/// exit that has misled the player is taken only if it works on a copy of the game. A route gets out of a vehicle or
/// into one only if there is no other.
class Pathfinder {
public:
    /// Searches in `view`.
    explicit Pathfinder(const StateView& view) : view_(view) {}

    /// The route to the nearest of `goals`; empty if the player is in one; none if there is no way.
    ///
    /// A goal need not have been visited, but the rooms before it must.
    std::optional<Route> routeTo(std::span<const RoomId> goals) const;

    /// The exits of that route; none if it changes vehicles.
    std::optional<std::vector<ExitId>> wayTo(std::span<const RoomId> goals) const;

    /// The exit to `goal`, which has not been visited, out of the nearest room that can be reached, whether or not it
    /// can be taken; none if there is none.
    ExitId entranceTo(RoomId goal) const;
    /// The route to the nearest room that has not been visited. A generated floor is finished before it is left.
    std::optional<Route> routeToUnexplored() const;

private:
    StateView view_; ///< Where it searches.
};

} // namespace fogwalk
