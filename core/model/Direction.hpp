#pragma once

#include "core/base/EnumNames.hpp"

#include <cstdint>
#include <utility>

namespace fogwalk {

/// The twelve directions, each next to its opposite.
enum class Direction : std::uint8_t {
    North,
    South,
    East,
    West,
    Northeast,
    Southwest,
    Northwest,
    Southeast,
    Up,
    Down,
    In,
    Out
};

/// The directions' names.
inline constexpr EnumNames<Direction, 12> DIRECTIONS{
    {"north", "south", "east", "west", "northeast", "southwest", "northwest", "southeast", "up", "down", "in", "out"}};

/// The directions' usual abbreviations.
inline constexpr EnumNames<Direction, 12> SHORT_DIRECTIONS{
    {"n", "s", "e", "w", "ne", "sw", "nw", "se", "u", "d", "in", "out"}};

/// The direction that leads back.
constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(static_cast<int>(direction) ^ 1);
}

/// Whether `direction` is "in" or "out", which say nothing of where a room lies.
constexpr bool isInOrOut(Direction direction) {
    return direction == Direction::In || direction == Direction::Out;
}

/// Whether `direction` is one of the eight points of the compass.
constexpr bool isCompass(Direction direction) {
    return direction != Direction::Up && direction != Direction::Down && !isInOrOut(direction);
}

/// How many cells east and south a direction leads; none for one that is not of the compass.
constexpr std::pair<int, int> offsetOf(Direction direction) {
    constexpr std::array<std::pair<int, int>, 12> OFFSETS{
        {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, 1}, {-1, -1}, {1, 1}}};
    return OFFSETS[static_cast<std::size_t>(direction)];
}

/// The direction that a lower-case name or abbreviation stands for.
constexpr std::optional<Direction> parseDirection(std::string_view word) {
    return word.size() <= 2 && word != "up" ? SHORT_DIRECTIONS.find(word) : DIRECTIONS.find(word);
}

} // namespace fogwalk
