#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace fogwalk {

/// Hashes strings and string views alike, so that a lookup needs no copy.
struct StringHash {
    using is_transparent = void; ///< Lets containers look up a view without making a string.
    /// The hash of `text`.
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

/// A hash map that is searched by string view. Its order is unspecified, so output never follows it.
template <class Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;

/// A hash set that is searched by string view.
using StringSet = std::unordered_set<std::string, StringHash, std::equal_to<>>;

} // namespace fogwalk
