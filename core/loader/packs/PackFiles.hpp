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

/// Whether `file`, with its links followed, lies outside `folder`.
bool leadsOutOf(const std::filesystem::path& folder, const std::filesystem::path& file);

/// The absolute path of the folder of the pack that `file` belongs to. A pack of one file has the folder around it.
std::filesystem::path packFolderOf(const yaml::SourceFile& file);

/// The files and folders in `folder` that may each be a pack, in the order of their names.
std::vector<std::filesystem::path> packsIn(const std::filesystem::path& folder);

/// A number that changes when a file of the pack at `path` is written, added or removed.
std::uint64_t stampOf(const std::filesystem::path& path);

/// Reads the file at `path`, or every YAML file below that folder.
///
/// It passes over `tests/`, hidden files and editors' backups, and refuses a link that leads out of the folder.
PackFiles readPackFiles(const std::filesystem::path& path, yaml::Documents& documents, yaml::Diagnostics& diagnostics);

} // namespace fogwalk
