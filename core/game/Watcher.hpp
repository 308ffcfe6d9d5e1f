#pragma once

#include "core/game/GameState.hpp"
#include "core/model/World.hpp"

#include <utility>

namespace fogwalk {

/// Says from a thing's definition whether a list of things is about it.
using Sieve = bool (*)(const Thing&);

/// Follows a turn to learn what its outcome depends on. The solver has the only one; in play there is none.
///
/// A Scene tells it of every read. What only goes into a text is read under an `Unwatched`.
class Watcher {
public:
    Watcher() = default;                         ///< Starts out listening.
    Watcher(const Watcher&) = delete;            ///< A Scene refers to it.
    Watcher& operator=(const Watcher&) = delete; ///< A Scene refers to it.
    virtual ~Watcher() = default;                ///< Allows deletion through the interface.

    /// A cell was read.
    virtual void read(Table table, std::size_t index) = 0;
    /// It was asked which of the things that pass `sieve` are in `place`.
    virtual void listed(Place place, Sieve sieve) = 0;
    /// It was asked which cells of a table are set.
    virtual void searched(Table table) = 0;
    /// A cell was written, whether or not that changed it.
    virtual void wrote(const Change& change) = 0;
    /// How a chance falls. The watcher decides that in place of the dice.
    virtual bool luck(const condition::Chance& chance) = 0;

    virtual bool heeds(QuestId quest) const = 0;   ///< Whether this turn may have moved a quest on.
    virtual bool heeds(EndingId ending) const = 0; ///< Whether this turn may have brought about an ending.
    virtual bool heeds(RuleId rule) const = 0;     ///< Whether a rule can change anything that matters.

    /// Whether reads count now.
    bool isListening() const { return listening_; }

private:
    friend class Unwatched;

    bool listening_ = true; ///< False under an `Unwatched`.
};

/// While it lives, a watcher is told of no read.
class Unwatched {
public:
    /// Deafens `watcher`, if there is one.
    explicit Unwatched(Watcher* watcher)
        : watcher_(watcher), before_(watcher && std::exchange(watcher->listening_, false)) {}
    /// Deafens it unless it heeds `entry`.
    template <class Key>
    Unwatched(Watcher* watcher, Key entry) : Unwatched(watcher && !watcher->heeds(entry) ? watcher : nullptr) {}
    Unwatched(const Unwatched&) = delete;            ///< It restores once.
    Unwatched& operator=(const Unwatched&) = delete; ///< It restores once.
    /// Restores the watcher.
    ~Unwatched() {
        if (watcher_)
            watcher_->listening_ = before_;
    }

private:
    Watcher* watcher_; ///< May be null.
    bool before_;      ///< Whether it was listening.
};

} // namespace fogwalk
