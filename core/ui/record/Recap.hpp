#pragma once

#include <array>
#include <string>

namespace fogwalk {

/// The story's answers to the last few commands, with which a continued game opens. Screens and maps are no part of it.
class Recap {
public:
    /// Begins the answer to `command`, which is empty if the input has no words.
    void addCommand(std::string_view command);
    /// Adds a line or more to that answer.
    void addText(std::string_view text);
    /// The commands that had an answer, with their answers.
    std::string text() const;

private:
    /// How many answers are kept.
    static constexpr std::size_t COMMANDS = 3;
    /// About how many bytes of them are.
    static constexpr std::size_t BYTES = 4000;

    std::array<std::string, COMMANDS> answers_; ///< Each after its command, the oldest first.
    std::string command_;                       ///< The last command, until it has an answer.
    bool isAnswered_ = false;                   ///< Whether it has one.
};

} // namespace fogwalk
