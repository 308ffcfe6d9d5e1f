#pragma once

#include "core/game/StateView.hpp"

namespace fogwalk {

/// The objects of the command being run, which content calls `$item` and `$target`.
struct Objects {
    ThingId item;   ///< The first, if any.
    ThingId target; ///< The second, or whom an ability is aimed at, if any.
    ThingId user;   ///< Who uses an ability or bears a status, if this is about one.
    ThingId actor;  ///< Who does the action, unless that is the player.
    ThingId each;   ///< The thing that a selection has come to, if any.

    /// The thing that `ref` stands for; none if the command has no such object.
    ThingId operator[](const ThingRef& ref) const {
        return std::array{
            ref.thing, item, target, user ? user : PLAYER, actor ? actor : PLAYER, each}[static_cast<std::size_t>(
            ref.role)];
    }
};

/// The place that `ref` stands for; off stage if the command has no such object.
Place resolve(const StateView& view, const PlaceRef& ref, Objects objects);

/// Whether `condition` holds in `view`.
bool holds(const StateView& view, const Condition& condition, Objects objects = {});

} // namespace fogwalk
