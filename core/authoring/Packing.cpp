#include "core/authoring/Packing.hpp"

#include "core/archive/Archive.hpp"
#include "core/authoring/Check.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/loader/SourceMap.hpp"
#include "core/loader/packs/PackSet.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/GameIO.hpp"

namespace fogwalk {
namespace {

/// Whether `file` says who made a world, or on what terms it is given.
bool isNotice(const std::filesystem::path& file) {
    const std::filesystem::path path = pathFrom(fold(utf8Of(file.filename())));
    return contains(std::array{"licence", "license", "copying", "readme", "credits"}, utf8Of(path.stem())) &&
           contains(std::array{"", ".txt", ".md"}, utf8Of(path.extension()));
}

/// The first pack that `mod` requires and that is a world; empty if there is none.
std::string worldRequiredBy(const Pack& mod, const LoadOptions& options) {
    for (const yaml::Node* name : mod.requirements())
        if (const std::filesystem::path path = locateWorld(name->text, options);
            !path.empty() && PackSet::LoadedPack(path).pack.isWorld())
            return utf8Of(path);
    return "";
}

} // namespace

PackResult packWorld(const std::string& pack, const std::string& world, LoadOptions options) {
    const std::filesystem::path path = locateWorld(pack, options);
    if (path.empty())
        return {checkWorld(pack, options)};
    const PackSet::LoadedPack own(path);
    const bool isMod = !own.pack.isWorld() && own.pack.files.whole;
    if (isMod)
        options.mods.push_back(utf8Of(path));
    const std::string checked = world.empty() ? worldRequiredBy(own.pack, options) : world;
    std::vector<std::filesystem::path> media;
    options.inspect = [&](const World& /*world*/, const SourceMap& sourceMap, yaml::Diagnostics& /*diagnostics*/) {
        for (const SourceMap::MediaFile& file : sourceMap.mediaFiles())
            if (packFolderOf(*file.where.file) == packFolderOf(*own.pack.files.start.file))
                media.push_back(file.file);
    };
    PackResult result{checkWorld(isMod ? checked : utf8Of(path), options)};
    if (!result.check.world)
        return result;

    const std::filesystem::path folder = packFolderOf(*own.pack.files.start.file);
    std::vector<std::string> names =
        mapped(media, [&](const std::filesystem::path& file) { return utf8Of(file.lexically_relative(folder)); });
    if (isPackFile(path) && !is_directory(path))
        names.push_back(utf8Of(path.filename()));
    else
        for (const std::vector<std::string>& more :
             {filesOfPack(path, isPackFile), filesOfPack(path, isNotice), transcriptsOfPack(path)})
            append(names, more);
    std::map<std::string, std::string> files;
    for (const std::string& name : names) {
        if (!staysInArchive(name) || name.find('\\') != std::string::npos)
            throw FileError("pack", folder / pathFrom(name),
                            "Windows would take its name for a drive or a folder; rename it");
        if (!files.contains(name) && !leadsOutOf(folder, folder / pathFrom(name)))
            files[name] = readFileOrEntry(folder / pathFrom(name), GameIO::LARGEST_TRACK_BYTES);
    }
    result.files = files.size();
    result.bytes = archiveOf(files, PACKED_COMMENT);
    return result;
}

} // namespace fogwalk
