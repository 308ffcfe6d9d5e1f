#pragma once

#include "core/solver/NumberAnalysis.hpp"

#include <map>
#include <set>
#include <unordered_set>

namespace fogwalk::solver {

/// What a question about a world depends on, beyond its endings and the player's place.
struct Interests {
    std::vector<QuestId> quests;              ///< Quests whose progress is asked about.
    std::vector<const Condition*> conditions; ///< Conditions that are asked about.
};

/// The cone of influence of the endings: all that can decide, at any remove, how a game goes.
///
/// An effect is active if it writes something that matters. What an active effect reads matters too, and so does every
/// condition on the way to it. Whatever only changes texts does not.
class RelevanceAnalysis {
public:
    /// A rule that waits for an action and can change something that matters.
    struct ActionRule {
        RuleId rule;              ///< The rule.
        bool usesItem = false;    ///< Whether it reads or writes `$item`.
        bool usesTarget = false;  ///< Whether it reads or writes `$target`.
        bool readsNumber = false; ///< Whether it reads `$number` or `$words`.
        bool performs = false;    ///< Whether it passes the command's words and direction on to another action.

        /// What it waits for.
        const ActionPattern& patternIn(const World& world) const {
            return std::get<ActionPattern>(world.rules[rule].when);
        }
    };

    /// Reads all conditions and effects of `world`, which must outlive it.
    explicit RelevanceAnalysis(const World& world, const Interests& interests = {});

    /// Whether a subject that is not about a thing matters.
    bool matters(Subject subject, std::size_t index = 0) const { return relevant_.contains({subject, index}); }
    /// Whether the copies of `kind` matter.
    bool matters(ThingId kind) const { return allThings_ || things_[kind.index()] || obstacles_.contains(kind); }
    /// Whether `kind` is a creature that matters only because fighting it takes time.
    bool isMereObstacle(ThingId kind) const { return !things_[kind.index()] && obstacles_.contains(kind); }
    /// Whether a rule can change anything that matters, or stand in the way of something that does.
    bool matters(RuleId rule) const { return rules_[rule.index()]; }
    /// Whether `effect`, which is one of the world's, is active.
    bool isActive(const Effect& effect) const { return active_.contains(&effect); }
    /// Whether any of `effects` is.
    bool isActive(const Effects& effects) const;
    /// Whether the steps of the dialogue of `npc` matter.
    bool hasActiveDialogue(ThingId npc) const { return speakers_.contains(npc); }

    /// Whether an effect or a route can move `kind`.
    bool isMoved(ThingId kind) const { return moved_.contains(kind) || moved_.contains({}); }
    /// Whether an effect can change the state of `kind`.
    bool isChanged(ThingId kind) const { return changed_.contains(kind) || changed_.contains({}); }
    /// Whether an active effect can change the `property` of `kind`.
    bool isChanged(ThingId kind, PropertyId property) const {
        return retouched_.contains({kind, property}) || retouched_.contains({ThingId(), property});
    }

    /// The most phrases of exceptions that are tried in every combination.
    static constexpr std::size_t MOST_EXCEPTED_WORDS = 4;

    /// The largest count that is tried in a command.
    static constexpr int MOST_AT_ONCE = 24;

    /// The phrases for which rules that matter make exceptions.
    const std::set<std::string>& exceptedWords() const { return exceptedWords_; }

    /// Whether an NPC can be made to do actions.
    bool hasActors() const { return hasActors_; }

    /// Whether a count or a sum of what the player carries matters.
    bool weighsLoad() const { return weighsLoad_; }

    /// Whether an NPC who matters walks by the dice.
    bool hasWanderer() const { return hasWanderer_; }

    /// Whether a condition asks where exactly `kind` is, and not only whether the player has it.
    bool isSought(ThingId kind) const { return sought_.contains(kind) || sought_.contains({}); }
    /// Whether something that is checked at the end of each turn reads the place or the state of `kind`.
    bool isObserved(ThingId kind) const { return observed_.contains(kind) || observed_.contains({}); }
    /// Whether a condition may hold because the player does not have `kind`.
    bool isUnwanted(ThingId kind) const { return unwanted_.contains(kind) || unwanted_.contains({}); }
    /// Whether an effect can make the player go in the direction that a command names.
    bool performsWalks() const { return performsWalks_; }
    /// Whether an effect can send the player back the way they came where there is no fight.
    bool escapesOutsideFights() const { return escapes_; }

