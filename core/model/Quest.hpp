#pragma once

#include "core/model/Text.hpp"
#include "core/model/rpg/Formula.hpp"

namespace fogwalk {

/// A goal with steps that are reached in order.
struct Quest {
    /// One step.
    struct Stage {
        std::string id;  ///< What files call it.
        Text text;       ///< What the player should do.
        Condition until; ///< When it is done.
        Effects effects; ///< What follows then.
        RoomId pin;      ///< The room that is flagged on the map meanwhile, once it has been visited.
    };

    std::string id;                       ///< What files call it.
    std::string title;                    ///< What the player sees.
    Condition starts;                     ///< When it becomes active.
    std::vector<Stage> stages;            ///< Its stages, from first to last.
    Effects reward;                       ///< Applied when the last stage is done.
    Condition fails = Condition::never(); ///< When an active quest is lost.
    Effects penalty;                      ///< Applied then.
};

/// A list that a world keeps in the player's journal, such as the clues found.
struct JournalList {
    std::string id;            ///< What files call it.
    std::string title;         ///< What the player sees.
    std::vector<Text> entries; ///< Each is shown while it says anything.
};

} // namespace fogwalk
