#pragma once

#include "core/loader/WorldLoader.hpp"
#include "core/ui/Session.hpp"

// What both programs do between their command line and a Session.

namespace fogwalk {

/// The exit status for a fault in a world or a file.
inline constexpr int EXIT_FAULT = 1;
/// The exit status for a wrong call.
inline constexpr int EXIT_USAGE = 2;

/// The play options, as they were written.
struct PlayArguments {
    std::string world;     ///< A path or an id; empty for the bundled game.
    bool startNew = false; ///< `--new`.
    bool resume = false;   ///< `--continue`.
    std::string seed;      ///< `--seed`; empty if it was not given.
    std::string glyphs;    ///< `--glyphs`; empty if it was not given.
    std::string color;     ///< `--color`; empty if it was not given.

    /// The options that they ask for, in this user's folders and locale.
    SessionOptions sessionOptions() const;
};

/// The seed that `text` spells in decimal; a negative one wraps round.
std::optional<std::uint64_t> parseSeed(std::string_view text);
/// How this user's worlds are found.
LoadOptions userLoadOptions();
/// The diagnostics that are at least as severe as `least`, as they are printed.
std::string diagnosticsAsText(const std::vector<Diagnostic>& diagnostics, Severity least);

/// Adds the world and the play options to a CLI11 application. It is a template so that `core` needs no CLI11.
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
    app.add_option("WORLD", arguments.world,
                   "A folder, a file or the id of a bundled world; by default the bundled game");
    auto* startNew = app.add_flag("--new", arguments.startNew, "Skip the menu and start a game");
    app.add_flag("--continue", arguments.resume, "Skip the menu and resume the autosave")->excludes(startNew);
    app.add_option("--seed", arguments.seed, "The same seed and input give the same output")
        ->type_name("N")
        ->check([](const std::string& value) { return std::string(parseSeed(value) ? "" : "use a whole number"); });
    app.add_option("--glyphs", arguments.glyphs, "Glyph mode for this run")
        ->type_name("unicode|ascii|words")
        ->check(oneOf(GLYPH_MODES));
    app.add_option("--color", arguments.color, "When to colour the text")
        ->type_name("auto|always|never")
        ->check(oneOf(COLOR_MODES));
}

} // namespace fogwalk
