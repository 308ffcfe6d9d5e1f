#pragma once

#include "core/game/Game.hpp"
#include "core/solver/Step.hpp"

namespace fogwalk {

/// The command that wins the fight that the player is in, on story difficulty; none if there is no fight.
std::optional<Command> winningBlow(const Scene& scene);

/// Plays one attempt on the real rules, and makes a Step of what they read and wrote.
class Probe final : private Watcher {
public:
    /// Works on `facts`, which must outlive it.
    explicit Probe(const Facts& facts);

    /// What comes of `attempt` in `situation`, with any fight that it starts fought out.
    Step run(const Attempt& attempt, const Situation& situation);

    /// The chances that the last run met and took to come up.
    const std::vector<std::uint64_t>& hits() const { return hits_; }
    /// The rooms that the player has been in during any run, if only in passing.
    const std::set<RoomId>& roomsEntered() const { return roomsEntered_; }
    /// The kinds that matter and of which a run has made a copy, which no fact follows.
    const std::set<ThingId>& copiedKinds() const { return copiedKinds_; }

private:
    /// What a quest or an ending waits for. Until one of these is written, it stays as it was before the turn.
    struct Wait {
        std::vector<FactId> facts; ///< Facts.
        std::vector<RoomId> rooms; ///< Rooms that the player enters or leaves.
        bool anyWalk = false;      ///< Any change of the player's room.
        bool always = false;       ///< Anything at all.
    };

    void read(Table table, std::size_t index) override;                                 ///< Notes an exact test.
    void listed(Place place, Sieve sieve) override;                                     ///< Notes what is not there.
    void searched(Table table) override;                                                ///< Reads the whole table.
    void wrote(const Change& change) override;                                          ///< Notes a write.
    bool luck(const condition::Chance& chance) override;                                ///< Follows the attempt.
    bool heeds(QuestId quest) const override { return isOver(quests_[quest.index()]); } ///< See `Wait`.
    bool heeds(EndingId ending) const override { return isOver(endings_[ending.index()]); }       ///< See `Wait`.
    bool heeds(RuleId rule) const override { return facts_.survey().activeRules.contains(rule); } ///< Asks the survey.

    /// Adds what `condition` reads to `wait`.
    void extend(Wait& wait, const Condition& condition) const;
    /// Whether the run has written anything that is waited for.
    bool isOver(const Wait& wait) const;
    /// Notes that the outcome depends on the value that `fact` had before the run.
    void depend(FactId fact);
    /// Notes what else `step` depends on, as an NPC's place is `BESIDE` only while they follow.
    void dependOnFollowers(const Step& step);
    /// Turns the notes into the clauses of `step`, which has led to `scene`.
    void conclude(Step& step, const Scene& scene);

    const Facts& facts_;                ///< What matters.
    std::vector<Wait> quests_;          ///< By quest.
    std::vector<Wait> endings_;         ///< By ending.
    std::set<RoomId> roomsEntered_;     ///< See `roomsEntered()`.
    std::set<ThingId> copiedKinds_;     ///< See `copiedKinds()`.
    const Attempt* attempt_ = nullptr;  ///< Of this run.
    const Situation* before_ = nullptr; ///< Of this run.
    std::map<FactId, Clause> clauses_;  ///< So far. A result only marks a write.
    std::vector<RoomId> rooms_;         ///< Where the player or their vehicle has been in this run.
    std::vector<std::uint64_t> hits_;   ///< See `hits()`.
    bool metChance_ = false;            ///< Whether this run has met any chance.
};

} // namespace fogwalk
