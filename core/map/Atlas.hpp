#pragma once

#include "core/game/Scene.hpp"
#include "core/map/MapLayout.hpp"

#include <memory>
#include <mutex>
#include <optional>

namespace fogwalk {

/// What all views of one world's map share, worked out when it is first needed. It may be shared between threads.
class Atlas {
public:
    /// For each level, the smallest rectangle that holds certain rooms.
    using Areas = std::map<int, Rect>;

    /// Will lay out `world`.
    explicit Atlas(std::shared_ptr<const World> world) : world_(std::move(world)) {}

    /// The layout with the floors that have been generated in `scene`.
    std::shared_ptr<const MapLayout> layoutFor(const Scene& scene) const;

    /// The areas of all rooms.
    Areas wholeAreas(const Scene& scene) const;

    /// The areas of the rooms that are known in `scene`. If that follows on from the last one, only new rooms cost
    /// time.
    Areas knownAreas(const Scene& scene) const;

private:
    /// Makes the layout that of `scene`, unless it is. The mutex must be held.
    void layOut(const Scene& scene) const;

    /// Grows `areas` to hold `room`.
    void include(Areas& areas, RoomId room) const;

    std::shared_ptr<const World> world_;                      ///< What is laid out.
    mutable std::mutex mutex_;                                ///< Guards the fields below.
    mutable std::vector<Cell> cells_;                         ///< Of the written rooms, which never move.
    mutable std::vector<std::shared_ptr<const Area>> floors_; ///< The floors in the layout.
    mutable std::shared_ptr<const MapLayout> layout_;         ///< The last that was asked for.
    mutable GameState measured_;                              ///< The last state whose areas were asked for.
    mutable Areas known_;                                     ///< Those areas.
};

} // namespace fogwalk
