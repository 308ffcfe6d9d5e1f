#pragma once

#include "core/parser/CommandRegistry.hpp"
#include "core/parser/NounResolver.hpp"

#include <array>

namespace fogwalk::parser {

/// How well a pattern accounts for a sentence, from worst to best.
enum class Completeness {
    Failed,     ///< A noun means nothing.
    Unfinished, ///< All that was typed fits, but a slot is empty.
    Empty,      ///< It is whole, but "all" covers nothing.
    Loose,      ///< It is whole, but so would many other sentences be.
    Exact,      ///< It is whole, and each noun names something.
};

/// A match with its nouns looked up.
struct Candidate {
    const Match* match;         ///< The words.
    NounList items;             ///< The first objects.
    NounList target;            ///< The second object.
    std::vector<RoomId> rooms;  ///< The rooms that `go to` may mean.
    bool assumedPerson = false; ///< Whether an NPC was filled in for one that was not named.

    bool isOwnWord = false;  ///< Whether the sentence starts with the verb's own name, and not a synonym.
    bool namesRoom = false;  ///< Whether its free words are the whole name of the player's room.
    bool hidesThing = false; ///< Whether a word of the pattern also names a thing here, as in "read map".
    bool isQuoted = false;   ///< Whether it takes the rest of the line, and that is in quotes.

    /// Why its nouns mean nothing, if they do.
    const std::optional<NounFault>& fault() const { return items.fault ? items.fault : target.fault; }
    /// Whether a slot is still empty.
    bool isIncomplete() const { return match->missing != Pattern::Slot::None && !assumedPerson; }
    /// How well it accounts for the sentence.
    Completeness completeness() const;

    /// Whether it accounts for the sentence as well as `other`, which ranks higher.
    bool isPeerOf(const Candidate& other) const {
        return (completeness() == other.completeness() && (!match->rawFrom || other.match->item.empty())) ||
               hidesThing || !rooms.empty();
    }

    /// Orders candidates; the greatest is tried first.
    std::array<int, 4> rank() const;
};

/// Makes candidates of the matches of one sentence.
class CandidateFinder {
public:
    /// All three must outlive it.
    CandidateFinder(const StateView& view, const NounResolver& nouns, const Sentence& sentence)
        : view_(view), nouns_(nouns), sentence_(sentence) {}

    /// The candidates for `matches`, the best first.
    std::vector<Candidate> rankedFor(std::span<const Match> matches) const;

private:
    /// Whether the first object of `match` is cut from a longer name or is a likelier name for a save.
    bool isFalseObject(const Match& match, std::span<const Match> matches) const;
    /// Whether `candidate` is an ability that the player lacks or has nobody to use on, and that no rule is about.
    bool isIdleAbility(const Candidate& candidate) const;
    /// Looks up the nouns of `match`.
    Candidate resolve(const Match& match) const;
    /// Looks up the room or thing that `go to`, `find` or a question names.
    void resolvePlace(Candidate& candidate) const;
    /// Fills in an NPC who is at hand where the verb needs one and none was named.
    void assumePerson(Candidate& candidate) const;

    StateView view_;            ///< Where the player is.
    const NounResolver& nouns_; ///< The things in scope.
    const Sentence& sentence_;  ///< What was typed.
};

} // namespace fogwalk::parser
