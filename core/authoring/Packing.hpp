#pragma once

#include "core/loader/WorldLoader.hpp"

namespace fogwalk {

/// What `packWorld` has come to.
struct PackResult {
    LoadResult check;      ///< What checking found. Without a world in it, nothing is packed.
    std::size_t files = 0; ///< How many files are packed.
    std::string bytes;     ///< The archive.
};

/// Checks the world or the mod called `pack`, and puts it into an archive: its YAML, the pictures and sounds that this
/// names, its transcripts and its licences.
///
/// A mod is checked with `world`; if that is empty, with the first world that it requires or else the bundled game.
/// Throws FileError.
PackResult packWorld(const std::string& pack, const std::string& world, LoadOptions options);

} // namespace fogwalk
