#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fogwalk::trizbort {

/// What a `.trizbort` file says, without how it is drawn.
struct TrizbortMap {
    /// A box.
    struct Room {
        std::string name;                 ///< Need not be unique.
        std::string description;          ///< With the subtitle before it.
        std::string region;               ///< Empty for none.
        std::vector<std::string> objects; ///< Things, or an author's remarks.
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
    };

    std::string title;       ///< May be empty.
    std::string author;      ///< May be empty.
    std::string description; ///< May be empty.
    std::string history;     ///< May be empty.
    std::vector<Room> rooms; ///< At least one.
    std::vector<Line> lines; ///< The connections, in the file's order.
};

/// The chart in `xml`. Throws ImportError.
TrizbortMap readMap(std::string_view xml);

} // namespace fogwalk::trizbort
