#pragma once

#include "core/loader/WorldLoader.hpp"

namespace fogwalk {

/// A world that a player can choose.
struct WorldListing {
    std::filesystem::path path; ///< Its file or folder.
    std::string title;          ///< What the player sees.
    std::string tagline;        ///< One line about it; may be empty.
    bool isBundled = false;     ///< Whether it came with the program.
};

/// The bundled game, the other bundled worlds, and then the installed ones. Mods and packs of rules are left out.
///
/// The worlds are not built, so one that is listed may yet have errors, which loading it then names.
std::vector<WorldListing> listWorlds(const LoadOptions& options);

} // namespace fogwalk
