#pragma once

#include "core/doom/mapfmt/Level.hpp"

#include <string>

// REJECT and BLOCKMAP, the two lumps that speed an engine up and that do not depend on the tree.

namespace fogwalk::doom {

/// A table that would make its map play wrongly.
struct StaleTable {
    std::string_view lump;   ///< The name of the lump.
    std::string flaw;        ///< What is wrong with it.
    std::string replacement; ///< What to store instead. If that would be too large it is empty, for a port to build.
};

/// The tables of a binary `map`, from which `level` was read, that have to be replaced. The others must be kept, as a
/// new one can change how a demo plays.
/// With `freshBlockmap`, any BLOCKMAP counts as stale that differs from a new one.
std::vector<StaleTable> staleTablesOf(const MapLumps& map, const Level& level, bool freshBlockmap = false);

/// Why a stored REJECT does not fit `level`; empty if it does.
std::string flawOfReject(std::string_view bytes, const Level& level);

} // namespace fogwalk::doom
