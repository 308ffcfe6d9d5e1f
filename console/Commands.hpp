#pragma once

#include "core/cli/CommandLine.hpp"

// The subcommands of `fogwalk`. Each returns the program's exit status.

namespace fogwalk {

/// Plays a world on standard input and output, as text or as lines of JSON, which may list the actions on offer.
int play(const PlayArguments& arguments, bool json, bool listsActions);

/// Reports every fault in a world's files, and with `scenery` the words that the player cannot examine.
int check(const PlayArguments& arguments, bool json, bool scenery);

/// Lets the bot play each class `runs` times by those `tactics`, and prints how it fared.
int printBalance(const PlayArguments& arguments, int runs, Tactics tactics, bool json);

/// Solves a world within that many `seconds`, and prints what was shown.
int printVerdict(const PlayArguments& arguments, double seconds, bool json);

/// Replays the transcripts in a world's `tests/`, and with `update` rewrites those that differ.
int runTests(const PlayArguments& arguments, bool update);
/// Makes a world in `folder` of a Trizbort `file`, or of that `map` of a WAD.
int importWorld(const std::string& file, const std::string& map, const std::string& folder);
/// Checks a world, or a mod with that `world`, and writes it as the archive `file`.
int writePack(const PlayArguments& arguments, const std::string& world, const std::string& file);
/// Writes a small world into `folder`.
int createWorld(const std::string& folder);

/// Prints a world's whole map. Without `--glyphs`, text follows the setting.
int printMap(const PlayArguments& arguments, MapFormat format);

/// Loads a world, and prints its errors and warnings to standard error. Null if it has errors.
std::shared_ptr<const World> loadOrReport(const PlayArguments& arguments);

} // namespace fogwalk
