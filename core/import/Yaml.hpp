#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fogwalk {

/// A value that is to be written as YAML. Maps keep their order, and any text is read back as it was given.
class Yaml {
public:
    /// An empty map.
    Yaml() = default;
    Yaml(std::string_view text) : kind_(Kind::Text), text_(text) {}        ///< A text.
    Yaml(const std::string& text) : Yaml(std::string_view(text)) {}        ///< A text.
    Yaml(const char* text) : Yaml(std::string_view(text)) {}               ///< A text.
    Yaml(int number) : kind_(Kind::Word), text_(std::to_string(number)) {} ///< A number.
    Yaml(bool yes) : kind_(Kind::Word), text_(yes ? "true" : "false") {}   ///< A truth.

    /// A map with those `entries`.
    static Yaml map(std::initializer_list<std::pair<std::string_view, Yaml>> entries);
    /// A list with those `items`.
    template <class Range = std::initializer_list<Yaml>>
    static Yaml list(const Range& items) {
        Yaml list;
        for (const auto& item : items)
            list.push(item);
        return list;
    }

    /// The value under `key`, which is added as an empty map if it is new.
    Yaml& operator[](std::string_view key);
    /// Adds `value` under a new `key`, unless it is empty. A key that is there already is not looked for.
    void add(std::string_view key, Yaml value);
    /// Makes this a list, and adds `item`.
    void push(Yaml item);

    /// Whether it has no text and no parts.
    bool empty() const { return text_.empty() && parts_.empty(); }
    /// How many parts it has.
    std::size_t size() const { return parts_.size(); }
    /// As a file, with what is short on one line.
    std::string text() const;

private:
    class Emitter;

    /// The shapes of a value. A word is a scalar that is not meant as text.
    enum class Kind { Text, Word, List, Map };

    /// About how many columns it takes on one line.
    std::size_t width() const;

    Kind kind_ = Kind::Map;   ///< Its shape.
    std::string text_;        ///< A scalar's characters.
    std::string key_;         ///< What it stands under, if it is part of a map.
    std::vector<Yaml> parts_; ///< Those of a list or a map.
};

} // namespace fogwalk
