#pragma once

#include "core/loader/WorldLoader.hpp"
#include "core/save/ModChoices.hpp"
#include "core/text/MessageKey.hpp"

#include <chrono>

namespace fogwalk {

/// How often `--watch` looks at the files.
inline constexpr std::chrono::milliseconds WATCH_INTERVAL{300};

/// Loads a world for play, with the mods that the player has switched on, and again whenever they switch one.
///
/// The warnings of a load go to a log, and the player gets one line about them.
class WorldProvider {
public:
    /// Loads `world` with the `mods` that were named, for the user whose files are in `folders`.
    WorldProvider(std::string world, std::vector<std::string> mods, UserFolders folders);

    /// What the last load gave.
    const LoadResult& result() const { return result_; }

    /// The number of warnings and the log that has them; none after a clean load.
    const std::optional<Phrase>& notice() const { return notice_; }

    /// Switches an installed mod on or off and loads again. Throws FileError if the choice cannot be stored.
    void switchMod(const std::string& mod, bool on);

    /// Whether a file of the world or its mods has changed since the last try to load them.
    bool isStale() const { return stamps() != stamps_; }
    /// Loads again, and gives what came of it. After an error, `result()` stays as it was.
    LoadResult reload();

private:
    /// Loads the world, and logs its warnings.
    void load();
    /// One number for each of `sources_`.
    std::vector<std::uint64_t> stamps() const;

    std::string world_;                          ///< A path or an id.
    std::vector<std::string> mods_;              ///< Those that were named.
    UserFolders folders_;                        ///< The user's files.
    ModChoices choices_;                         ///< Those that are switched on.
    LoadResult result_;                          ///< What the last load gave.
    std::optional<Phrase> notice_;               ///< See `notice()`.
    std::vector<std::filesystem::path> sources_; ///< Every pack that has ever been loaded.
    std::vector<std::uint64_t> stamps_;          ///< How those were at the last try.
};

/// How the worlds and mods of the user with those `folders` are found, with the `mods` that must be loaded.
LoadOptions loadOptionsFor(const UserFolders& folders, std::vector<std::string> mods);

} // namespace fogwalk
