#pragma once

#include "core/base/Algorithms.hpp"
#include "core/import/level/Specials.hpp"

namespace fogwalk::doom {

/// A key that has been found or a mechanism that has been set going. The keys come first.
using Unlock = std::size_t;

/// The unlock of a key.
constexpr Unlock unlockOf(KeyColour key) {
    return static_cast<Unlock>(key);
}

/// The unlock of a mechanism.
constexpr Unlock unlockOf(std::size_t mechanism) {
    return KEY_COLOURS.all.size() + mechanism;
}

/// Whether `unlock` is a key.
constexpr bool isKey(Unlock unlock) {
    return unlock < KEY_COLOURS.all.size();
}

/// The mechanism of an unlock that is no key.
constexpr std::size_t mechanismOf(Unlock unlock) {
    return unlock - KEY_COLOURS.all.size();
}

/// Unlocks that are all needed, in ascending order.
using Requirements = std::vector<Unlock>;

/// All that either needs.
inline Requirements together(Requirements one, const Requirements& other) {
    append(one, other);
    sortUnique(one);
    return one;
}

} // namespace fogwalk::doom
