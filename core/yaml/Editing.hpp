#pragma once

#include "core/yaml/Node.hpp"

#include <filesystem>
#include <functional>

namespace fogwalk {

/// `text` as a YAML scalar, in quotes unless it is a plain word or number.
std::string scalarText(std::string_view text);

/// `node` as YAML on one line.
std::string flowText(const Node& node);

/// Gives the YAML text of a new value. Its argument is the file's top-level map as it is now, which may be empty.
using ValueMaker = std::function<std::string(const Node& root)>;

/// Sets the value under a chain of `keys` in the YAML file at `path`, and keeps all else that the file holds.
///
/// The file is read and written under its folder's lock. Only the lines of that value change. If the file's layout does
/// not allow that, or it is damaged, all that can be read is written anew, and the old file stays as `.bak`. A file
/// with nothing to read starts as `blank`. Throws FileError.
void setInYamlFile(const std::filesystem::path& path, std::span<const std::string_view> keys, const ValueMaker& value,
                   std::string_view blank);

} // namespace fogwalk
