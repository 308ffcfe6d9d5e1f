#pragma once

#include "core/yaml/SourceFile.hpp"

#include <span>
#include <string>
#include <string_view>

namespace fogwalk::yaml {

struct Node;

/// One key of a map with its value.
struct Entry {
    const Node* key;   ///< Always a scalar.
    const Node* value; ///< Never null.
};

/// A value in a YAML file, with its place. Aliases and merges are already resolved, and no map has a key twice.
struct Node {
    /// The shapes of a value.
    enum class Kind : std::uint8_t { Empty, Scalar, List, Map };

    Kind kind = Kind::Empty;            ///< Whether it is a scalar, a list, a mapping or empty.
    bool cutByComment = false;          ///< Whether a `#` that looks like part of the text ended it.
    Location where;                     ///< Where it starts.
    std::string_view text;              ///< A scalar's characters, which are safe to print.
    std::span<const Node* const> items; ///< A list's values.
    std::span<const Entry> entries;     ///< A map's keys and values, in file order.
    const Node* parent = nullptr;       ///< The key that it stands under, or else the list or map that holds it.

    /// Whether no value was given.
    bool isEmpty() const { return kind == Kind::Empty; }
    /// Whether it is a single text, number or word.
    bool isScalar() const { return kind == Kind::Scalar; }
    /// Whether it is a list.
    bool isList() const { return kind == Kind::List; }
    /// Whether it is a map.
    bool isMap() const { return kind == Kind::Map; }

    /// The value under `key`, or null. Takes time in proportion to the map's size.
    const Node* find(std::string_view key) const;
    /// The entries of the map under `key`; none if there is no such map.
    std::span<const Entry> entriesUnder(std::string_view key) const;

    /// A word from inside its text, as a node of its own that reports to the same place.
    Node withText(std::string_view word) const {
        return {.kind = Kind::Scalar, .where = where, .text = word, .parent = parent};
    }

    /// The chain of keys that leads here, such as "rooms > hall > exits".
    std::string keys() const;
};

} // namespace fogwalk::yaml
