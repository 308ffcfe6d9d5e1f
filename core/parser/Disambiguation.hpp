#pragma once

#include "core/parser/Reading.hpp"
#include "core/parser/Sentence.hpp"

namespace fogwalk::parser {

/// What the player's words pick from the options of a "which?" question.
struct AnswerMatch {
    std::vector<Option> options; ///< Those that the words fit; empty if they are no answer.
    bool decided = false;        ///< Whether all of these are meant. If not, the question is asked again.
};

/// Reads `answer` as a number, an ordinal, "both", "either", words of an option, or a list of those.
AnswerMatch pickAmong(std::span<const Option> options, Tokens answer);

/// Whether `answer` withdraws the command that was asked about.
bool withdraws(Tokens answer);

/// Whether `answer` is "yes" or the like.
bool agrees(Tokens answer);

} // namespace fogwalk::parser
