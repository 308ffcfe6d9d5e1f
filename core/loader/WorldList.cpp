#include "core/loader/WorldList.hpp"

#include "core/loader/packs/PackSet.hpp"

#include <algorithm>

namespace fogwalk {
namespace {

void addWorldsIn(const std::filesystem::path& folder, bool isBundled, std::vector<WorldListing>& worlds) {
    for (const std::filesystem::path& path : packsIn(folder)) {
        const PackSet::LoadedPack loaded(path);
        // A damaged file may hide the `startRoom`, and its owner should learn why the world does not start.
        if (!loaded.pack.isWorld() && (isBundled || loaded.pack.files.whole))
            continue;
        worlds.push_back({path, loaded.pack.title(), loaded.pack.headerLine("tagline"), isBundled});
    }
}

} // namespace

std::vector<WorldListing> listWorlds(const LoadOptions& options) {
    std::vector<WorldListing> worlds;
    addWorldsIn(options.bundled, true, worlds);
    std::ranges::stable_partition(
        worlds, [game = bundledGame(options)](const WorldListing& world) { return world.path == game; });
    addWorldsIn(options.installed, false, worlds);
    return worlds;
}

} // namespace fogwalk
