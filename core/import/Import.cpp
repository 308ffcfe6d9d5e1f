#include "core/import/Import.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/platform/Environment.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/doom/wad/WadError.hpp"
#include "core/import/level/LevelWorld.hpp"
#include "core/import/trizbort/TrizbortWorld.hpp"
#include "core/loader/packs/PackSet.hpp"
#include "core/model/IdText.hpp"
#include "core/text/FileNames.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/format.h>

#include <utility>

namespace fogwalk {
namespace {

constexpr std::size_t LARGEST_IMPORT = std::size_t{1} << 30;

/// What `read` makes of the bytes of `file`, with the file's name before any error.
template <class Read>
auto reading(const std::filesystem::path& file, const Read& read) {
    std::string bytes = readFile(file, LARGEST_IMPORT);
    try {
        return read(std::move(bytes));
    } catch (const std::runtime_error& error) {
        throw ImportError(printable(fmt::format("{}: {}", utf8Of(file), error.what())));
    }
}

Imported finished(Draft draft, const std::string& name) {
    std::string id = distinctId(IdMaker()(name, "imported"), name);
    // It would share the saves of that world, or hide that pack.
    if (!findPack(bundledWorldsFolder(), id).empty())
        id += "_imported";
    if (draft.title.empty())
        draft.title = capitalise(printable(name));
    return {id, draft.title, draft.roomCount, draft.notes, draft.files(id)};
}

} // namespace

void Imported::writeTo(const std::filesystem::path& folder) const {
    demandEmptyFolder(folder);
    for (const auto& [name, text] : files)
        writeAtomically(folder / pathFrom(name), text);
}

std::filesystem::path Imported::installIn(const std::filesystem::path& worldsFolder) const {
    for (int number = 1;; ++number) {
        std::filesystem::path folder =
            worldsFolder / pathFrom(number == 1 ? fileNameFor(id) : fmt::format("{}-{}", id, number));
        const auto isThere = [&](const auto& file) {
            return is_regular_file(folder / pathFrom(file.first)) &&
                   readFile(folder / pathFrom(file.first), LARGEST_IMPORT) == file.second;
        };
        if (!exists(folder))
            writeTo(folder);
        if (std::ranges::all_of(files, isThere))
            return folder;
    }
}

std::vector<std::string> mapsIn(const std::filesystem::path& file) {
    return reading(file, [](std::string bytes) {
        return doom::Wad::isWad(bytes) ? mapped(doom::Wad(std::move(bytes)).maps(), &doom::MapLumps::name)
                                       : std::vector<std::string>();
    });
}

Imported importFile(const std::filesystem::path& file, std::string_view map) {
    return reading(file, [&](std::string bytes) {
        const std::string name = utf8Of(file.stem());
        if (doom::Wad::isWad(bytes)) {
            const doom::Wad wad(std::move(bytes));
            doom::Level level = readLevel(wad.map(map));
            if (doom::movesByTextures(level))
                level.textureHeights = textureHeightsIn(wad);
            return finished(draftOf(level), fmt::format("{} {}", name, level.name));
        }
        const trizbort::TrizbortMap chart = trizbort::readMap(bytes);
        if (!map.empty())
            throw ImportError("a Trizbort file is one map, so none can be chosen from it");
        return finished(draftOf(chart), name);
    });
}

} // namespace fogwalk
