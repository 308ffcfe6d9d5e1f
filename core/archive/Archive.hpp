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

/// The comment of an archive whose paths start at the world's folder. One that was zipped by hand may hold that folder.
inline constexpr std::string_view PACKED_COMMENT = "Fogwalk";

/// Whether `path` has that ending or `.zip`, and is no folder.
bool isArchive(const std::filesystem::path& path);

/// Whether an entry with that `name` stays inside its archive on every system.
bool staysInArchive(std::string_view name);

/// The paths of the files in `archive`, from the world's folder and sorted.
///
/// An archive is refused if it has a link, a name twice, or a name that leads outside it.
std::vector<std::string> filesInArchive(const std::filesystem::path& archive);

/// Whether `path` is a regular file, or leads to one in a sound archive. There, as on the systems of most authors, a
/// name that fits only one entry may differ from it in case and accents.
bool isFileOrEntry(const std::filesystem::path& path);

/// The bytes of such a file, which may have at most `maxBytes` once it is unpacked.
std::string readFileOrEntry(const std::filesystem::path& path, std::size_t maxBytes);

/// The bytes of an archive with those `files`, by their paths. The same files give the same bytes.
std::string archiveOf(const std::map<std::string, std::string>& files, std::string_view comment = "");

} // namespace fogwalk
