#pragma once

#include "core/parser/CommandRegistry.hpp"
#include "core/parser/NounResolver.hpp"
#include "core/parser/Reading.hpp"

// What the parser says when it cannot go on: errors that name the word, and questions. An answer about a thing that
// the player has not seen is the same whether or not the world has one.

namespace fogwalk::parser {

/// Says why no pattern fits `sentence`.
Reading explainNoMatch(const StateView& view, const CommandRegistry& registry, const NounResolver& nouns,
                       const Sentence& sentence);
/// Says why a noun phrase of `sentence`, whose verb is `verb`, means nothing.
Reading explainFault(const StateView& view, const NounResolver& nouns, const Sentence& sentence, VerbId verb,
                     const NounFault& fault);

/// Says that only so many tokens of `sentence` were `understood`.
Reading explainRest(const StateView& view, const Sentence& sentence, std::size_t understood);
/// Says that `word` of `sentence` is no word at all.
Reading explainStranger(const StateView& view, const Sentence& sentence, const Token& word);

/// Offers `sentence`, which has the correction of that `slip`, and does not carry it out.
Reading askIfMeant(const StateView& view, const Sentence& sentence, const std::string& slip);
/// Asks for the slot that `match` leaves empty, whose verb was typed as `verbWords`. `object` is the one that it has.
Reading askWhat(const StateView& view, const Match& match, const std::string& verbWords, ThingId object);
/// Asks which of the candidates of `meaning` is meant.
Reading askWhichThing(const StateView& view, const NounMatch& meaning);
/// Asks which of `rooms` the phrase with that `key` means.
Reading askWhichRoom(const StateView& view, std::size_t key, std::span<const RoomId> rooms);
/// Asks which of `options` the phrase with that `key` means.
Reading askWhich(const StateView& view, std::size_t key, std::vector<Option> options);

} // namespace fogwalk::parser
