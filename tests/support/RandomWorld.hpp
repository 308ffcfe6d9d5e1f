#pragma once

#include <cstdint>
#include <string>

namespace fogwalk {

/// The YAML of the tiny world that `seed` stands for: a row of rooms, a few stock puzzles, and twists on them.
///
/// Nothing makes sure that it can be won. So that a brute force can afford it, it mostly does without the base verbs
/// and scenery that it does not use, and takes no piece that is likely to give it too many states.
std::string randomWorld(std::uint64_t seed);

} // namespace fogwalk
