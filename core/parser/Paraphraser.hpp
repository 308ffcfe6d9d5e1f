#pragma once

#include "core/parser/SentenceSplitter.hpp"

namespace fogwalk::parser {

/// Puts a sentence that was not understood into plainer words.
class Paraphraser {
public:
    /// All that it is given must outlive it.
    Paraphraser(const StateView& view, const CommandRegistry& registry, const NounResolver& nouns,
                const SentenceSplitter& splitter)
        : view_(view), registry_(registry), nouns_(nouns), splitter_(splitter) {}

    /// `sentence` made plainer in one way, if there is one.
    ///
    /// It drops words such as "please", and makes "turn lamp on" of "lamp on" and two commands of "north twice".
    std::optional<Sentence> plainer(const Sentence& sentence) const;

private:
    /// Without a comma after its first word, if that starts a pattern: "here, have this".
    std::optional<Sentence> withoutComma(const Sentence& sentence) const;
    /// Without words such as "please" and "carefully".
    std::optional<Sentence> withoutFillers(const Sentence& sentence) const;
    /// As the first of three commands if it is "n s w", or as one that is repeated if it is "wait 3 turns".
    std::optional<Sentence> asSeveral(const Sentence& whole) const;
    /// With "turn" before it, if it is a thing and "on" or "off".
    std::optional<Sentence> withImpliedVerb(const Sentence& sentence) const;
    /// With "take" for "takes" or "taking". What is in the past is no command.
    std::optional<Sentence> withPlainVerb(const Sentence& sentence) const;
    /// With "pick up" for "pickup".
    std::optional<Sentence> withVerbSplit(const Sentence& sentence) const;
    /// With "shake it" for "give it a shake", and "read it" for "have a read of it".
    std::optional<Sentence> withoutLightVerb(const Sentence& sentence) const;
    /// With "tug rope" for "tug at rope", for a verb that only replies and has no pattern with that word.
    std::optional<Sentence> withoutPreposition(const Sentence& sentence) const;
    /// With "what am I carrying" for "show me what I am carrying".
    std::optional<Sentence> asDirectQuestion(const Sentence& sentence) const;
    /// As an order, if it starts with the name of an NPC and lacks the comma.
    std::optional<Sentence> asOrder(const Sentence& sentence) const;
    /// With "room" for the name of the player's room, as in "leave the kitchen".
    std::optional<Sentence> withThisRoom(const Sentence& sentence) const;

    StateView view_;                   ///< Where the player is.
    const CommandRegistry& registry_;  ///< The verbs.
    const NounResolver& nouns_;        ///< The things in scope.
    const SentenceSplitter& splitter_; ///< Knows the openings.
};

} // namespace fogwalk::parser
