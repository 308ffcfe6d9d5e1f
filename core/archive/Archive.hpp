#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

// A world or a mod in one file is a zip, which is read in place. A path may lead into it as if it were a folder, as
// `game.fogwalk/pictures/cover.svg` does. All that fails throws FileError.

namespace fogwalk {

/// How the name of such a file ends.
inline constexpr std::string_view ARCHIVE_EXTENSION = ".fogwalk";

/// Whether `path` has that ending, and is no folder.
bool isArchive(const std::filesystem::path& path);

/// The paths of the files in `archive`, sorted. If all lie in one folder, they are given from there.
///
/// An archive is refused if it has a link, a name twice, or a name that leads outside it.
std::vector<std::string> filesInArchive(const std::filesystem::path& archive);

/// Whether `path` is a regular file, or leads to one in a sound archive.
bool isFileOrEntry(const std::filesystem::path& path);

/// The bytes of such a file, which may have at most `maxBytes` once it is unpacked.
std::string readFileOrEntry(const std::filesystem::path& path, std::size_t maxBytes);

/// The bytes of an archive with those `files`, by their paths. The same files give the same bytes.
std::string archiveOf(const std::map<std::string, std::string>& files);

} // namespace fogwalk
