#pragma once

#include "core/base/Algorithms.hpp"

#include <array>
#include <string_view>

namespace fogwalk::doom {

/// A kind of key.
struct KeyKind {
    int type;                ///< Its thing type.
    std::string_view name;   ///< What stands before "key".
    std::string_view mark;   ///< What its doors are called by.
    std::string_view colour; ///< Of its symbol.
};

/// Doom's six keys and then Hexen's eleven, each in the order of the numbers of their locks.
inline constexpr std::array<KeyKind, 17> KEY_KINDS{{{13, "red", "red", "red"},
                                                    {5, "blue", "blue", "blue"},
                                                    {6, "yellow", "yellow", "yellow"},
                                                    {38, "red skull", "red", "red"},
                                                    {40, "blue skull", "blue", "blue"},
                                                    {39, "yellow skull", "yellow", "yellow"},
                                                    {8030, "steel", "steel", "white"},
                                                    {8031, "cave", "cave", "gray"},
                                                    {8032, "axe", "axe", "gray"},
                                                    {8033, "fire", "fire", "red"},
                                                    {8034, "emerald", "emerald", "green"},
                                                    {8035, "dungeon", "dungeon", "gray"},
                                                    {8036, "silver", "silver", "white"},
                                                    {8037, "rusted", "rusted", "red"},
                                                    {8038, "horn", "horn", "yellow"},
                                                    {8039, "swamp", "swamp", "green"},
                                                    {8200, "castle", "castle", "yellow"}}};

/// A key that has been found, by its place in `KEY_KINDS`, or after those a mechanism that has been set going.
using Unlock = std::size_t;

/// The unlock of a mechanism.
constexpr Unlock unlockOf(std::size_t mechanism) {
    return KEY_KINDS.size() + mechanism;
}

/// Whether `unlock` is a key.
constexpr bool isKey(Unlock unlock) {
    return unlock < KEY_KINDS.size();
}

/// The mechanism of an unlock that is no key.
constexpr std::size_t mechanismOf(Unlock unlock) {
    return unlock - KEY_KINDS.size();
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
