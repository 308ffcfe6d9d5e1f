#pragma once

#include "core/base/platform/Environment.hpp"
#include "core/text/Diagnostic.hpp"

#include <functional>
#include <memory>

namespace fogwalk {

namespace yaml {
class Diagnostics;
} // namespace yaml

class SourceMap;
struct World;

/// How a world is found and read.
struct LoadOptions {
    std::filesystem::path bundled = bundledWorldsFolder(); ///< Holds the `base` pack and the bundled worlds.
    std::filesystem::path installed;                       ///< Holds the user's own worlds, if there is such a folder.
    std::filesystem::path installedMods;                   ///< Holds the user's mods, if there is such a folder.
    std::vector<std::string> mods;                         ///< The paths or ids of mods that must be loaded.

    /// Gives the ids of the installed mods that the player has switched on for the world with that `id` and `packId`.
    std::function<std::vector<std::string>(std::string_view id, std::string_view packId)> chosenMods;

    /// Called with a world that has no error, to add findings of its own.
    std::function<void(const World&, const SourceMap&, yaml::Diagnostics&)> inspect;
};

/// How many entries of each kind the files define, whether or not they have errors.
struct EntryCounts {
    std::size_t rooms = 0;   ///< Rooms.
    std::size_t items = 0;   ///< Items, without scenery.
    std::size_t npcs = 0;    ///< NPCs.
    std::size_t quests = 0;  ///< Quests.
    std::size_t endings = 0; ///< Endings.
};

/// An installed mod that suits a world.
struct ModOffer {
    std::string id;      ///< What files call it.
    std::string title;   ///< What the player sees.
    std::string tagline; ///< What it does; may be empty.
    bool chosen = false; ///< Whether the player has switched it on.
};

/// What loading gave.
struct LoadResult {
    std::shared_ptr<const World> world;         ///< Null if there was an error.
    std::vector<Diagnostic> diagnostics;        ///< Every finding, in the order of files and lines.
    EntryCounts counts;                         ///< What the files define.
    std::vector<ModOffer> offeredMods;          ///< What can be switched on and off.
    std::filesystem::path path;                 ///< The world's file or folder; empty if it has none.
    std::vector<std::filesystem::path> sources; ///< That, and those of all other packs that were loaded.
};

/// Loads the file, the folder or the bundled or installed world called `world`; the bundled game if that is empty.
LoadResult loadWorld(std::string_view world, const LoadOptions& options = {});

/// Loads a world from `yaml`, as if that were the content of a file called `name`.
LoadResult loadWorldFromText(std::string_view yaml, std::string_view name, const LoadOptions& options = {});

} // namespace fogwalk