    /// Whether there is damage outside fights that is not followed. A loss is then still certain, but no safety is.
    bool ignoresHarm() const { return hasHarm_ && !matters(Subject::Harm); }

    /// The rules about actions that have an active effect other than a refusal.
    const std::vector<ActionRule>& actionRules() const { return actionRules_; }
    /// The rooms that things are looked for in or sent to.
    const std::set<RoomId>& namedRooms() const { return namedRooms_; }
    /// The common things of which active effects make copies, with the most that one of them makes.
    const std::map<ThingId, int>& spawned() const { return spawned_; }
    /// How a counter, the score, the purse or the turn is tested and changed.
    const NumberDomain& domainOf(Subject subject, std::size_t index = 0) const {
        return numbers_.domainOf(subject, index);
    }
    /// What matters but is not followed. With any of these, no loss is certain.
    const std::vector<std::string>& gaps() const { return gaps_; }

private:
    /// What `$item`, `$target` and `$user` can be where some content runs. A none among them stands for anything.
    struct Context {
        std::vector<ThingId> items;   ///< The first objects.
        std::vector<ThingId> targets; ///< The second objects.
        bool isFight = false;         ///< Whether it is part of a fight, which is taken as won.
        bool hasFoe = false;          ///< Whether it is aimed at a foe.
        bool isObserver = false;      ///< Whether it is checked at the end of every turn.
        bool isObstacle = false;      ///< Whether it stands in the player's way when it holds.
        std::vector<ThingId> each;    ///< What `$each` can be.
    };

    void readRoots(); ///< Reads what always matters: the endings, the exits and the light.
    void readInterests(const Interests& interests); ///< Reads what is asked about.
    void readRules();                               ///< Reads the rules.
    void readRule(RuleId id);                       ///< Reads one rule.
    void
    readOpenObjects(const ActionRule& actionRule); ///< Reads what a rule needs for the objects that it leaves open.
    void readStory();                              ///< Reads the quests.
    void readMaking();                    ///< Reads the combinations and the loot, and sees whether there is a clock.
    void readThing(ThingId id);           ///< Reads a thing, and decides whether it matters.
    void readNeedsOf(const Thing& thing); ///< Reads what matters because that does.
    void readNpc(ThingId id, const Npc& npc);    ///< Reads an NPC likewise.
    void readWalker(ThingId id, const Npc& npc); ///< Reads how an NPC who matters gets about.
    void readQuestions();                ///< Reads the questions, which hold play up, unless only idle rules ask them.
    void readLiquid(const Thing& thing); ///< Reads a liquid or its source. They always matter, as they fill vessels.
    void readExceptions(const ActionPattern& when); ///< Reads the things that a rule makes exceptions for.
    void needDistantThings();                       ///< Notes that all which is seen from other rooms matters.
    void findTypingGaps();                          ///< Notes what can be typed, and can matter, but is not tried.
    void readCreature(ThingId id);                  ///< Reads a creature likewise.
    void readAbilities();                           ///< Reads the player's abilities and the statuses.
    void readCharacter();                           ///< Reads what the numbers of fighters depend on.
    void readNumbers();                             ///< Notes how numbers change.
    /// Whether a rule can be left out: it changes nothing that matters, and stands in the way of nothing, as it is
    /// about a creature that does not matter or is alone in answering its verb.
    bool isIdle(RuleId id, const Context& context) const;
    /// Whether any of `effects` changes something that matters.
    bool isFelt(const Effects& effects, const Context& context) const;
    /// Whether `things` are all creatures that the search leaves out.
    bool areAbsent(const std::vector<ThingId>& things) const;
    void readFloors(); ///< Notes the generated floors whose contents matter, as those are not followed.

    /// Notes that all that `condition` reads matters.
    void read(const Condition& condition, const Context& context);
    /// The same for the reads of `footprint`.
    void read(const Footprint& footprint, const Context& context);
    /// Finds the active ones of `effects` and reads them. Says whether there are any.
    bool read(const Effects& effects, const Context& context);
    /// The same for one effect.
    bool read(const Effect& effect, const Context& context);
    /// Notes what the `write` of an active effect with that `footprint` can change.
    void readWrite(const Access& write, const Footprint& footprint, const Context& context);

