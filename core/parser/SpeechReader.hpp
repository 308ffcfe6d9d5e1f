#pragma once

#include "core/parser/Conversation.hpp"
#include "core/parser/SentenceReader.hpp"

namespace fogwalk::parser {

/// Decides whether a line is said to someone, though it does not say so, and what speech is about.
class SpeechReader {
public:
    /// All that it is given must outlive it.
    SpeechReader(const SentenceReader& reader, const CommandRegistry& registry, const Conversation& conversation)
        : reader_(reader), view_(reader.view()), registry_(registry), conversation_(conversation) {}

    /// What the start of `line` comes to, given the `exchange` that it is as a command.
    Exchange reconsider(std::string_view line, Exchange exchange) const;

private:
    /// The start of `line` as said to `npc`, if that is likelier than `reading`.
    std::optional<Exchange> asSpeech(std::string_view line, const Reading& reading, ThingId npc, bool isPartner) const;
    /// Whether `reading` is too poor a command to stand against something that `isHeeded`, or that is not.
    bool givesWay(const Reading& reading, Tokens words, bool isHeeded) const;
    /// A bare `number` as a topic or as a code; none if it is neither.
    std::optional<Exchange> asNumber(const Sentence& sentence, int number) const;
    /// Words that are said to nobody, as said to `npc` or else as they are.
    void address(Reading& reading, ThingId npc) const;
    /// Puts the words of a thing in place of a pronoun or an alias for it, if only those are heeded.
    void findSubject(const Sentence& sentence, ParsedCommand& speech) const;

    const SentenceReader& reader_;     ///< Reads commands.
    StateView view_;                   ///< Where the player is.
    const CommandRegistry& registry_;  ///< The verbs.
    const Conversation& conversation_; ///< Who is being talked to.
};

} // namespace fogwalk::parser
