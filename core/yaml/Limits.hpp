#pragma once

#include <cstddef>

// What a hostile or broken file may cost. Each limit is far above what real worlds need.

namespace fogwalk::yaml::limits {

/// The size of one file.
inline constexpr std::size_t FILE_BYTES = std::size_t{32} << 20;
/// The size of all files that are read together.
inline constexpr std::size_t TOTAL_BYTES = std::size_t{64} << 20;
/// The number of files in a world.
inline constexpr std::size_t FILES = 10'000;
/// How deep lists and maps may be nested, also through aliases.
inline constexpr std::size_t NESTING = 64;
/// The number of keys and values in all files that are read together, with aliases written out.
inline constexpr std::size_t VALUES = 2'000'000;
/// A long text counts as one more value for each this many bytes.
inline constexpr std::size_t BYTES_PER_VALUE = 32;
/// The length of the id of a world or a mod, which names a folder.
inline constexpr std::size_t PACK_ID_BYTES = 100;

/// The number of entries of one kind, such as rooms.
inline constexpr std::size_t ENTRIES = 100'000;

} // namespace fogwalk::yaml::limits
