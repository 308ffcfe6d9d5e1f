#pragma once

#include <filesystem>

namespace fogwalk {

/// Writes a small world with a test and the JSON Schema into `folder`, and names it after that.
///
/// Throws FileError, also if the folder has files in it.
void scaffoldWorld(const std::filesystem::path& folder);

} // namespace fogwalk
