#pragma once

#include "core/game/Scene.hpp"

namespace fogwalk {

/// Finds shortest ways from the player's room, using only what the player has seen.
///
/// A way leads through visited rooms and through exits that are shown and can be taken now. A locked door counts if
/// the player has its key.
class Pathfinder {
public:
    /// Searches in `scene`.
    explicit Pathfinder(const Scene& scene) : scene_(scene) {}

    /// The exits that lead to the nearest of `goals`; empty if the player is in one; none if there is no way.
    ///
    /// A goal need not have been visited, but the rooms before it must.
    std::optional<std::vector<ExitId>> wayTo(std::span<const RoomId> goals) const;

private:
    /// Whether the player could take `exit` now if they stood at it.
    bool isUsable(ExitId exit) const;

    Scene scene_; ///< Where it searches.
};

} // namespace fogwalk
