#pragma once

#include "core/yaml/Value.hpp"

#include <filesystem>
#include <functional>

namespace fogwalk::yaml {

/// Gives a new value. Its argument is the file's top-level map as it is now, which may be empty.
using ValueMaker = std::function<Value(const Node& root)>;

/// Sets the value under a chain of `keys` in the YAML file at `path`, and keeps all else that the file holds.
///
/// The file is read and written under its folder's lock. Only the lines of that value change. If the file's layout does
/// not allow that, or it is damaged, all that can be read is written anew, and the old file stays as `.bak`. A file
/// with nothing to read starts as `blank`. Throws FileError.
void setInYamlFile(const std::filesystem::path& path, std::span<const std::string_view> keys, const ValueMaker& value,
                   const Value& blank);

} // namespace fogwalk::yaml
