#pragma once

#include "core/text/StyledText.hpp"

class QKeyEvent;

// The keys that play the game while the map has the focus. Each stands for a line that could have been typed.
namespace fogwalk {

/// The line that `key` stands for; empty if there is none.
std::string lineForKey(const QKeyEvent& key);

/// The list of all keys of the map, for the help.
StyledText mapKeyHelp();

} // namespace fogwalk
