#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace fogwalk {

/// The names that files and players use for an enum, in the order of its enumerators.
template <class Enum, std::size_t Count>
struct EnumNames {
    std::array<std::string_view, Count> all; ///< One name for each enumerator.

    /// The name of `value`.
    constexpr std::string_view operator[](Enum value) const { return all[static_cast<std::size_t>(value)]; }

    /// The enumerator called `name`, if there is one.
    constexpr std::optional<Enum> find(std::string_view name) const {
        for (std::size_t i = 0; i < Count; ++i)
            if (all[i] == name)
                return static_cast<Enum>(i);
        return std::nullopt;
    }
};

} // namespace fogwalk
