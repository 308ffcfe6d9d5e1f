#pragma once

#include "core/game/StateView.hpp"
#include "core/parser/Referents.hpp"
#include "core/parser/Sentence.hpp"

namespace fogwalk::parser {

/// What one simple noun phrase may mean.
struct NounMatch {
    std::vector<ThingId> candidates; ///< The things that fit it best, in the order in which they are offered.
    std::size_t count = 1;           ///< How many of them are wanted; 0 for all.
    bool indifferent = false;        ///< Whether any of them will do.
    bool everything = false;     ///< Whether it is "all", which also covers the things for which the verb is refused.
    std::size_t key = 0;         ///< What an answer to "which?" is filed under.
    std::optional<int> quantity; ///< The number that was typed before it, if any.
    bool isRanked = false; ///< Whether it is "it", and so means the first of them with which something can be done.
    bool isBody = false;   ///< Whether it is a part of the body of the player or an NPC, or their plain clothes.
    std::string_view noun; ///< The word that it ends in.
};

/// Why a noun phrase means nothing.
struct NounFault {
    /// The causes.
    enum class Kind {
        UnknownWord, ///< No thing in scope goes by one of the words.
        NoSuchThing, ///< Each word fits something, but no thing fits them all.
        NoReferent,  ///< A pronoun stands for nothing, or for something that is gone.
        NothingLeft, ///< "all" covers nothing.
    };

    Kind kind;     ///< The cause.
    Tokens phrase; ///< The simple phrase.
    Tokens word;   ///< The one word at fault, or else the phrase.
    ThingId gone;  ///< What a pronoun stood for, if that is no longer here.
};

/// What a whole noun phrase, with lists and exceptions, may mean.
struct NounList {
    std::vector<NounMatch> meanings; ///< One for each part of the list.
    int quality = 0;                 ///< How exactly the weakest part was named; higher is better.
    std::optional<NounFault> fault;  ///< Set if it means nothing.

    /// Whether it means just one thing.
    bool isDefinite() const { return meanings.size() == 1 && meanings.front().candidates.size() == 1; }
    /// The first thing that it may mean; none if it means nothing.
    ThingId first() const { return meanings.empty() ? ThingId() : meanings.front().candidates.front(); }
};

/// Works out which things in scope the words of a noun phrase stand for.
class NounResolver {
public:
    /// What the verb and the other object say about this one.
    struct Expectation {
        const Verb* verb = nullptr; ///< Decides what "all" covers.
        ThingId source;             ///< What the things should be in or on.
        ThingId excluded;           ///< What they cannot be.
    };

    /// The lowest quality of a phrase that has a noun.
    static constexpr int NAMED = 4;

    /// Resolves against the things that can be named in `view`, for a command of `actor` or else of the player.
    NounResolver(const StateView& view, const Referents& referents, ThingId actor = {});

    /// The NPC whose command it is; none for the player.
    ThingId actor() const { return actor_; }

    /// Whom the player is talking to, if anyone.
    ThingId partner() const { return referents_.partner; }

    /// What `phrase`, which is part of `sentence`, may mean.
    NounList resolve(const Sentence& sentence, Tokens phrase, const Expectation& expectation) const;
    /// Those of `things` that the words of `phrase` fit best.
    std::vector<ThingId> bestFits(Tokens phrase, std::span<const ThingId> things) const;
    /// Whether something in scope goes by `word`.
    bool knows(std::string_view word) const;
    /// Whether `word` is a noun for something that stands here, as the floor and the sky do not.
    bool namesThingHere(std::string_view word) const;

    /// The things in scope.
    const std::vector<ThingId>& scope() const { return scope_; }

private:
    /// The things that fit some words best, and how.
    struct Fits {
        std::vector<ThingId> things; ///< In the order given.
        int quality = 0;             ///< Higher is better.
        bool plural = false;         ///< Whether the noun was a plural for them.
    };

    /// Those of `things`, other than `excluded`, that the words of `phrase` fit best.
    Fits fits(Tokens phrase, std::span<const ThingId> things, ThingId excluded = {}) const;
    /// Like `fits`, but also takes words that the prose uses of a thing, and "light" for any lamp.
    Fits fitsLoosely(Tokens phrase, std::span<const ThingId> things, ThingId excluded = {}) const;

    /// The parts of a list. For taking and dropping, nouns in a row are one even without commas.
    std::vector<Tokens> partsOf(Tokens phrase, const Expectation& expectation) const;

    /// Resolves a list without exceptions.
    NounList resolveList(const Sentence& sentence, Tokens phrase, const Expectation& expectation) const;
    /// Resolves one part of a list.
    NounList resolveSimple(Tokens phrase, const Expectation& expectation) const;
    /// Resolves a part whose words are not those of any name.
    NounList resolveUnnamed(Tokens phrase, const Expectation& expectation) const;
    /// Resolves a part in which a word such as "all" or "one" stands for the noun; none if it is no such part.
    std::optional<NounList> resolveNounless(Tokens phrase, const Expectation& expectation) const;

    /// Resolves a part of someone's body, or the player's clothes; none if it is neither.
    std::optional<NounList> resolveBody(Tokens phrase, const Expectation& expectation) const;
    /// Resolves a part of a thing, such as "the lid" or "the edge of the table", to that thing; none if it is no part.
    std::optional<NounList> resolvePart(Tokens phrase, const Expectation& expectation) const;
    /// Resolves a pronoun.
    NounList resolvePronoun(Tokens phrase, const Expectation& expectation) const;
    /// Resolves a part that counts or picks, such as "two balls" or "the other key".
    NounList resolveQuantified(Tokens phrase, const Expectation& expectation) const;
    /// Resolves a part that says where its thing is, such as "the note on the table".
    std::optional<NounList> resolveLocated(Tokens phrase, const Expectation& expectation) const;
    /// What a pronoun stands for now.
    std::vector<ThingId> referentsOf(std::string_view pronoun, ThingId excluded = {}) const;
    /// The likeliest meaning of "it", here or not; none if it has none.
    ThingId it() const { return referents_.it.empty() ? ThingId() : referents_.it.front(); }
    /// The things other than "it" that are of its kind.
    std::vector<ThingId> othersOfItsKind() const;
    /// Says why `phrase` fits nothing.
    NounList faultIn(Tokens phrase) const;

    StateView view_;             ///< Where the player is.
    const Referents& referents_; ///< What the pronouns stand for.
    std::vector<ThingId> scope_; ///< What can be named.
    ThingId actor_;              ///< See `actor()`.
};

} // namespace fogwalk::parser