    /// The things whose property an effect with that `footprint` may set, among others.
    std::vector<ThingId> ownersIn(const Footprint& footprint, const Context& context) const;

    /// Whether anything that matters depends on `write`.
    bool isFelt(const Access& write, const Context& context) const;
    /// The things that `access` can be about.
    std::vector<ThingId> thingsOf(const Access& access, const Context& context) const;
    /// Notes that a subject matters.
    void need(Subject subject, std::size_t index = 0) { grew_ |= relevant_.insert({subject, index}).second; }
    /// Notes that `kind` matters; with none, that everything does.
    void need(ThingId kind);

    const World& world_;                       ///< What is analysed.
    std::set<Access> relevant_;                ///< The subjects that matter, but for things.
    std::vector<bool> things_;                 ///< By thing, whether it matters.
    std::vector<bool> rules_;                  ///< By rule, whether it matters.
    std::unordered_set<const Effect*> active_; ///< See `isActive`.
    std::set<const Effects*> reading_;         ///< The lists that are being read, as a status may inflict itself.
    std::set<const Effects*> lists_;           ///< The outermost lists that have an active effect.
    std::set<ThingId> obstacles_;              ///< See `isMereObstacle`.
    std::set<ThingId> speakers_;               ///< See `hasActiveDialogue`.
    std::set<ThingId> moved_;                  ///< See `isMoved`. A none stands for anything, here and below.
    std::set<ThingId> changed_;                ///< See `isChanged`.
    std::set<ThingId> sought_;                 ///< See `isSought`.
    std::set<std::string> exceptedWords_;      ///< See `exceptedWords()`.
    std::set<std::pair<ThingId, PropertyId>> retouched_; ///< The properties that can change, with their things.
    std::vector<ThingId> actors_{PLAYER};                ///< What `$actor` can be.
    std::set<ThingId> unwanted_;                         ///< See `isUnwanted`.
    std::set<ThingId> observed_;                         ///< See `isObserved`.
    std::set<RoomId> namedRooms_;                        ///< See `namedRooms()`.
    std::map<ThingId, int> spawned_;                     ///< See `spawned()`.
    NumberAnalysis numbers_;                             ///< See `domainOf`.
    std::vector<ActionRule> actionRules_;                ///< See `actionRules()`.
    std::vector<ThingId> fighters_{PLAYER};              ///< The player, the creatures and the companions.
    std::vector<std::string> gaps_;                      ///< See `gaps()`.
    bool hasHarm_ = false;                               ///< Whether any effect does damage outside a fight.
    bool hasFewCreatures_ = false; ///< Whether the numbers of all fights can be followed for the sake of that.
    bool hasShop_ = false;         ///< Whether anyone trades.
    bool hasStacks_ = false;       ///< Whether anything stacks.
    bool hasActors_ = false;       ///< See `hasActors()`.
    bool waitsFreely_ = true;      ///< Whether a turn can always be let pass by waiting.
    bool tallies_ = false;         ///< Whether any count or sum of things matters.
    bool weighsLoad_ = false;      ///< See `weighsLoad()`.
    bool hasWanderer_ = false;     ///< See `hasWanderer()`.
    int vessels_ = 0;              ///< How many things hold liquids.
    bool hasFoes_ = false;         ///< Whether any creature matters.
    bool hasLooseLight_ = false;   ///< Whether a light can be shut in something.
    bool observesLight_ = false;   ///< Whether the light is checked at the end of each turn.
    bool escapes_ = false;         ///< See `escapesOutsideFights()`.
    std::set<VerbId> performed_;   ///< The verbs that an active effect performs.
    bool performsWalks_ = false;   ///< See `performsWalks()`.
    bool allThings_ = false;       ///< Whether every thing matters.
    bool mayBeTimed_ = false;      ///< Whether an idle turn may change something that matters.
    bool grew_ = true;             ///< Whether the present pass has found anything new.
};

} // namespace fogwalk::solver
