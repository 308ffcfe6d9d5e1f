#pragma once

#include "core/yaml/Documents.hpp"

#include <filesystem>

namespace fogwalk {

/// The documents of one world or pack.
struct PackFiles {
    std::string name;                     ///< The name of its folder, or of its file without the extension.
    yaml::Location start;                 ///< Where to report what concerns the pack as a whole.
    std::vector<const yaml::Node*> roots; ///< In the order of the files' names.
    bool whole = true;                    ///< Whether every file could be read to its end.
    std::filesystem::path path;           ///< Its file or folder; empty if it has none.
};

/// Whether `path` has the name of a YAML file that is neither hidden nor a backup.
bool isPackFile(const std::filesystem::path& path);

/// The names of the files that `isWanted` in the folder or the archive `pack`, sorted, and one too many if there are
/// more than the limit. It passes over `tests/`, hidden files and editors' backups. Throws if it cannot be read.
std::vector<std::string> filesOfPack(const std::filesystem::path& pack, bool (*isWanted)(const std::filesystem::path&));

/// The same for the text files in its `tests/`.
std::vector<std::string> transcriptsOfPack(const std::filesystem::path& pack);

/// Whether `file`, with its links followed, lies outside `folder`.
bool leadsOutOf(const std::filesystem::path& folder, const std::filesystem::path& file);

/// The absolute path of the folder of the pack that `file` belongs to. A pack of one file has the folder around it.
std::filesystem::path packFolderOf(const yaml::SourceFile& file);

/// The files and folders in `folder` that may each be a pack, in the order of their names.
std::vector<std::filesystem::path> packsIn(const std::filesystem::path& folder);

/// A number that changes when a file of the pack at `path` is written, added or removed.
std::uint64_t stampOf(const std::filesystem::path& path);

/// Reads the file at `path`, or every YAML file of that folder or archive. It refuses a link that leads out of a
/// folder.
PackFiles readPackFiles(const std::filesystem::path& path, yaml::Documents& documents, yaml::Diagnostics& diagnostics);

} // namespace fogwalk
