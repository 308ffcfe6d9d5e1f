#pragma once

#include "core/game/GameState.hpp"
#include "core/model/World.hpp"

#include <functional>
#include <utility>

namespace fogwalk {

/// Says from a thing's definition whether a list of things is about it.
using ThingFilter = std::function<bool(const Thing&)>;

/// Stands for the numbers of a fight: resources, statuses, abilities, and the moves of foes and companions.
struct FightNumbers {};

/// Follows a turn to learn what its outcome depends on. The solver has the only one; in play there is none.
///
/// A StateView tells it of every read. What only goes into a text is read under an `Unobserved`, and a turn leaves out
/// the rules and effects that the observer does not heed.
class AccessObserver {
public:
    AccessObserver() = default;                                ///< Starts out listening.
    AccessObserver(const AccessObserver&) = delete;            ///< A StateView refers to it.
    AccessObserver& operator=(const AccessObserver&) = delete; ///< A StateView refers to it.
    virtual ~AccessObserver() = default;                       ///< Allows deletion through the interface.

    /// A cell was read.
    virtual void read(Table table, std::size_t index) = 0;
    /// It was asked which of the things that pass `filter` are in `place`.
    virtual void listed(Place place, const ThingFilter& filter) = 0;
    /// It was asked how many things count against the capacity of `holder`.
    virtual void weighed(ThingId holder) = 0;
    /// The outcome may depend on whether a thing is in `room` rather than in any other.
    virtual void compared(RoomId room) = 0;

    /// It was asked which cells of a table are set.
    virtual void searched(Table table) = 0;
    /// A cell is about to be written, whether or not that changes it.
    virtual void wrote(const Change& change) = 0;
    /// Story difficulty has kept the player alive.
    virtual void spared() = 0;

    /// Decides in place of the dice whether a `chance` condition holds on that `turn`.
    virtual bool luck(const condition::Chance& chance, int turn) = 0;
    /// Decides in place of the dice which of `count` results a throw has.
    virtual std::size_t choose(std::size_t count) = 0;

    virtual bool heeds(QuestId quest) const = 0;        ///< Whether this turn may have moved on a quest that matters.
    virtual bool heeds(EndingId ending) const = 0;      ///< Whether this turn may have brought about an ending.
    virtual bool heeds(RuleId rule) const = 0;          ///< Whether a rule can change anything that matters.
    virtual bool heeds(const Effect& effect) const = 0; ///< Whether an effect can.
    virtual bool heeds(TimerId timer) const = 0;        ///< Whether a timer matters.
    virtual bool heeds(LootId table) const = 0;         ///< Whether anything in a loot table matters.
    virtual bool heeds(FightNumbers) const = 0;         ///< Whether it matters how a fight goes, beyond being won.
    virtual bool heeds(Single<int> field) const = 0;    ///< Whether a number of the game matters.
    virtual bool heeds(RoomId room) const = 0;          ///< Whether it matters if a room has been visited.

    /// Whether reads count now.
    bool isListening() const { return listening_; }

private:
    friend class Unobserved;

    bool listening_ = true; ///< False under an `Unobserved`.
};

/// While it lives, an observer is told of no read.
class Unobserved {
public:
    /// Deafens `observer`, if there is one.
    explicit Unobserved(AccessObserver* observer)
        : observer_(observer), before_(observer && std::exchange(observer->listening_, false)) {}
    /// Deafens it unless it heeds `entry`.
    template <class Key>
    Unobserved(AccessObserver* observer, Key entry)
        : Unobserved(observer && !observer->heeds(entry) ? observer : nullptr) {}
    Unobserved(const Unobserved&) = delete;            ///< It restores once.
    Unobserved& operator=(const Unobserved&) = delete; ///< It restores once.
    /// Restores the observer.
    ~Unobserved() {
        if (observer_)
            observer_->listening_ = before_;
    }

private:
    AccessObserver* observer_; ///< May be null.
    bool before_;              ///< Whether it was listening.
};

} // namespace fogwalk
