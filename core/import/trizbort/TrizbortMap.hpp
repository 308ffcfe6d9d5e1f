#pragma once

#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fogwalk::trizbort {

/// What a map of Trizbort or of trizbort.io says, without how it is drawn.
struct TrizbortMap {
    /// A thing or a person in a room, or an author's remark.
    struct Object {
        std::string name;                  ///< Without its marks.
        std::string marks;                 ///< Trizbort's letters for what it is, such as "f!" for a woman with a name.
        std::optional<std::size_t> holder; ///< The earlier object of its room that it is in, on or carried by.
        std::string description;           ///< May be empty.

        /// Whether it has any of those `letters` among its marks.
        bool is(std::string_view letters) const { return marks.find_first_of(letters) != std::string::npos; }
    };

    /// A box.
    struct Room {
        std::string name;                 ///< Need not be unique.
        std::string description;          ///< With the subtitle before it.
        std::string region;               ///< Empty for none.
        std::vector<Object> objects;      ///< In the file's order.
        bool dark = false;                ///< Whether it needs a light.
        bool start = false;               ///< Whether it is marked as the start.
        bool end = false;                 ///< Whether it is marked as an end.
        std::optional<std::size_t> means; ///< The room that it only stands for, if any.
        bool isTwin = false;              ///< Whether an earlier box has its id, and so all of its lines.
    };

    /// One end of a line.
    struct End {
        std::optional<std::size_t> room; ///< None if it dangles.
        std::string port;                ///< Such as "n" or "ene".
        std::string label;               ///< "up", "down", "in", "out" or any text.
    };

    /// A connection.
    struct Line {
        End from;                ///< Its first end.
        End to;                  ///< Its last end.
        std::string name;        ///< Of its door, if it has one.
        std::string description; ///< The description of that door.
        std::string label;       ///< The text at its middle.
        bool oneWay = false;     ///< Whether it leads only from the first end to the last.
        bool dashed = false;     ///< Whether it is drawn so, which often stands for a condition.
        bool door = false;       ///< Whether it has a door.
        bool locked = false;     ///< Whether that starts locked.
        bool open = false;       ///< Whether that starts open.
        bool fixed = false;      ///< Whether that is marked as not openable.
        std::string key;         ///< The name of the object that unlocks that, if any is given.
    };

    std::string title;       ///< May be empty.
    std::string author;      ///< May be empty.
    std::string description; ///< May be empty.
    std::string history;     ///< May be empty.
    std::vector<Room> rooms; ///< At least one.
    std::vector<Line> lines; ///< The connections, in the file's order.
};

/// The map in Trizbort's `xml`. Throws ImportError.
TrizbortMap readXml(std::string_view xml);

/// The map in trizbort.io's `json`. Throws ImportError.
TrizbortMap readJson(std::string_view json);

/// The map in the `bytes` of either. Throws ImportError.
inline TrizbortMap readMap(std::string_view bytes) {
    const std::size_t start = bytes.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    return start != std::string_view::npos && bytes[start] == '{' ? readJson(bytes) : readXml(bytes);
}

/// A text of a map as a world may have it.
inline std::string tidied(std::string raw) {
    std::erase(raw, '\r');
    return std::string(trim(printable(raw)));
}

} // namespace fogwalk::trizbort
