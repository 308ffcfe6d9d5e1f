#pragma once

#include "core/parser/Candidate.hpp"
#include "core/parser/DryRunner.hpp"
#include "core/parser/Reading.hpp"

namespace fogwalk::parser {

/// What was typed for the verb of `match`: the words before its objects, and a particle after the first.
std::string verbWordsOf(const StateView& view, const Sentence& sentence, const Match& match);

/// Makes a command of a whole candidate, by settling which things it means.
class CommandBuilder {
public:
    /// Builds in the present state of `game`. Both must outlive it.
    CommandBuilder(const Game& game, const NounResolver& nouns) : dryRunner_(game), view_(game.view()), nouns_(nouns) {}

    /// The command that `candidate` of `sentence` comes to, or the question of which thing is meant.
    Reading build(const Sentence& sentence, Candidate candidate) const;

private:
    /// Adds the things of `meaning` as first objects, unless it has to ask. `target` is the second object, if any.
    bool addItems(const Match& match, NounMatch& meaning, const NounMatch* target, Reading& reading) const;
    /// Sets the thing of `meaning` as the second object, unless it has to ask.
    bool setTarget(NounMatch& meaning, Reading& reading) const;
    /// Narrows `meaning` to what is meant and adds to the `assumptions`. Says whether it could do so without asking.
    bool settle(NounMatch& meaning, const DryRunner::Ambiguity& ambiguity, StyledText& assumptions) const;
    /// Works out whether anything has a use for the free words of `reading`.
    void weighWords(Reading& reading) const;
    /// Gives a code that was typed alone to the one thing here that takes any.
    void assumeKeypad(Reading& reading) const;

    DryRunner dryRunner_;       ///< Tries the things.
    StateView view_;            ///< Where the player is.
    const NounResolver& nouns_; ///< The things in scope.
};

} // namespace fogwalk::parser
