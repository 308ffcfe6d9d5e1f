#pragma once

#include "core/parser/Adjuncts.hpp"
#include "core/parser/Interpreter.hpp"
#include "core/parser/Lexicon.hpp"
#include "core/parser/Paraphraser.hpp"
#include "core/parser/SentenceSplitter.hpp"

namespace fogwalk::parser {

/// A sentence together with what came of it.
struct Exchange {
    Sentence sentence; ///< As it was finally read.
    Reading reading;   ///< What it came to.
};

/// Reads sentences in one state of the game: as typed, else without an adjunct, else in plainer words, else with their
/// slips corrected.
class SentenceReader {
public:
    /// More slips than this in one sentence are nonsense.
    static constexpr int MOST_CORRECTIONS = 2;

    /// Reads the commands of `actor`, or else of the player. All that it is given must outlive it.
    SentenceReader(const Game& game, const CommandRegistry& registry, const Referents& referents, const Story& story,
                   ThingId actor = {});

    /// What `sentence` comes to, with at most that many `corrections`.
    Exchange read(Sentence sentence, int corrections = MOST_CORRECTIONS) const;

    const StateView& view() const { return view_; }                ///< Where the player is.
    const NounResolver& nouns() const { return nouns_; }           ///< The things in scope.
    const SentenceSplitter& splitter() const { return splitter_; } ///< Cuts lines into sentences.
    const Lexicon& lexicon() const { return lexicon_; }            ///< The words that could be meant.
    const DryRunner& dryRunner() const { return dryRunner_; }      ///< Tries readings out.

private:
    /// What `sentence` comes to in just its own words.
    Reading interpret(const Sentence& sentence) const;
    /// `sentence` without a closing "please", if `first` has that among free words and it is whole without any.
    std::optional<Exchange> withoutCourtesy(const Sentence& sentence, const Reading& first) const;
    /// A reading of `sentence` that is better than the `first`, or a better reason why there is none.
    std::optional<Exchange> reread(const Sentence& sentence, const Reading& first) const;
    /// What `sentence` comes to if `adjunct` is one; none if it cannot be.
    std::optional<Exchange> readWithout(const Sentence& sentence, const Adjunct& adjunct, const Reading& first) const;
    /// Adds the place that `adjunct` of `sentence` names to `reading`, or says why that cannot be.
    Reading withPlace(const Sentence& sentence, const Adjunct& adjunct, Reading reading) const;
    /// Reads the order in `told`, which tells an NPC to do something.
    ///
    /// It stays a matter of telling if a rule listens for those words, or if the NPC takes no orders.
    Exchange readOrder(Exchange told) const;
    /// Reads the tokens of `whole` from the position `first` on. What comes of it still has those before.
    Exchange readFrom(const Sentence& whole, std::size_t first) const;
    /// Corrects the first unknown word, if exactly one correction makes a sentence, or exactly one makes sense.
    std::optional<Exchange> correct(const Sentence& sentence, int corrections) const;

    const Game& game_;                ///< What is played.
    const CommandRegistry& registry_; ///< The verbs.
    const Referents& referents_;      ///< What the pronouns stand for.
    const Story& story_;              ///< What was lately said.
    StateView view_;                  ///< See `view()`.
    NounResolver nouns_;              ///< See `nouns()`.
    SentenceSplitter splitter_;       ///< See `splitter()`.
    Paraphraser paraphraser_;         ///< Finds plainer words.
    Lexicon lexicon_;                 ///< See `lexicon()`.
    Interpreter interpreter_;         ///< Matches the patterns.
    DryRunner dryRunner_;             ///< See `dryRunner()`.
    mutable int rereadings_ = 0;      ///< How many other forms have been tried, of which a sentence has very many.
};

} // namespace fogwalk::parser
