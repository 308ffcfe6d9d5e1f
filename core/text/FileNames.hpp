#pragma once

#include <functional>
#include <string>
#include <string_view>

// How any text becomes the name of a file that every system takes, and back.

namespace fogwalk {

/// Whether Windows takes a file with that `stem`, such as `con`, for a device, whatever its extension.
bool isDeviceName(std::string_view stem);

/// `name` with `%XX` for all but letters, digits, spaces, `-` and `_`. As many of its first characters are written so
/// too as it takes to be no device, and no name that `isTaken`.
std::string fileNameFor(std::string_view name, const std::function<bool(std::string_view)>& isTaken = {});

/// The name that `fileNameFor` has made `stem` of.
std::string nameOfFile(std::string_view stem);

} // namespace fogwalk
