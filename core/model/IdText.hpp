#pragma once

#include <string>
#include <string_view>

// Ids as files spell them. The id of an entry of a mod or a bundled pack is qualified, as in "frost:icicle".

namespace fogwalk {

/// Whether `id` matches `^[a-z][a-z0-9_]*$`.
bool isValidId(std::string_view id);

/// The valid id that comes closest to `text`.
std::string makeId(std::string_view text);

/// `id`, which was made from `name`, with a hash of `name` after it unless it spells all of that name. Only names that
/// differ in nothing but case, spaces, `-` and `_` then share an id.
std::string distinctId(std::string_view id, std::string_view name);

/// `id` without the hash that `distinctId` adds.
std::string_view withoutHash(std::string_view id);

/// `id` without its pack.
std::string_view localId(std::string_view id);

/// `id` without its pack, and with spaces for underscores.
std::string nameFromId(std::string_view id);

} // namespace fogwalk
