#pragma once

#include "core/solver/RoomScope.hpp"
#include "core/solver/SlotFillers.hpp"

#include <deque>
#include <unordered_map>

namespace fogwalk::solver {

/// Lists, for each room, a superset of the commands that can matter there.
///
/// A command matters directly if the footprint of its usual result writes something about its objects, or if an active
/// rule waits for it. Any other is turned into such a command, or does no more than what is done on the way: taking a
/// tool, opening a box. That comes to the same as typing those steps one by one, unless something happens in between.
/// So a command that does several things in one turn is listed where time passing changes anything, and otherwise only
/// for the things that something watches.
class AttemptGenerator {
public:
    /// How much is listed.
    enum class Scope {
        Plain,   ///< The plainest command for each key step, and no putting down without a reason.
        Untimed, ///< All that can matter, if an idle turn never changes anything.
        Timed,   ///< All that can matter.
    };

    /// Works on `variables`, which must outlive it.
    explicit AttemptGenerator(const StateVariables& variables);

    /// An attempt.
    const Attempt& operator[](AttemptId attempt) const { return attempts_[attempt]; }
    /// Adds an attempt that is no command of the player's.
    AttemptId add(Attempt attempt);
    /// The commands for `room`, its exits first. A command has one id, wherever it is listed.
    std::vector<AttemptId> attemptsAt(RoomId room, Scope scope);

private:
    using ActionRule = RelevanceAnalysis::ActionRule; ///< An active rule about an action.
    using Role = ThingRef::Role;                      ///< Which object of a command is meant.

    /// Why a command is listed.
    struct Cause {
        bool isIndirect = false; ///< See `Attempt::isIndirect`.
        bool hasRule = false;    ///< See `Attempt::hasRule`.
    };

    /// All parts of a command, with its exit, its answer and its actor.
    using Key = std::tuple<VerbId, ThingId, ThingId, std::optional<Direction>, std::string, std::optional<int>, ExitId,
                           std::optional<int>, ThingId, MannerId>;
    /// Hashes a key.
    struct KeyHash {
        std::size_t operator()(const Key& key) const; ///< The hash.
    };

    void addExits();                                          ///< Lists the ways out.
    void addUsualResults(VerbId verb);                        ///< Lists what a verb does without a rule.
    void addUsualResult(VerbId verb, ThingId item);           ///< The same for one first object.
    void addCombinations(VerbId verb, ThingId item);          ///< The same for a verb that combines.
    void addTargets(VerbId verb, ThingId item, bool isPlain); ///< The same with each second object that may matter.
    void addTopics(VerbId verb, ThingId item);                ///< The same for a verb that brings up a topic.
    void addOffers(VerbId verb, ThingId item);                ///< The same for giving or showing it.
    Footprint footprintOfTopic(const Topic& topic) const;     ///< That of its active effects.
    void addDialogue(VerbId verb, ThingId item);              ///< The same for a verb that starts a dialogue.
    void addAnswers();                                        ///< Lists the answers to questions.
    void addOrders(const std::vector<const ActionRule*>& actionRules); ///< Lists what `actor_` can be told to do.
    void addOrdersToFight();                                           ///< The same for the abilities of a companion.
    void addOrders(VerbId verb);                ///< The same for what one verb does without a rule.
    void addConsumables();                      ///< Lists the uses of things that are used up.
    void addRule(const ActionRule& actionRule); ///< Lists what a rule waits for.
    void addRule(const ActionRule& actionRule, VerbId verb, ThingId item, ThingId target,
                 bool isPlain); ///< The same for some objects.
    void addSideEffects();      ///< Lists what only passes a turn, or takes or opens on the way.

    /// The objects in that `role` with which the verb `id` may fire a rule in a way of their own, the plainest first.
    std::vector<ThingId> objectsFor(const ActionRule& actionRule, VerbId id, Role role,
                                    const std::vector<ThingId>& named) const;
    /// Whether `verb` is listed with `object` in that `role` for what it does on the way.
    bool doesMoreOnTheWay(VerbId verb, Role role, ThingId object) const;
    /// Whether a plan may have a reason to put `item` down.
    bool isBurden(ThingId item) const;

    /// Lists `verb` with these objects in each of its shapes, for the sake of `actionRule` if there is one.
    void addShapes(VerbId verb, ThingId item, ThingId target, const ActionRule* actionRule, bool isPlain);
    /// Lists the commands that may be turned into that one, where typing that one would not do the same.
    void addSources(VerbId verb, ThingId item, ThingId target, const ActionRule* actionRule);
    /// Lists one command.
    void list(const command::Interact& typed, Cause cause, ExitId exit = {}, std::optional<int> answer = {});

    const StateVariables& variables_;    ///< The state that the search follows.
    const RelevanceAnalysis& relevance_; ///< Which rules and things bear on it.
    const World& world_;                 ///< The definitions.
    StateView view_;                     ///< The base.
    VerbForms forms_;                    ///< How the verbs are typed.
    RoomScope roomScope_;                ///< What may be at hand.
    SlotFillers fillers_;                ///< What goes into the other slots.
    std::set<ThingId> means_;            ///< The things that can be named without being in the room.
    std::map<RoomId, std::vector<const ActionRule*>> localActionRules_; ///< The rules that name rooms, by room.
    bool hasVehicle_ = false;                                           ///< Whether the world has one.

    std::deque<Attempt> attempts_;                    ///< Every attempt that was made up, by id.
    std::unordered_map<Key, AttemptId, KeyHash> ids_; ///< Those of the commands.

    RoomId room_;                   ///< What is being listed for.
    ThingId actor_;                 ///< The NPC for whom orders are being listed; none for the player's own commands.
    Scope scope_ = Scope::Plain;    ///< Which attempts the present list takes.
    std::vector<AttemptId> listed_; ///< The present list.
    std::vector<std::size_t> listings_; ///< By attempt, the number of the last list that it was put in.
    std::size_t listing_ = 0;           ///< The number of this list.
};

} // namespace fogwalk::solver
