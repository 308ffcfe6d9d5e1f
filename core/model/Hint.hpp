#pragma once

#include "core/model/Text.hpp"

#include <string>
#include <vector>

namespace fogwalk {

/// An author's own help with one puzzle, which is given before any that the solver works out.
struct Hint {
    std::string id;          ///< What files call it.
    Condition applies;       ///< When the player is at that puzzle.
    QuestId quest;           ///< The quest that it helps with, if the author says so.
    std::vector<Text> steps; ///< One for each time that they ask, the gentlest first.
};

/// Words that a computed hint does not give away before the player has come across them.
struct Secret {
    std::string id;                   ///< What files call it.
    std::vector<std::string> phrases; ///< The words, folded.
    Condition learnt;                 ///< Holds once the player has come across them.
};

} // namespace fogwalk
