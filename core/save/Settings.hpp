#pragma once

#include "core/text/Style.hpp"

namespace fogwalk {

/// The look of the window.
enum class ThemeName : std::uint8_t { Dark, Light, System };

/// The letters of the window's prose.
enum class Typeface : std::uint8_t { Serif, Sans, Mono };

/// How far apart its lines are.
enum class LineSpacing : std::uint8_t { Tight, Normal, Wide };

/// Settings that a frontend has a use for either all or none of.
enum class SettingGroup : std::uint8_t { Text, Window };

/// What a player has chosen, for all worlds and both frontends.
struct Settings {
    static constexpr int SMALLEST_FONT = 8; ///< The least `fontSize`.
    static constexpr int LARGEST_FONT = 32; ///< The greatest `fontSize`.
    static constexpr int FULL_VOLUME = 100; ///< The greatest `volume`.

    GlyphMode glyphs = GlyphMode::Unicode; ///< Which characters may be used for drawing.
    ColorMode color = ColorMode::Auto;     ///< When text is coloured.
    bool brief = false;                    ///< Whether a room that was visited before is shown without its prose.
    ThemeName theme = ThemeName::Dark;     ///< The look of the window.
    int fontSize = 13;                     ///< The size of the window's prose, in points.
    bool reducedMotion = false;            ///< Whether the window's map jumps instead of gliding.
    bool warnings = false;                 ///< Whether a move that makes the game unwinnable is pointed out.
    int volume = 70;                       ///< How loud the window's music is, from 0.
    bool mute = false;                     ///< Whether that music is silenced, whatever its volume.
    Typeface typeface = Typeface::Serif;   ///< The letters of the window's prose.
    LineSpacing lineSpacing = LineSpacing::Normal; ///< How far apart its lines are.
    bool highContrast = false;                     ///< Whether the window's colours are as far apart as they can be.
    bool pictures = true; ///< Whether a world's pictures are shown, or in the console described.

    bool operator==(const Settings&) const = default; ///< Compares all fields.
};

} // namespace fogwalk
