#pragma once

#include "core/parser/Conversation.hpp"
#include "core/parser/SentenceReader.hpp"

namespace fogwalk::parser {

/// Turns typed lines into commands, one sentence at a time.
///
/// It remembers what the pronouns stand for, who is being talked to, the question that it asked, the sentence for
/// `again` and the word for `oops`. None of that is part of the game's state, and parsing never changes that state.
class CommandParser {
public:
    /// Parses the verbs of `world`, which must outlive it.
    explicit CommandParser(const World& world) : registry_(world) {}

    /// Reads the first sentence of `line` in the present state of `game`, after the player has been told that `story`.
    Parse parse(const Game& game, std::string_view line, const Story& story = {});
    /// Drops the open question, if there is one.
    void dropQuestion() { question_.reset(); }
    /// Stops talking to anyone.
    void endConversation() { conversation_.end(); }
    /// The verbs.
    const CommandRegistry& registry() const { return registry_; }
    /// Whom the player is talking to, if anyone.
    ThingId partner(const StateView& view) const { return conversation_.partner(view); }

private:
    /// Reads `sentence` as the answer to the open question; none if it is no answer.
    std::optional<Exchange> answer(const SentenceReader& reader, const Sentence& sentence) const;
    /// Carries out `again` and `oops`.
    Exchange repeatOrMend(const SentenceReader& reader, Exchange exchange) const;
    /// Answers `topics` and `pronouns`, which are about what the parser remembers.
    void answerOwn(const StateView& view, const Story& story, Reading& reading);
    /// Remembers what was said in `exchange`, for the pronouns and the conversation.
    void notice(const SentenceReader& reader, const Exchange& exchange, const Story& story);
    /// Makes the result of `exchange`, and keeps what a later line may refer to.
    Parse conclude(const StateView& view, Exchange exchange);

    CommandRegistry registry_;         ///< The verbs.
    Referents referents_;              ///< What the pronouns stand for.
    Conversation conversation_;        ///< Who is being talked to.
    std::optional<Exchange> question_; ///< What was asked about the last sentence.
    std::optional<Exchange> failure_;  ///< The last sentence, if one of its words was to blame.
    std::optional<Exchange> last_;     ///< The last sentence that was understood.
};

} // namespace fogwalk::parser
