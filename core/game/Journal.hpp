#pragma once

#include "core/game/GameState.hpp"

#include <deque>

namespace fogwalk {

/// Owns a GameState and remembers the old value of every write, so that a turn can be rolled back or undone.
class Journal {
public:
    /// The most steps that are remembered.
    static constexpr std::size_t MOST_STEPS = 5000;

    /// Starts from `state`, with nothing to undo.
    explicit Journal(GameState state) : state_(std::move(state)) {}

    /// The state as it is now.
    const GameState& state() const { return state_; }
    /// Makes a change as part of the open step.
    void apply(const Change& change);
    /// The cells that the open step has changed, with their old values.
    std::span<const Change> openChanges() const { return open_; }
    /// Replaces a note, which is part of no step.
    void setNote(RoomId room, std::string_view text) { state_.setNote(room, text); }

    /// Adds a recollection of `thing`, as part of the open step.
    void recollect(ThingId thing, Recollection recollection) {
        apply(state_.keepRecollection(thing, std::move(recollection)));
    }
    /// Keeps the rooms of a floor, which is part of no step either.
    void keepFloor(FloorId floor, std::shared_ptr<const GeneratedFloor> area) {
        state_.keepFloor(floor, std::move(area));
    }

    /// Keeps a text, which is part of no step either, and gives its key.
    int keepText(std::string_view text) { return state_.keepText(text); }

    /// Takes back all changes of the open step.
    void rollBack();
    /// Makes the open step the newest one that can be undone, and forgets what could be redone.
    void commit();
    /// Adds the open step to the newest one, or makes it final if there is none.
    void amend();

    /// Takes back the newest step, if there is one.
    bool undo() { return transfer(past_, future_); }
    /// Makes the step that was last undone again, if there is one.
    bool redo() { return transfer(future_, past_); }

private:
    using ChangeSet = std::vector<Change>; ///< Old values, oldest first.

    /// Exchanges the values of `step` with the state's, which turns the step into its own inverse.
    void invert(ChangeSet& step);
    /// Inverts the newest step of `from` and hands it to `to`.
    bool transfer(std::deque<ChangeSet>& from, std::deque<ChangeSet>& to);

    GameState state_;              ///< The present.
    ChangeSet open_;               ///< The changes since the last commit.
    std::deque<ChangeSet> past_;   ///< What can be undone, oldest first.
    std::deque<ChangeSet> future_; ///< What can be redone, latest first.
};

} // namespace fogwalk
