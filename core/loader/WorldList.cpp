#include "core/loader/WorldList.hpp"

#include "core/loader/packs/PackSet.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk {
namespace {

/// The text under a top-level `key` of `pack`, on one line.
std::string headerLine(const Pack& pack, std::string_view key) {
    const yaml::Node* node = pack.header->find(key);
    std::string line(node ? trim(node->text) : "");
    std::ranges::replace(line, '\n', ' ');
    return line;
}

void addWorldsIn(const std::filesystem::path& folder, bool isBundled, std::vector<WorldListing>& worlds) {
    for (const std::filesystem::path& path : packsIn(folder)) {
        const PackSet::LoadedPack loaded([&](yaml::Documents& documents, yaml::Diagnostics& faults) {
            return readPackFiles(path, documents, faults);
        });
        // A damaged file may hide the `startRoom`, and its owner should learn why the world does not start.
        if (!loaded.pack.header->find("startRoom") && (isBundled || loaded.pack.files.whole))
            continue;
        const std::string title = headerLine(loaded.pack, "title");
        worlds.push_back(
            {path, title.empty() ? nameFromId(loaded.pack.id) : title, headerLine(loaded.pack, "tagline"), isBundled});
    }
}

} // namespace

std::vector<WorldListing> listWorlds(const LoadOptions& options) {
    std::vector<WorldListing> worlds;
    addWorldsIn(options.bundled, true, worlds);
    std::ranges::stable_partition(worlds,
                                  [](const WorldListing& world) { return world.path.filename() == FOGWALK_GAME; });
    addWorldsIn(options.installed, false, worlds);
    return worlds;
}

} // namespace fogwalk
