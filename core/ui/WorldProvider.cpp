#include "core/ui/WorldProvider.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/loader/packs/PackFiles.hpp"
#include "core/model/World.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/chrono.h>

namespace fogwalk {

WorldProvider::WorldProvider(std::string world, std::vector<std::string> mods, UserFolders folders)
    : world_(std::move(world)), mods_(std::move(mods)), folders_(std::move(folders)), choices_(folders_.config) {
    load();
}

void WorldProvider::switchMod(const std::string& mod, bool on) {
    try {
        choices_.choose(result_.world->id, result_.world->packId, mod, on);
    } catch (const FileError&) {
        load();
        throw;
    }
    load();
}

LoadResult WorldProvider::reload() {
    // Taken first, so that a write during the load counts as a change.
    stamps_ = stamps();
    LoadOptions options = loadOptionsFor(folders_, mods_);
    options.chosenMods = [this](std::string_view id, std::string_view packId) {
        return choices_.chosenFor(id, packId);
    };
    LoadResult result = loadWorld(world_, options);
    for (const std::filesystem::path& source : result.sources)
        if (!contains(sources_, source))
            stamps_.push_back(stampOf(sources_.emplace_back(source)));
    if (result.world || !result_.world)
        result_ = result;
    return result;
}

std::vector<std::uint64_t> WorldProvider::stamps() const {
    return mapped(sources_, stampOf);
}

void WorldProvider::load() {
    if (!reload().world && result_.world) {
        notice_ = {"noLongerLoads"_msg};
        return;
    }
    notice_.reset();
    const auto warnings =
        static_cast<std::size_t>(std::ranges::count(result_.diagnostics, Severity::Warning, &Diagnostic::severity));
    if (!result_.world || warnings == 0 || folders_.state.empty())
        return;
    const std::filesystem::path log =
        folders_.state / "logs" /
        pathFrom(fmt::format("load-{:%Y%m%d-%H%M%S}.log", fmt::localtime(std::time(nullptr))));
    std::string where = utf8Of(log);
    try {
        writeAtomically(log, diagnosticsAsText(result_.diagnostics, Severity::Warning));
    } catch (const FileError& error) {
        where = error.what();
    }
    notice_ = {warnings == 1 ? "oneLoadWarning"_msg : "loadWarnings"_msg, {warnings, printable(where)}};
}

LoadOptions loadOptionsFor(const UserFolders& folders, std::vector<std::string> mods) {
    if (folders.data.empty())
        return {.mods = std::move(mods)};
    return {.installed = folders.data / "worlds", .installedMods = folders.data / "mods", .mods = std::move(mods)};
}

} // namespace fogwalk
