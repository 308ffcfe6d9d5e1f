#pragma once

#include "core/game/Scene.hpp"

#include <functional>

namespace fogwalk {

/// Whether the player could take `exit` now if they stood at it. A locked door counts if they have its key.
bool isUsable(const Scene& scene, ExitId exit);

/// Finds shortest ways from the player's room, using only what the player has seen.
///
/// A way leads through visited rooms and through exits that are shown and can be taken now.
class Pathfinder {
public:
    /// Searches in `scene`.
    explicit Pathfinder(const Scene& scene) : scene_(scene) {}

    /// The exits that lead to the nearest of `goals`; empty if the player is in one; none if there is no way.
    ///
    /// A goal need not have been visited, but the rooms before it must.
    std::optional<std::vector<ExitId>> wayTo(std::span<const RoomId> goals) const;

    /// The exits that lead to the nearest room that has not been visited, by stairs only if there is no other way.
    std::optional<std::vector<ExitId>> wayToUnexplored() const;

private:
    /// Whether a way may lead up or down.
    enum class Stairs { Taken, Avoided };

    /// The way to the nearest room that passes `isGoal`.
    std::optional<std::vector<ExitId>> search(const std::function<bool(RoomId)>& isGoal, Stairs stairs) const;

    Scene scene_; ///< Where it searches.
};

} // namespace fogwalk
