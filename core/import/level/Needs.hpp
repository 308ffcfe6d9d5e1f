#pragma once

#include "core/base/Algorithms.hpp"
#include "core/import/level/Specials.hpp"

namespace fogwalk::doom {

/// A key that has been found or a mechanism that has been set going. The keys come first.
using Boon = std::size_t;

/// The boon of a key.
constexpr Boon boonOf(KeyColour key) {
    return static_cast<Boon>(key);
}

/// The boon of a mechanism.
constexpr Boon boonOf(std::size_t mechanism) {
    return KEY_COLOURS.all.size() + mechanism;
}

/// Whether `boon` is a key.
constexpr bool isKey(Boon boon) {
    return boon < KEY_COLOURS.all.size();
}

/// The mechanism of a boon that is no key.
constexpr std::size_t mechanismOf(Boon boon) {
    return boon - KEY_COLOURS.all.size();
}

/// Boons that are all needed, in ascending order.
using Needs = std::vector<Boon>;

/// All that either needs.
inline Needs together(Needs one, const Needs& other) {
    append(one, other);
    sortUnique(one);
    return one;
}

} // namespace fogwalk::doom
