#include "core/loader/packs/PackSet.hpp"

#include "core/archive/Archive.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/model/IdText.hpp"
#include "core/text/FileNames.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// A longer chain of mods that require each other is taken for a cycle.
constexpr int LONGEST_CHAIN = 64;

} // namespace

std::filesystem::path findPack(const std::filesystem::path& folder, std::string_view id) {
    if (!isValidId(id) || folder.empty())
        return {};
    for (const std::string& stem : {fileNameFor(id), std::string(id)})
        for (const std::string_view extension : {"", ".yaml", ".yml", ARCHIVE_EXTENSION.data()})
            if (std::error_code error; exists(folder / pathFrom(stem + std::string(extension)), error))
                return folder / pathFrom(stem + std::string(extension));
    return {};
}

std::filesystem::path bundledGame(const LoadOptions& options) {
    const std::filesystem::path own = findPack(options.bundled, "game");
    return own.empty() ? options.bundled / FOGWALK_GAME : own;
}

std::filesystem::path locateWorld(std::string_view world, const LoadOptions& options) {
    if (world.empty())
        return bundledGame(options);
    if (std::error_code error;
        std::filesystem::symlink_status(pathFrom(world), error).type() != std::filesystem::file_type::not_found)
        return pathFrom(world);
    const std::filesystem::path bundled = findPack(options.bundled, world);
    return bundled.empty() ? findPack(options.installed, world) : bundled;
}

PackSet::LoadedPack::LoadedPack(const std::filesystem::path& path)
    : LoadedPack([&](yaml::Documents& own, yaml::Diagnostics& found) { return readPackFiles(path, own, found); }) {}

PackSet::LoadedPack::LoadedPack(const Source& source)
    : pack(source(documents, faults), yaml::Reader(faults), documents.arena()) {}

PackSet::PackSet(const Source& world, const LoadOptions& options) : options_(options) {
    const LoadedPack& base = *libraries_.emplace_back(&read(options.bundled / "base"));
    if (!base.pack.files.whole) {
        diagnostics_.error(base.pack.files.start,
                           "the `base` pack is missing or damaged; install Fogwalk again, or set "
                           "FOGWALK_WORLDS to the folder that holds it");
        return;
    }
    world_ = &loadedPacks_.emplace_back(world);
    const PackFiles& files = world_->pack.files;
    if (files.roots.empty()) {
        if (files.whole)
            diagnostics_.error(files.start, "there is nothing here; a world needs at least `startRoom` and `rooms`");
        return;
    }
    require(*world_, Severity::Error);
    usable_ = !diagnostics_.failed();

    const std::vector<const LoadedPack*> named = readMods();
    const std::vector<std::string> chosen =
        options.chosenMods ? options.chosenMods(world_->pack.uniqueId(), world_->pack.id) : std::vector<std::string>();
    // A faulty mod stops the load only if the command line names it; one from the menu is left out.
    for (const auto& [id, loaded] : knownMods_)
        if (contains(named, loaded) || contains(chosen, id))
            require(*loaded, contains(named, loaded) ? Severity::Error : Severity::Warning);
    for (const auto& [id, loaded] : knownMods_) {
        if (!contains(named, loaded) && (contains(chosen, id) || suits(*loaded)))
            offers_.push_back({id, loaded->pack.title(), loaded->pack.headerLine("tagline"), contains(chosen, id)});
    }
}

std::vector<const Pack*> PackSet::order() const {
    std::vector<const LoadedPack*> loadedPacks = libraries_;
    loadedPacks.push_back(world_);
    append(loadedPacks, mods_);
    return mapped(loadedPacks, [](const LoadedPack* loaded) { return &loaded->pack; });
}

std::vector<Diagnostic> PackSet::faults() const {
    std::vector<Diagnostic> all = diagnostics_.sorted();
    for (const LoadedPack* loaded : libraries_)
        append(all, loaded->faults.sorted());
    if (world_)
        append(all, world_->faults.sorted());
    return all;
}

PackSet::LoadedPack& PackSet::read(const std::filesystem::path& path) {
    return loadedPacks_.emplace_back(path);
}

