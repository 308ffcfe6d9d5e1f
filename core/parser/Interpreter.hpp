#pragma once

#include "core/parser/CommandRegistry.hpp"
#include "core/parser/DryRunner.hpp"
#include "core/parser/NounResolver.hpp"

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

/// Finds the reading of one sentence that makes most sense.
class Interpreter {
public:
    /// Interprets in the present state of `game`.
    Interpreter(const Game& game, const CommandRegistry& registry, const NounResolver& nouns)
        : dryRunner_(game), view_(game.view()), registry_(registry), nouns_(nouns) {}

    /// What `sentence`, which has tokens, comes to.
    Reading interpret(const Sentence& sentence) const;

private:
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

    /// The reading of the first of the `candidates`, or of a later one that makes more sense.
    Reading likeliest(const Sentence& sentence, std::span<const Candidate> candidates) const;
    /// Whether `rival` is worth trying against the `chosen` candidate, which has come to little.
    bool mayDisplace(const Candidate& rival, const Candidate& chosen) const;
    /// Whether the first object of `match` is cut from a longer name or is a likelier name for a save.
    bool isFalseObject(const Sentence& sentence, const Match& match, std::span<const Match> matches) const;
    /// Gives a code that was typed alone to the one thing here that takes any.
    void assumeKeypad(Reading& reading) const;
    /// Looks up the nouns of `match`.
    Candidate resolve(const Sentence& sentence, const Match& match) const;
    /// Looks up the room or thing that `go to`, `find` or a question names.
    void resolvePlace(const Sentence& sentence, Candidate& candidate) const;
    /// Fills in an NPC who is at hand where the verb needs one and none was named.
    void assumePerson(const Sentence& sentence, Candidate& candidate) const;
    /// Settles what is still in doubt about a whole candidate, or asks.
    Reading complete(const Sentence& sentence, Candidate candidate) const;
    /// Narrows `meaning` to what is meant and adds to the `assumptions`. Says whether it could do so without asking.
    bool settle(NounMatch& meaning, const DryRunner::Ambiguity& ambiguity, StyledText& assumptions) const;

    /// Whether `candidate` is "take all from" something that has to be opened first.
    bool takesFromShutThing(const Candidate& candidate) const;

    DryRunner dryRunner_;             ///< Tries the readings.
    StateView view_;                  ///< Where the player is.
    const CommandRegistry& registry_; ///< The verbs.
    const NounResolver& nouns_;       ///< The things in scope.
};

} // namespace fogwalk::parser
