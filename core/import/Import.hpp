#pragma once

#include "core/import/Draft.hpp"

#include <filesystem>

namespace fogwalk {

/// A world that has been made of another kind of file.
struct Imported {
    std::string id;                           ///< Made of the file's name, and of the map's.
    std::string title;                        ///< What the player sees.
    std::size_t rooms = 0;                    ///< How many it has.
    std::vector<std::string> notes;           ///< What had to be approximated or left out.
    std::map<std::string, std::string> files; ///< Their contents, by name.

    /// Writes the files. Throws FileError, also if `folder` has files in it.
    void writeTo(const std::filesystem::path& folder) const;
    /// Writes them to a folder of their own in `worldsFolder`, unless one has just these files, and gives that folder.
    std::filesystem::path installIn(const std::filesystem::path& worldsFolder) const;
};

/// The names of the maps in `file`; none unless it is a WAD. Throws ImportError or FileError.
std::vector<std::string> mapsIn(const std::filesystem::path& file);

/// The world in a Trizbort `file`, or in that `map` of a WAD. Throws ImportError or FileError.
Imported importFile(const std::filesystem::path& file, std::string_view map = {});

} // namespace fogwalk
