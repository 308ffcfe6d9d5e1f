#pragma once

#include "core/model/World.hpp"

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace fogwalk {

/// A transcript cannot be replayed. The message says why.
class ScriptError : public std::runtime_error {
public:
    /// Reports `reason` for that line of the file.
    ScriptError(std::size_t at, const std::string& reason) : std::runtime_error(reason), line(at) {}

    std::size_t line; ///< Counted from 1.
};

/// What came of playing a transcript again.
struct ReplayResult {
    /// One answer that is not as it was recorded.
    struct Difference {
        std::size_t line;                  ///< Where its input stands.
        std::string input;                 ///< That line; empty for the start of a game.
        std::vector<std::string> recorded; ///< The answer in the file.
        std::vector<std::string> now;      ///< The answer today.
    };

    std::vector<Difference> differences; ///< Where the output differs from the script, in order.
    std::string updated;                 ///< The transcript with today's answers, and with its comments.
    std::string shown;                   ///< All that the game has said.
};

/// Plays `transcript` in `world`. No file is read or written. Throws ScriptError.
ReplayResult replay(const std::shared_ptr<const World>& world, std::string_view transcript);

/// The lines that differ, those of the file after "-" and today's after "+", with long shared stretches left out.
std::string differenceText(const ReplayResult::Difference& difference);

} // namespace fogwalk
