#pragma once

#include "core/authoring/Tactics.hpp"
#include "core/ui/Session.hpp"
#include "core/ui/WorldProvider.hpp"

#include <stdexcept>

// What both programs do between their command line and a Session.

namespace fogwalk {

/// The exit status for a fault in a world or a file.
inline constexpr int EXIT_FAULT = 1;
/// The exit status for a wrong call.
inline constexpr int EXIT_USAGE = 2;

/// The play options, as they were written.
struct PlayArguments {
    std::string world;             ///< A path or an id; empty for the bundled game.
    std::vector<std::string> mods; ///< Each `--mod`.
    std::string role;              ///< `--class`; empty if it was not given.
    bool story = false;            ///< `--story`.
    bool startNew = false;         ///< `--new`.
    bool resume = false;           ///< `--continue`.
    bool watch = false;            ///< `--watch`.
    bool debug = false;            ///< `--debug`.
    std::string seed;              ///< `--seed`; empty if it was not given.
    std::string glyphs;            ///< `--glyphs`; empty if it was not given.
    std::string color;             ///< `--color`; empty if it was not given.

    /// The options that they ask for, in this user's folders and locale, for the world that `provider` has loaded.
    ///
    /// Throws UsageError if that has no such class.
    SessionOptions sessionOptions(std::shared_ptr<WorldProvider> provider) const;

    /// Loads the world for play, for this user.
    std::shared_ptr<WorldProvider> launch() const;

    /// How the world and the mods that were named are found, for this user.
    LoadOptions loadOptions() const;
};

/// The formats of `fogwalk map`.
enum class MapFormat { Ascii, Json, Svg, Dot };
/// Their names.
inline constexpr EnumNames<MapFormat, 4> MAP_FORMATS{{"ascii", "json", "svg", "dot"}};

/// All that `fogwalk` was called with. A field counts only for the subcommands that have its option.
struct ConsoleArguments : PlayArguments {
    /// What the program is to do.
    enum class Subcommand { Play, Check, Map, Simulate, Solve, Test, New, Import, Pack };

    Subcommand subcommand = Subcommand::Play; ///< What the program is to do.
    bool json = false;                        ///< `--json`.
    bool actions = false;                     ///< `--actions`.
    bool scenery = false;                     ///< `--scenery`.
    bool update = false;                      ///< `--update`.
    MapFormat format = MapFormat::Ascii;      ///< `--format`.
    int runs = 200;                           ///< `--runs`.
    Tactics tactics = Tactics::Tactician;     ///< `--bot`.
    double timeLimit = 60;                    ///< `--time-limit`, in seconds.
    std::string folder;                       ///< The folder of `new`, or `--out`.
    std::string file;                         ///< What is imported, or what `pack` writes.
    std::string modded;                       ///< `--world`.
    std::string map;                          ///< `--map`.
};

/// Reads the command line of `fogwalk` into `arguments`. If that has been answered already, as a wrong call or `--help`
/// is, it gives the exit status.
std::optional<int> parseConsoleArguments(int argc, char** argv, ConsoleArguments& arguments);

/// Reads the command line of `fogwalk-gui` likewise.
std::optional<int> parseWindowArguments(int argc, char** argv, PlayArguments& arguments);

/// A program was called wrongly. The message says how.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The glyph mode for a user who has chosen none.
GlyphMode glyphsForLocale();

} // namespace fogwalk