std::vector<const PackSet::LoadedPack*> PackSet::readMods() {
    for (const std::filesystem::path& path : packsIn(options_.installedMods)) {
        LoadedPack& loaded = read(path);
        if (knownMods_.contains(loaded.pack.id))
            loaded.pack.id = loaded.pack.uniqueId();
        knownMods_.emplace(loaded.pack.id, &loaded);
    }
    std::vector<const LoadedPack*> named;
    for (const std::string& mod : options_.mods) {
        std::error_code error;
        const bool isPath = std::filesystem::exists(pathFrom(mod), error);
        const std::filesystem::path bundled = isPath ? "" : findPack(options_.bundled, mod);
        const auto installed = isPath ? knownMods_.end() : knownMods_.find(mod);
        const LoadedPack& loaded =
            installed != knownMods_.end() ? *installed->second : read(bundled.empty() ? pathFrom(mod) : bundled);
        const LoadedPack*& known = knownMods_[loaded.pack.id];
        if (!isPath && bundled.empty() && installed == knownMods_.end())
            diagnostics_.error(loaded.pack.files.start,
                               fmt::format("there is no file, folder or installed mod called `{}`", mod));
        else if (contains(named, known) && known->pack.files.start.file->path() != loaded.pack.files.start.file->path())
            diagnostics_.error(loaded.pack.files.start, fmt::format("another mod has the id `{}` too", loaded.pack.id));
        named.push_back(known = &loaded);
    }
    return named;
}

bool PackSet::require(const LoadedPack& loaded, Severity severity) {
    if (contains(mods_, &loaded))
        return true;
    const bool isMod = knownMods_.contains(loaded.pack.id) && knownMods_.at(loaded.pack.id) == &loaded;
    if (isMod && (!isValidId(loaded.pack.id) || loaded.pack.id == world_->pack.id || loaded.pack.id == "base" ||
                  loaded.pack.id == "core")) {
        diagnostics_.add(severity, loaded.pack.files.start,
                         fmt::format("a mod needs a valid `id` of its own, and `{}` is not one", loaded.pack.id));
        return false;
    }
    requiring_.push_back(&loaded);
    const bool met = std::ranges::all_of(loaded.pack.requirements(),
                                         [&](const yaml::Node* name) { return satisfy(loaded, *name, severity); });
    requiring_.pop_back();
    if (met && &loaded != world_)
        (isMod ? mods_ : libraries_).push_back(&loaded);
    return met;
}

bool PackSet::satisfy(const LoadedPack& loaded, const yaml::Node& name, Severity severity) {
    const std::string_view id = trim(name.text);
    const auto hasId = [&](const LoadedPack* other) { return other->pack.id == id; };
    if (const auto start = std::ranges::find_if(requiring_, hasId);
        start != requiring_.end() || std::ssize(requiring_) > LONGEST_CHAIN) {
        std::string chain;
        for (const LoadedPack* link : std::span(start, requiring_.end()))
            chain += fmt::format("`{}` -> ", link->pack.id);
        diagnostics_.add(severity, name.where,
                         fmt::format("these packs require each other in a cycle: {}`{}`", chain, id));
        return false;
    }
    if (hasId(world_) || std::ranges::any_of(libraries_, hasId))
        return true;
    if (const auto mod = knownMods_.find(id); mod != knownMods_.end())
        return require(*mod->second, severity);
    if (const std::filesystem::path path = findPack(options_.bundled, id); !path.empty())
        if (const LoadedPack& bundled = read(path); !bundled.pack.isWorld())
            return require(bundled, severity);
    diagnostics_.add(
        severity, name.where,
        fmt::format("`{}` requires `{}`, which is missing: it is not this world (`{}`), a bundled pack or a "
                    "mod that is installed or given with --mod",
                    loaded.pack.id, id, world_->pack.id));
    return false;
}

bool PackSet::suits(const LoadedPack& loaded, int depth) const {
    return std::ranges::all_of(loaded.pack.requirements(), [&](const yaml::Node* name) {
        const auto mod = knownMods_.find(name->text);
        if (mod != knownMods_.end())
            return depth < 4 && suits(*mod->second, depth + 1);
        return name->text == world_->pack.id || name->text == "base" ||
               findIf(libraries_, [&](const LoadedPack* library) { return library->pack.id == name->text; });
    });
}

} // namespace fogwalk
