#pragma once

#include "core/model/Media.hpp"
#include "core/model/Text.hpp"

namespace fogwalk {

/// One way for a game to be over.
struct Ending {
    std::string id;    ///< What files call it.
    std::string title; ///< What the player sees.
    Text text;         ///< The last words of the story.
    Condition reached; ///< Checked after every turn.
    Picture picture;   ///< Shown before its text.
    bool wins = false; ///< Whether it counts as winning.
};

/// States from which the game cannot be won, and which the author wants that way.
struct IntendedDeadEnd {
    std::string id;    ///< What files call it.
    Condition applies; ///< Holds right after the command that loses the game.
};

} // namespace fogwalk
