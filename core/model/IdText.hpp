#pragma once

#include <string>
#include <string_view>

// Ids as files spell them. The id of an entry of a mod or a bundled pack is qualified, as in "frost:icicle".

namespace fogwalk {

/// Whether `id` matches `^[a-z][a-z0-9_]*$`.
bool isValidId(std::string_view id);

/// The valid id that comes closest to `text`.
std::string makeId(std::string_view text);

/// `id` without its pack.
std::string_view localId(std::string_view id);

/// `id` without its pack, and with spaces for underscores.
std::string nameFromId(std::string_view id);

} // namespace fogwalk
