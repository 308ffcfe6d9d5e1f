#include "core/loader/WorldLoader.hpp"

#include "core/loader/WorldBuilder.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace fs = std::filesystem;
namespace {

using FileSource = std::function<PackFiles(Documents&, Diagnostics&)>;

/// The path that `world` stands for; empty if there is none.
fs::path locateWorld(std::string_view world, const LoadOptions& options) {
    std::error_code error;
    if (world.empty())
        return options.bundled / FOGWALK_GAME;
    if (fs::symlink_status(world, error).type() != fs::file_type::not_found)
        return world;
    for (const fs::path& folder : {options.bundled, options.installed})
        for (const std::string_view extension : {"", ".yaml", ".yml"})
            if (fs::path path = folder / std::string(world).append(extension);
                isValidId(world) && !folder.empty() && fs::exists(path, error))
                return path;
    return {};
}

LoadResult load(const FileSource& source, const LoadOptions& options) {
    Diagnostics diagnostics;
    Documents documents(diagnostics);
    const Reader reader(diagnostics);
    const PackFiles baseFiles = readPackFiles(options.bundled / "base", documents, diagnostics);
    if (!baseFiles.whole) {
        diagnostics.error(baseFiles.start, "the `base` pack is missing or damaged; install Fogwalk again, or set "
                                           "FOGWALK_WORLDS to the folder that holds it");
        return {nullptr, diagnostics.sorted()};
    }
    const PackFiles files = source(documents, diagnostics);
    if (files.roots.empty()) {
        if (files.whole)
            diagnostics.error(files.start, "there is nothing here; a world needs at least `startRoom` and `rooms`");
        return {nullptr, diagnostics.sorted()};
    }

    const Pack base(baseFiles, reader, documents.arena());
    Pack pack(files, reader, documents.arena());
    pack.layOver(base, reader, documents.arena());
    auto world = std::make_shared<World>();
    WorldValidator validator(*world, diagnostics, files.whole);
    const Origins origins = buildWorld(validator, base, pack, files);
    if (!diagnostics.failed() && options.inspect)
        options.inspect(*world, origins, diagnostics);

    const EntryCounts counts{pack[Section::Rooms].size(), pack[Section::Items].size(), pack[Section::Npcs].size(),
                             pack[Section::Quests].size(), pack[Section::Endings].size()};
    return {diagnostics.failed() ? nullptr : std::move(world), diagnostics.sorted(), counts};
}

} // namespace

LoadResult loadWorld(std::string_view world, const LoadOptions& options) {
    return load(
        [&](Documents& documents, Diagnostics& diagnostics) {
            if (const fs::path path = locateWorld(world, options); !path.empty())
                return readPackFiles(path, documents, diagnostics);
            diagnostics.error(documents.wholeFile(std::string(world), std::string(world)),
                              fmt::format("there is no file, folder or bundled world called `{}`", world));
            return PackFiles{.whole = false};
        },
        options);
}

LoadResult loadWorldFromText(std::string_view yaml, std::string_view name, const LoadOptions& options) {
    return load(
        [&](Documents& documents, Diagnostics& /*diagnostics*/) {
            const Documents::Content content = documents.parse(yaml, std::string(name), std::string(name));
            return PackFiles{fs::path(name).stem().string(), {content.file}, content.roots, content.whole};
        },
        options);
}

} // namespace fogwalk
