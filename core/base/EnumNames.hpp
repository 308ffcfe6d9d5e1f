#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace fogwalk {

/// Whether `VALUE` has a name in its enum. GCC and Clang spell any other value as a cast.
template <auto VALUE>
consteval bool isEnumerator() {
    return std::string_view(__PRETTY_FUNCTION__).find("VALUE = (") == std::string_view::npos;
}

/// The names that files and players use for an enum, in the order of its enumerators.
template <class Enum, std::size_t Count>
struct EnumNames {
    static_assert(!isEnumerator<static_cast<Enum>(Count)>(), "an enumerator has no name");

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

/// A row for each enumerator of `Enum`, in order. `rowFor` is a switch without a default that gives none past the last,
/// so an enumerator without a row does not compile.
template <class Enum, class Row>
std::vector<Row> tableOf(std::optional<Row> (*rowFor)(Enum)) {
    std::vector<Row> rows;
    while (std::optional<Row> row = rowFor(static_cast<Enum>(rows.size())))
        rows.push_back(std::move(*row));
    return rows;
}

} // namespace fogwalk
