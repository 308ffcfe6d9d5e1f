#pragma once

#include "core/game/Turn.hpp"

// Things of which there can be many. A copy has an id and a state of its own; a stack is one copy with a count.

namespace fogwalk {

/// Where the ids of new copies come from.
enum class CopyIds {
    Reused, ///< From equal copies that have gone off stage, if there are any. So splitting a stack for ever adds no
            ///< state.
    Fresh,  ///< From beyond all others, which takes no search.
};

/// Makes the things of `batch` in `place`, and returns them. Those that stack come as one.
std::vector<ThingId> spawn(Turn& turn, const ThingCount& batch, Place place, CopyIds ids = CopyIds::Reused);

/// The things beside `thing`, itself first, that are equal to it and as free to go.
std::vector<ThingId> equalsOf(const StateView& view, ThingId thing);

/// How many there are of `thing` and its equals, stacked or not.
int countWithEquals(const StateView& view, ThingId thing);

/// `count` of `thing` and its equals, of which there must be so many, ready to be moved. A stack is split for that.
std::vector<ThingId> splitOff(Turn& turn, ThingId thing, int count);

/// Adds an equal stack beside `thing`, if there is one, to `thing`.
void gatherStack(Turn& turn, ThingId thing);

} // namespace fogwalk
