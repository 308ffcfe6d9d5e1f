#include "core/map/MapGlyphs.hpp"

namespace fogwalk::map {
namespace {

constexpr MapGlyphs UNICODE_GLYPHS{
    .current = {{"╔", "╗", "╚", "╝"}, "═", "║", {"╧", "╤", "╟", "╢"}},
    .visited = {{"┌", "┐", "└", "┘"}, "─", "│", {"┴", "┬", "├", "┤"}},
    .known = {{"┌", "┐", "└", "┘"}, "╌", "╎", {"╌", "╌", "╎", "╎"}},
    .lines = {"│", "─", "╲", "╱"},
    .dotted = {"┊", "┈"},
    .corners = {"╭", "╮", "╰", "╯"},
    .arrows = {"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"},
    .bridge = "╫",
    .door = "◇",
    .locked = "◆",
    .blocked = "×",
    .loop = "↺",
    .up = "▲",
    .down = "▼",
    .ellipsis = "…",
};

constexpr MapGlyphs ASCII_GLYPHS{
    .current = {{"#", "#", "#", "#"}, "#", "#", {"#", "#", "#", "#"}},
    .visited = {{"+", "+", "+", "+"}, "-", "|", {"+", "+", "+", "+"}},
    .known = {{".", ".", "'", "'"}, "- ", ":", {"-", "-", ":", ":"}},
    .lines = {"|", "-", "\\", "/"},
    .dotted = {":", "."},
    .corners = {".", ".", "'", "'"},
    .arrows = {"<", "^", ">", "<", "", ">", "<", "v", ">"},
    .bridge = ")",
    .door = "D",
    .locked = "L",
    .blocked = "X",
    .loop = "O",
    .up = "^",
    .down = "v",
    .ellipsis = "~",
};

} // namespace

std::string_view MapGlyphs::line(Point heading, bool isDotted) const {
    if (heading.x != 0 && heading.y != 0)
        return lines[heading.x == heading.y ? 2 : 3];
    const std::size_t axis = heading.x == 0 ? 0 : 1;
    return isDotted ? dotted[axis] : lines[axis];
}

std::string_view MapGlyphs::turn(Point in, Point out, bool isDotted) const {
    const Point change = out - in;
    if (in.x * in.y == 0 && out.x * out.y == 0 && change.x * change.y != 0)
        return corners[(change.x > 0 ? 0U : 1U) + (change.y > 0 ? 0U : 2U)];
    return line(in.x * in.y != 0 ? in : out, isDotted);
}

std::string_view MapGlyphs::arrow(Point heading) const {
    return arrows[static_cast<std::size_t>(heading.y + 1) * 3 + static_cast<std::size_t>(heading.x + 1)];
}

const MapGlyphs& MapGlyphs::of(GlyphMode mode) {
    return mode == GlyphMode::Unicode ? UNICODE_GLYPHS : ASCII_GLYPHS;
}

} // namespace fogwalk::map
