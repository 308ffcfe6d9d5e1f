#pragma once

#include "core/yaml/Node.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fogwalk::yaml {

/// A value that is to be written as YAML, which yaml-cpp's emitter does. Saves, settings and imports all use it.
///
/// Maps keep their order, and any text is read back as it was given, but for its control characters.
class Value {
public:
    /// An empty map.
    Value() = default;
    Value(std::string_view text) : Value(Kind::Text, text) {}        ///< A text, in quotes where it needs them.
    Value(const std::string& text) : Value(Kind::Text, text) {}      ///< A text, in quotes where it needs them.
    Value(const char* text) : Value(Kind::Text, text) {}             ///< A text, in quotes where it needs them.
    Value(int number) : Value(Kind::Word, std::to_string(number)) {} ///< A number.
    Value(bool yes) : Value(Kind::Word, yes ? "true" : "false") {}   ///< A boolean.

    /// A text that is always written in double quotes.
    static Value quoted(std::string_view text) { return {Kind::Quoted, text}; }
    /// A scalar that may be read as a number or a boolean. It gets quotes only where YAML's syntax needs them.
    static Value word(std::string_view text) { return {Kind::Word, text}; }
    /// No value, which is written as `~`.
    static Value null() { return {Kind::Null, ""}; }
    /// What was read at `node`.
    static Value of(const Node& node);
    /// A map with those of the `entries` that are not empty.
    static Value map(std::initializer_list<std::pair<std::string_view, Value>> entries);

    /// A list with those `items`.
    template <class Range = std::initializer_list<Value>>
    static Value list(const Range& items) {
        Value list(Kind::List, "");
        for (const auto& item : items)
            list.push(item);
        return list;
    }

    /// The value under `key`, which is added as an empty map if it is new. Takes time in proportion to the map's size.
    Value& operator[](std::string_view key);
    /// Adds `value` under `key`, which must be new.
    void put(std::string_view key, Value value) { entries_.emplace_back(key, std::move(value)); }
    /// Adds `value` under `key`, which must be new, unless the value is empty.
    void add(std::string_view key, Value value);
    /// Makes this a list, and adds `item`.
    void push(Value item);

    /// The same value, to be written on one line however long it is.
    Value onOneLine() const { return Value(*this).laidOut(Layout::Line); }
    /// The same value, to be written with a line for each part however short it is.
    Value asBlock() && { return std::move(*this).laidOut(Layout::Block); }

    /// Whether it has no text and no parts.
    bool empty() const { return text_.empty() && entries_.empty(); }
    /// The keys and values of a map, or the items of a list with empty keys.
    const std::vector<std::pair<std::string, Value>>& entries() const { return entries_; }
    /// Whether both would be read back alike, whatever their quotes and their layout.
    bool operator==(const Value& other) const;

    /// As a file, with what is short on one line, and then the lines of `comment` if there are any.
    std::string document(std::string_view comment = {}) const;
    /// On one line, without a line end.
    std::string line() const;

private:
    class Writer;

    /// The shapes of a value.
    enum class Kind : std::uint8_t { Null, Word, Text, Quoted, List, Map };
    /// How a list or a map is set out.
    enum class Layout : std::uint8_t { ByWidth, Line, Block };

    /// A value of that `kind`.
    Value(Kind kind, std::string_view text) : kind_(kind), text_(text) {}
    /// The same value with that `layout`.
    Value laidOut(Layout layout) &&;
    /// Whether it is a list or a map.
    bool hasParts() const { return kind_ == Kind::List || kind_ == Kind::Map; }
    /// About how many columns it takes on one line.
    std::size_t width() const;

    Kind kind_ = Kind::Map;                              ///< How it is written.
    Layout layout_ = Layout::ByWidth;                    ///< How it is set out.
    std::string text_;                                   ///< A scalar's characters.
    std::vector<std::pair<std::string, Value>> entries_; ///< See `entries()`.
};

} // namespace fogwalk::yaml
