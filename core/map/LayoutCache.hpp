#pragma once

#include "core/map/GameLayout.hpp"

#include <memory>
#include <mutex>
#include <optional>

namespace fogwalk::map {

/// What all views of one world's map share, worked out when it is first needed. It may be shared between threads.
class LayoutCache {
public:
    /// For each level, the smallest rectangle that holds certain rooms.
    using Areas = std::map<int, Rect>;

    /// Will lay out `world`.
    explicit LayoutCache(std::shared_ptr<const World> world) : world_(std::move(world)) {}

    /// The layout with the floors that have been generated in `stateView`. It lasts as long as both.
    GameLayout layoutFor(const StateView& stateView) const;

    /// The areas of all rooms.
    Areas wholeAreas(const StateView& stateView) const;

    /// The areas of the rooms that are known in `stateView`. If that follows on from the last one, only new rooms cost
    /// time.
    Areas knownAreas(const StateView& stateView) const;

private:
    /// Whether all that was measured last still holds in `stateView`, but for its newly visited rooms. The mutex must
    /// be held.
    bool followsOn(const StateView& stateView) const;

    std::shared_ptr<const World> world_;      ///< What is laid out.
    mutable std::once_flag laidOut_;          ///< Guards the layout.
    mutable std::optional<MapLayout> layout_; ///< Of the written rooms, which never move.
    mutable std::mutex mutex_;                ///< Guards the fields below.
    mutable GameState measured_;              ///< The last state whose areas were asked for.
    mutable Areas known_;                     ///< Those areas, without the rooms whose cells are provisional.
    mutable std::vector<RoomId> provisional_; ///< The rooms that `known_` leaves out.
};

} // namespace fogwalk::map
