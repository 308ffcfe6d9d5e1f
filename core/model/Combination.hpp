#pragma once

#include "core/model/Text.hpp"
#include "core/model/rpg/Formula.hpp"

namespace fogwalk {

/// A way to make items from others.
struct Combination {
    std::string id;             ///< What files call it.
    std::vector<ThingId> items; ///< What goes in.
    std::vector<ThingId> keeps; ///< Those of them that are not used up.
    std::vector<ThingId> gives; ///< What the player then holds.
    Condition possible;         ///< When it works.
    Text text;                  ///< Shown when it works.
    Text blockedText;           ///< Shown when it does not.
    Effects effects;            ///< What else follows.
};

} // namespace fogwalk
