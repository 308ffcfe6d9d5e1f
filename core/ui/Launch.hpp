#pragma once

#include "core/loader/WorldLoader.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/Launcher.hpp"
#include "core/ui/Session.hpp"

#include <chrono>

// What both programs do between their command line and a Session.

namespace fogwalk {

/// The exit status for a fault in a world or a file.
inline constexpr int EXIT_FAULT = 1;
/// The exit status for a wrong call.
inline constexpr int EXIT_USAGE = 2;

/// How often `--watch` looks at the files.
inline constexpr std::chrono::milliseconds WATCH_INTERVAL{300};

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

    /// The options that they ask for, in this user's folders and locale, for the world that `launcher` has loaded.
    ///
    /// Throws UsageError if that has no such class.
    SessionOptions sessionOptions(std::shared_ptr<Launcher> launcher) const;

    /// Loads the world for play, for this user.
    std::shared_ptr<Launcher> launch() const;

    /// How the world and the mods that were named are found, for this user.
    LoadOptions loadOptions() const;
};

/// A program was called wrongly. The message says how.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The glyph mode for a user who has chosen none.
GlyphMode glyphsForLocale();

/// The seed that `text` spells in decimal; a negative one wraps round.
std::optional<std::uint64_t> parseSeed(std::string_view text);
/// The diagnostics that are at least as severe as `least`, as they are printed.
std::string diagnosticsAsText(const std::vector<Diagnostic>& diagnostics, Severity least);

/// Adds the world and `--mod` to a CLI11 application. It is a template so that `core` needs no CLI11.
template <class App>
void addWorldOptions(App& app, PlayArguments& arguments) {
    app.add_option("WORLD", arguments.world,
                   "A folder, a file or the id of a bundled world; by default the bundled game");
    app.add_option("--mod", arguments.mods, "Load a mod; may be repeated")->type_name("DIR")->allow_extra_args(false);
}

/// Adds `--seed` likewise.
template <class App>
void addSeedOption(App& app, PlayArguments& arguments) {
    app.add_option("--seed", arguments.seed, "The same seed and input give the same output")
        ->type_name("N")
        ->check([](const std::string& value) { return std::string(parseSeed(value) ? "" : "use a whole number"); });
}

/// Adds the world and the play options likewise.
template <class App>
void addPlayOptions(App& app, PlayArguments& arguments) {
    const auto oneOf = [](const auto& names) {
        return [&names](const std::string& value) {
            std::string problem = "use one of:";
            for (const std::string_view name : names.all)
                problem.append(" ").append(name);
            return names.find(value) ? std::string() : problem;
        };
    };
    // CLI11 prints a wrong call by itself, and quotes the arguments.
    app.failure_message([](const auto* /*app*/, const auto& error) {
        return printable(error.what()) + "\nRun with --help for more information.\n";
    });
    addWorldOptions(app, arguments);
    auto* startNew = app.add_flag("--new", arguments.startNew, "Skip the menu and start a game");
    app.add_flag("--continue", arguments.resume, "Skip the menu and resume the autosave")->excludes(startNew);
    app.add_option("--class", arguments.role, "The class of a new character")->type_name("ID");
    app.add_flag("--story", arguments.story, "Story difficulty: an attack wins any fight, and no fight can kill");
    addSeedOption(app, arguments);
    app.add_flag("--watch", arguments.watch, "Load the world again whenever one of its files changes");
    app.add_flag("--debug", arguments.debug, "Add an author's commands; type debug to list them");
    app.add_option("--glyphs", arguments.glyphs, "Glyph mode for this run")
        ->type_name("unicode|ascii|words")
        ->check(oneOf(GLYPH_MODES));
    app.add_option("--color", arguments.color, "When to colour the text")
        ->type_name("auto|always|never")
        ->check(oneOf(COLOR_MODES));
}

} // namespace fogwalk
