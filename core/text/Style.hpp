#pragma once

#include "core/base/EnumNames.hpp"

#include <cstdint>

namespace fogwalk {

/// What a piece of text means. Only a frontend's theme decides how that looks.
enum class Style : std::uint8_t {
    Plain,          ///< Prose.
    Emphasis,       ///< Prose that its author stresses.
    Strong,         ///< Prose that its author makes stand out.
    StrongEmphasis, ///< Prose that is both.
    Heading,        ///< The title of a screen, a chapter, an ending or a list.
    RoomName,       ///< The name of a visited room.
    Item,           ///< The name of a thing that can be carried, or that a room lists.
    Scenery,        ///< The name of a thing that is part of its room.
    Npc,            ///< The name of a character.
    Creature,       ///< The name of something that fights.
    Exit,           ///< A way out, as the player would type it.
    Command,        ///< Something to type.
    Topic,          ///< Something to ask about.
    Note,           ///< An aside from the game itself, such as what it assumed.
    Warning,        ///< Something went wrong.
    Progress,       ///< A quest or the score moved on.
    Milestone,      ///< A quest is finished, or a level reached.
    Tally,          ///< A number of the rules, such as the damage of a blow.
    Symbol,         ///< A thing's own sign.
    Frame,          ///< Line art.
    CurrentRoom,    ///< The room on a map where the player stands.
    Fog,            ///< A room on a map that is known but not visited.
};

/// A colour that content may ask for by name.
enum class ColorName : std::uint8_t { Red, Green, Yellow, Blue, Magenta, Cyan, White, Gray };

/// The colours' names in world files.
inline constexpr EnumNames<ColorName, 8> COLOR_NAMES{
    {"red", "green", "yellow", "blue", "magenta", "cyan", "white", "gray"}};

/// Which characters may be used for drawing.
enum class GlyphMode : std::uint8_t {
    Unicode, ///< Box characters and symbols.
    Ascii,   ///< Seven-bit characters only.
    Words,   ///< No line art at all, for screen readers.
};

/// The glyph modes' names in settings and options.
inline constexpr EnumNames<GlyphMode, 3> GLYPH_MODES{{"unicode", "ascii", "words"}};

/// When text is coloured.
enum class ColorMode : std::uint8_t { Auto, Always, Never };
/// The colour modes' names in settings and options.
inline constexpr EnumNames<ColorMode, 3> COLOR_MODES{{"auto", "always", "never"}};

} // namespace fogwalk
