#pragma once

#include "core/doom/mapfmt/Level.hpp"

#include <string>

// The BLOCKMAP lists the linedefs in each square of 128 units. An engine collides only with the lines that it finds
// there, in the order of the list, so a new one can change how a demo plays.

namespace fogwalk::doom {

/// A BLOCKMAP for `level`, in which equal lists are stored once. If it does not fit the format it is empty, which makes
/// ports build their own.
std::string buildBlockmap(const Level& level);

/// Why a stored BLOCKMAP would make `level` play wrongly; empty if it lists every obstacle wherever that lies.
std::string flawOfBlockmap(std::string_view bytes, const Level& level);

/// Whether a BLOCKMAP has offsets that the original engine, which reads them with a sign, cannot use.
bool isBlockmapBeyondVanilla(std::string_view bytes);

} // namespace fogwalk::doom
