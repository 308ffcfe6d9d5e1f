#pragma once

#include "core/loader/WorldLoader.hpp"

namespace fogwalk {

/// How a packed world or mod would be installed for the user.
struct Installation {
    std::filesystem::path file;   ///< The archive.
    std::filesystem::path target; ///< Where it would be copied; empty if the user has no such folder.
    std::string title;            ///< What the player sees.
    bool isWorld = false;         ///< Whether it is no mod. One that cannot be read counts as a world.

    /// Looks into `archive`, and finds its place among the folders of `options` by its id.
    Installation(const std::filesystem::path& archive, const LoadOptions& options);

    /// Whether it is readable, and no file with the same bytes is installed or bundled under its name.
    bool isWanted() const { return isWanted_; }
    /// Copies it, over any earlier version. Throws FileError.
    void carryOut() const;

private:
    bool isWanted_ = false; ///< See `isWanted()`.
};

} // namespace fogwalk
