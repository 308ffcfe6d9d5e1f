#pragma once

#include "core/text/Style.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace fogwalk {

/// When text is coloured.
enum class ColorMode : std::uint8_t { Auto, Always, Never };
/// The colour modes' names in settings and options.
inline constexpr EnumNames<ColorMode, 3> COLOR_MODES{{"auto", "always", "never"}};

/// The look of the window.
enum class ThemeName : std::uint8_t { Dark, Light };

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

    bool operator==(const Settings&) const = default; ///< Compares all fields.
};

/// One entry of the settings, as the file, the screen and `set` all see it.
struct Setting {
    std::string_view key;                ///< Its key in the file.
    std::string_view label;              ///< What the screen calls it.
    std::string_view detail;             ///< What it does.
    bool graphical;                      ///< Whether only the window has it.
    std::vector<std::string> values;     ///< What it can be.
    std::size_t (*get)(const Settings&); ///< The position of its present value.
    void (*set)(Settings&, std::size_t); ///< Gives it the value at a position.

    /// The position of the value that `word` spells, in any case, if there is one.
    std::optional<std::size_t> find(std::string_view word) const;

    /// All entries, in the order of the screen.
    static std::span<const Setting> all();
    /// The entry that `words` name by its key, its label or the start of either; null if there is none.
    static const Setting* called(std::string_view words);
};

/// The file that keeps the settings. It holds only what the player has changed.
class SettingsFile {
public:
    /// The newest `format` that can be read, and the one that a new file gets.
    static constexpr int FORMAT = 1;

    /// What reading gave.
    struct Content {
        Settings settings;   ///< The file's values, and the defaults where it has none that can be used.
        std::string warning; ///< What is wrong with the file; empty if nothing is.
    };

    /// Uses `settings.yaml` in `folder`, or nothing at all if that is empty.
    explicit SettingsFile(const std::filesystem::path& folder);

    /// Reads the file over `defaults`. A missing file is no fault.
    Content read(const Settings& defaults) const;
    /// Stores one value, and keeps all else that is in the file now, understood or not. Throws FileError.
    void write(const Setting& setting, std::size_t value) const;

private:
    std::filesystem::path path_; ///< Empty if nothing is kept.
};

} // namespace fogwalk
