#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace fogwalk {

/// A dense index that only fits things of one kind. A default Id names nothing and is false.
template <class Tag>
class Id {
public:
    /// Names nothing.
    constexpr Id() = default;
    /// Names the entry at `index`.
    constexpr explicit Id(std::size_t index) : number_(static_cast<std::uint32_t>(index + 1)) {}

    /// The position of the entry. The Id must name one.
    constexpr std::size_t index() const { return number_ - 1; }
    /// Whether the Id names an entry.
    constexpr explicit operator bool() const { return number_ != 0; }
    /// Orders by position, with nothing first.
    constexpr auto operator<=>(const Id&) const = default;

private:
    std::uint32_t number_ = 0; ///< The index plus one, so that zeroed memory names nothing.
};

/// The first so many ids of a kind, to loop over.
template <class Key>
struct IdRange {
    /// Counts through the ids.
    struct Cursor {
        std::size_t index; ///< The present position.

        Key operator*() const { return Key(index); }    ///< The present id.
        void operator++() { ++index; }                  ///< Moves on.
        bool operator==(const Cursor&) const = default; ///< Compares positions.
    };

    std::size_t count; ///< How many ids the range has.

    Cursor begin() const { return {0}; }   ///< The first id.
    Cursor end() const { return {count}; } ///< Past the last id.
};

} // namespace fogwalk
