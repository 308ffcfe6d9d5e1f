#pragma once

#include "core/base/platform/Environment.hpp"
#include "core/loader/WorldLoader.hpp"

#include <array>
#include <functional>

// What the benchmarks share: worlds of any size, scratch files, and the cost of a whole process.

namespace fogwalk::bench {

/// A square grid of `side` by `side` rooms with a description and an item each, and a rule for each tenth item.
std::string gridWorld(int side);

/// The world in `yaml`. Throws if it has an error.
std::shared_ptr<const World> loaded(std::string_view yaml);

/// Writes `bytes` to the file `name` in a folder beside the program, and returns its path in the shell's quotes.
std::string scratchFile(std::string_view name, std::string_view bytes);

/// That folder.
std::filesystem::path scratchFolder();

/// The path of one of our programs, in the shell's quotes.
std::string program(std::string_view name);

/// The two IWADs of Debian's package `freedoom`.
inline constexpr std::array FREEDOOM{"/usr/share/games/doom/freedoom1.wad", "/usr/share/games/doom/freedoom2.wad"};

/// A user's folders beside the program, emptied.
UserFolders emptyUserFolders();

/// The shell's words to start the console with user folders that are empty.
std::string console();

/// What a process took.
struct Cost {
    double seconds = 0;   ///< By the wall clock.
    double megabytes = 0; ///< Its peak resident memory.
};

/// Runs `command` in the shell. Throws if it fails.
Cost costOf(const std::string& command);

/// The seconds that `work` takes.
double secondsFor(const std::function<void()>& work);

/// The middle one of `values`.
double median(std::vector<double> values);

} // namespace fogwalk::bench
