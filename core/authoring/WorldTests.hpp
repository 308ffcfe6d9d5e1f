#pragma once

#include "core/authoring/Replay.hpp"
#include "core/loader/WorldLoader.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace fogwalk {

/// What came of replaying all transcripts of a world.
struct TestReport {
    /// One transcript.
    struct Test {
        std::filesystem::path path;                        ///< Its file.
        std::vector<ReplayResult::Difference> differences; ///< Its answers that have changed.
        std::string error;                                 ///< Why it could not be run or rewritten, with the place.
    };

    /// One text of the world.
    struct Prose {
        std::string place;                 ///< As "file:line:column".
        std::vector<std::string> literals; ///< Its words, in the parts that blanks cut them into.
    };

    LoadResult load;                            ///< The world. If it has errors, nothing was run.
    std::filesystem::path folder;               ///< Where the transcripts are looked for.
    std::vector<Test> tests;                    ///< In the order of their names.
    std::vector<std::filesystem::path> skipped; ///< The `.txt` files that are no transcripts, and were left alone.
    std::size_t texts = 0;                      ///< How many texts the world and its mods have.
    std::vector<Prose> unshown;                 ///< Those whose words no transcript shows, in the order of the files.
};

/// Replays each transcript below the world's `tests/`, and with `update` rewrites those that differ.
TestReport testWorld(std::string_view world, LoadOptions options, bool update);

} // namespace fogwalk
