#pragma once

#include "core/model/World.hpp"

#include <functional>
#include <set>

namespace fogwalk {

/// Calls `visit` with each part of `condition` that has no parts, and with whether it stands under a `not`.
void forEachTest(const Condition& condition, const std::function<void(const Condition&, bool negated)>& visit,
                 bool negated = false);

/// What matters in a world, as far as its files tell. Whatever only changes texts does not.
class Survey {
public:
    /// Reads all conditions and effects of `world`.
    explicit Survey(const World& world);

    /// Whether `effects` can change anything that matters.
    bool isActive(const Effects& effects) const;
    /// Whether a rule only comments: it changes nothing that matters, and stands in the way of nothing.
    bool isIdle(RuleId id) const;
    /// Whether talking to `npc` can.
    bool hasActiveDialogue(ThingId npc) const;
    /// Whether the copies of `kind` matter.
    bool matters(ThingId kind) const { return allThings || things.contains(kind); }

    std::set<ThingId> things;                    ///< Those that a condition, an active rule or a lock names.
    std::set<ThingId> placed;                    ///< Those whose place is tested, or that must not be held.
    std::set<ThingId> worn;                      ///< Those whose being worn is tested.
    std::set<ThingId> moved;                     ///< Those that an effect moves. None stands for any.
    std::set<RoomId> rooms;                      ///< Those that a thing is looked for in or sent to.
    std::set<RoomId> visited;                    ///< Those whose visit is tested.
    std::set<ExitId> toggled;                    ///< Those that an effect reveals or conceals.
    std::set<FlagId> flags;                      ///< Those that are tested.
    std::set<TimerId> timers;                    ///< Those that are tested, or that an active rule waits for.
    std::map<CounterId, std::set<int>> counters; ///< Those that are tested, with the numbers at which a test turns.
    std::set<CounterId> falling;                 ///< Those that do not only rise.
    std::set<RuleId> activeRules;                ///< Those that can change anything that matters.
    std::optional<int> lastTurn;                 ///< From when on no test of the turn changes; none if there is none.
    bool score = false;                          ///< Whether the score is tested.
    bool money = false;                          ///< Whether money is tested or charged.
    bool load = false;                           ///< Whether it matters how much the player carries.
    bool chance = false;                         ///< Whether anything is left to chance.
    bool character = false;                      ///< Whether the player's level, attributes or health are tested.
    bool allThings = false;                      ///< Whether an active rule takes any object at all.

private:
    void readPlaces();                                  ///< Reads the rooms, the exits and the things.
    void readNpc(ThingId id, const Npc& npc);           ///< Reads an NPC.
    void readStory();                                   ///< Reads the quests, endings, combinations and abilities.
    void readRule(RuleId id);                           ///< Reads a rule, if it is active or can stand in the way.
    void read(const Condition& condition);              ///< Reads a condition that matters.
    void read(const Effects& effects);                  ///< Reads the active ones of `effects`.
    void read(const condition::Compare& compare);       ///< Reads a test of a number.
    bool isActive(const Effect& effect) const;          ///< Whether one effect is active.
    bool canInterfere(const ActionPattern& when) const; ///< Whether a rule could replace something that matters.
    std::size_t size() const;                           ///< Grows as long as more is found to matter.

    const World& world_; ///< What is surveyed.
};

} // namespace fogwalk
