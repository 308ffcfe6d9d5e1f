#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fogwalk {

/// One input of a transcript with all that follows it up to the next, or else the start of a game.
struct Exchange {
    /// What leads to the output.
    enum class Kind { Opening, Typed, Gesture };

    Kind kind = Kind::Opening;         ///< What leads to the output.
    std::size_t line = 1;              ///< Where it starts in the file.
    std::string input;                 ///< What was typed, or the gesture.
    std::vector<std::string> preamble; ///< For an opening, without the marks.
    std::vector<std::string> head;     ///< The lines before the output, as they are written.
    std::vector<std::string> body;     ///< The rest, with its comments and blank lines.

    /// Replaces the output, and keeps the comments after it.
    void setOutput(std::span<const std::string> output);
};

/// The exchanges of `transcript`. The first is an opening.
std::vector<Exchange> readScript(std::string_view transcript);

/// The transcript that has those `exchanges`.
std::string scriptText(std::span<const Exchange> exchanges);

/// What a test compares of `lines`: no comment, blank line or trailing space.
std::vector<std::string> significant(std::span<const std::string> lines);

} // namespace fogwalk
