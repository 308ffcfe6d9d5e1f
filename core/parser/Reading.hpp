#pragma once

#include "core/model/Verb.hpp"
#include "core/parser/ParsedCommand.hpp"

namespace fogwalk::parser {

/// One answer that a question offers.
struct Option {
    std::size_t index;              ///< The index of the thing or room.
    StyledText label;               ///< How it is offered.
    std::vector<std::string> words; ///< The folded words that pick it.
};

/// What one sentence comes to. Which of the fields are set follows from the status.
struct Reading {
    Status status = Status::NotUnderstood;       ///< How it was received.
    StyledText text;                             ///< What was assumed, or the question, or what went wrong.
    ParsedCommand command;                       ///< The command, if it is understood.
    bool tookRest = false;                       ///< Whether the command took the rest of the line as it was typed.
    std::size_t choiceKey = 0;                   ///< For "which?": the phrase in doubt.
    std::vector<Option> options;                 ///< For "which?": what it may mean.
    Pattern::Slot missing = Pattern::Slot::None; ///< For "what?": the slot that is empty.
    std::string bridge;                          ///< For "what?": the words between the sentence and the answer.
    std::optional<std::size_t> badToken;         ///< For a failure: the position of the word to blame.
    std::optional<std::size_t> orderFrom;        ///< For "tell X to": the position of the first word of the order.
    std::optional<std::size_t> faultyPhrase; ///< For a noun that means nothing: the position where its phrase starts.
    std::string slip;                        ///< The word that was corrected, as it was typed, if one was.
    Wording wording;                         ///< How the player put it.
    bool isVague = false;                    ///< Whether it owes its sense to free words that nothing has a use for.
    bool isBareSpeech = false;               ///< Whether it is said to someone whom the sentence does not name.

    /// Whether it came to nothing, not even a question.
    bool isFailure() const { return status == Status::NotUnderstood || status == Status::Refused; }
    /// Whether it came to a command.
    bool isCommand() const { return status == Status::Ok && command.verb; }
};

} // namespace fogwalk::parser
