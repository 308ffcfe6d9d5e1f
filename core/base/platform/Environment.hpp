#pragma once

#include <filesystem>
#include <string_view>

namespace fogwalk {

/// The value of an environment variable; empty if it is not set.
std::string_view environmentVariable(const char* name);

/// Whether the locale variables ask for UTF-8.
bool localeIsUtf8();

/// How many cores this process may use.
int usableCores();

/// The folder of the worlds that ship with the program, found from the program's own place or else where they were
/// installed.
std::filesystem::path bundledWorldsFolder();

/// Says where they were installed, before any thread starts. The CMake package has a program do that by itself.
void setInstalledWorldsFolder(const std::filesystem::path& folder);

/// Where one user's files are kept. An empty path means that nothing of that kind is read or written.
struct UserFolders {
    std::filesystem::path config; ///< Holds the settings.
    std::filesystem::path data;   ///< Holds saves, transcripts, and installed worlds and mods.
    std::filesystem::path state;  ///< Holds the logs.

    /// The folders that the XDG variables name, or else the system's usual ones. A relative value is ignored.
    static UserFolders fromEnvironment();
};

/// Has freed memory kept for the next allocation, where the system would take it back. That suits a short program.
void keepFreedMemory();

} // namespace fogwalk
