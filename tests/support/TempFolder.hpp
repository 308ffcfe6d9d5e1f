#pragma once

#include "core/base/platform/Environment.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace fogwalk {

/// A new, empty folder that is removed with all in it at the end of a test.
class TempFolder {
public:
    /// Creates the folder.
    TempFolder();
    TempFolder(const TempFolder&) = delete;            ///< It owns the folder.
    TempFolder& operator=(const TempFolder&) = delete; ///< It owns the folder.
    /// Removes the folder.
    ~TempFolder();

    /// Where it is.
    const std::filesystem::path& path() const { return path_; }

    /// The path of `name` in it.
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

    /// Writes `bytes` to the file `name`, with the folders on the way, and returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

    /// The paths of all files below it, sorted, without hidden ones.
    std::vector<std::string> files() const;

    /// A user's folders inside it, as a program finds them if the XDG variables name it.
    UserFolders asUserFolders() const { return {path_ / "fogwalk", path_ / "fogwalk", path_ / "fogwalk"}; }

private:
    std::filesystem::path path_; ///< Where it is.
};

} // namespace fogwalk
