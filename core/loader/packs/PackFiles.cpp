#include "core/loader/packs/PackFiles.hpp"

#include "core/archive/Archive.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/Hash.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/text/Unicode.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace fs = std::filesystem;
namespace {

bool isHiddenOrBackup(const fs::path& path) {
    const std::string name = utf8Of(path.filename());
    const std::string inner = fold(utf8Of(path.stem().extension()));
    return name.starts_with('.') || name.starts_with('#') || name.starts_with('~') || name == "__MACOSX" ||
           utf8Of(path.stem()).ends_with('~') || inner == ".bak" || inner == ".orig" || inner == ".backup";
}

bool isYaml(const fs::path& path) {
    const std::string extension = fold(utf8Of(path.extension()));
    return extension == ".yaml" || extension == ".yml";
}

/// The names of the files that `isWanted` below the folder `top` of `pack`, outside the folders that `isSkipped`.
template <class IsSkipped, class IsWanted>
std::vector<std::string> filesBelow(const fs::path& pack, std::string_view top, IsSkipped isSkipped,
                                    IsWanted isWanted) {
    std::vector<std::string> names;
    const auto isFull = [&] { return names.size() > yaml::limits::FILES; };
    if (isArchive(pack)) {
        for (const std::string& name : filesInArchive(pack)) {
            fs::path part = pathFrom(name);
            while (!part.empty() && !isSkipped(part))
                part = part.parent_path();
            if (name.starts_with(top) && part.empty() && isWanted(pathFrom(name)) && !isFull())
                names.push_back(name);
        }
    } else if (const fs::path folder = (pack.empty() ? "." : pack) / pathFrom(top);
               top.empty() || fs::is_directory(folder)) {
        for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry) && !isFull(); ++entry) {
            const fs::path name = pathFrom(top) / entry->path().lexically_relative(folder);
            if (isSkipped(name))
                entry.disable_recursion_pending();
            else if (std::error_code error; isWanted(name) && !entry->is_directory(error))
                names.push_back(utf8Of(name));
        }
    }
    std::ranges::sort(names);
    return names;
}

void take(PackFiles& pack, const yaml::Documents::Content& content) {
    if (!pack.start.file)
        pack.start = {content.file};
    append(pack.roots, content.roots);
    pack.whole = pack.whole && content.whole;
}

} // namespace

bool isPackFile(const fs::path& path) {
    return isYaml(path) && !isHiddenOrBackup(path);
}

std::vector<std::string> filesOfPack(const fs::path& pack, bool (*isWanted)(const fs::path&)) {
    return filesBelow(
        pack, "", [](const fs::path& name) { return isHiddenOrBackup(name) || name == "tests"; }, isWanted);
}

std::vector<std::string> transcriptsOfPack(const fs::path& pack) {
    return filesBelow(
        pack, "tests/", [](const fs::path& name) { return utf8Of(name.filename()).starts_with('.'); },
        [](const fs::path& name) { return fold(utf8Of(name.extension())) == ".txt"; });
}

bool leadsOutOf(const fs::path& folder, const fs::path& file) {
    const fs::path outer = realPath(folder);
    const fs::path inner = realPath(file);
    // There is no way at all from one drive to another.
    const fs::path below = inner.lexically_relative(outer);
    return !outer.empty() && !inner.empty() && (below.empty() || *below.begin() == "..");
}

fs::path packFolderOf(const yaml::SourceFile& file) {
    fs::path folder = absolutePath(pathFrom(file.path()));
    for ([[maybe_unused]] const fs::path& part : pathFrom(file.name()))
        folder = folder.parent_path();
    return folder;
}

std::vector<fs::path> packsIn(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error))
        if (std::error_code ignored;
            isPackFile(entry->path()) || ((entry->is_directory(ignored) || isArchive(entry->path())) &&
                                          !utf8Of(entry->path().filename()).starts_with('.')))
            paths.push_back(entry->path());
    std::ranges::sort(paths);
    return paths;
}

std::uint64_t stampOf(const fs::path& path) {
    std::string listing;
    try {
        for (const std::string& name :
             fs::is_directory(path) ? filesOfPack(path, isYaml) : std::vector<std::string>{""}) {
            const fs::path file = name.empty() ? path : path / pathFrom(name);
            const auto [size, time] = sizeAndTimeOf(file);
            listing += fmt::format("{} {} {}\n", name, size, time);
        }
    } catch (const fs::filesystem_error& error) {
        listing += error.what();
    }
    return stableHash(listing);
}

PackFiles readPackFiles(const fs::path& path, yaml::Documents& documents, yaml::Diagnostics& diagnostics) {
    PackFiles pack{.path = path};
    const auto refuse = [&](const fs::path& culprit, std::string name, std::string_view message) {
        const yaml::Location where = documents.wholeFile(utf8Of(culprit), std::move(name));
        diagnostics.error(where, message);
        take(pack, {where.file});
    };
    if (std::error_code error; !fs::is_directory(path, error) && !isArchive(path)) {
        pack.name = utf8Of(path.stem());
        take(pack, documents.read(path, utf8Of(path.filename())));
        return pack;
    }

    try {
        pack.name = utf8Of(isArchive(path) ? path.stem() : realPath(path).filename());
        const std::vector<std::string> names = filesOfPack(path, isYaml);
        if (names.empty() || names.size() > yaml::limits::FILES) {
            const std::string_view holder = isArchive(path) ? "archive" : "folder";
            refuse(path, pack.name,
                   names.empty()
                       ? fmt::format("this {} holds no `.yaml` file; a world needs at least one", holder)
                       : fmt::format("this {} holds more files than the limit of {}", holder, yaml::limits::FILES));
            return pack;
        }
        std::vector<std::string> inside;
        for (const std::string& name : names) {
            if (leadsOutOf(path, path / pathFrom(name)))
                refuse(path / pathFrom(name), name,
                       "this link leads out of the world's folder; copy the file in instead");
            else
                inside.push_back(name);
        }
        for (const yaml::Documents::Content& content : documents.readAll(path, inside))
            take(pack, content);
    } catch (const fs::filesystem_error& error) {
        refuse(path, pack.name, fmt::format("cannot read all of this folder: {}", error.code().message()));
    } catch (const FileError& error) {
        refuse(path, utf8Of(path.filename()), error.what());
    }
    return pack;
}

} // namespace fogwalk
