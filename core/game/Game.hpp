#pragma once

#include "core/game/Command.hpp"
#include "core/game/Journal.hpp"
#include "core/game/Outcome.hpp"
#include "core/game/StateView.hpp"
#include "core/game/Tracer.hpp"
#include "core/game/rpg/CharacterChoice.hpp"

namespace fogwalk {

struct Action;

/// Fires `gameStarted` and all that follows from it in `turn`.
void playOpening(Turn& turn);
/// Runs `command` and all that follows from it in `turn`. With null, the turn passes without the player doing anything.
/// If it follows straight on from another turn of the same step, `joined` is the journal that has both.
void playTurn(Turn& turn, const Command* command, const Journal* joined = nullptr);

/// A world being played. Every turn ends in `execute`, and every accepted command costs exactly one.
class Game {
public:
    /// How a command relates to the one before it when the player undoes.
    enum class UndoStep {
        Own,    ///< It is undone by itself.
        Joined, ///< Both are undone as one.
    };

    /// Carries on from `state`, with nothing to undo.
    Game(std::shared_ptr<const World> world, GameState state) : world_(std::move(world)), journal_(std::move(state)) {}

    /// Carries on from `snapshot`, with nothing to undo.
    explicit Game(Snapshot snapshot) : Game(std::move(snapshot.world), std::move(snapshot.state)) {}

    /// Tells the intro, shows the first room and fires `gameStarted`. It is for the beginning state, and final.
    Outcome start(const CharacterChoice& character = {});
    /// Runs `command` and the rest of its turn. If it is refused, only what the player knows can have changed.
    /// The answer uses the player's `wording`, if that is given.
    Outcome execute(const Command& command, UndoStep step = UndoStep::Own, const Wording* wording = nullptr);
    /// Has the player remember the `outcome` of `action`, which was the last to be executed. It is undone with that.
    void remember(const Action& action, const Outcome& outcome);
    /// Applies `effects` and all that follows from them as a step of its own, without a turn passing. It is for tools.
    Outcome apply(const Effects& effects);

    /// Takes back the last step, if there is one.
    bool undo() { return journal_.undo(); }
    /// Plays the step that was last undone again, if there is one.
    bool redo() { return journal_.redo(); }

    /// Replaces the player's note on `room`. That costs no turn and is never undone.
    void setNote(RoomId room, std::string_view text) { journal_.setNote(room, text); }

    /// The definitions.
    const World& world() const { return *world_; }
    /// The state as it is now.
    const GameState& state() const { return journal_.state(); }
    /// A look at the game, which follows its changes.
    StateView view() const { return {*world_, state()}; }
    /// The game as it is now, to keep.
    Snapshot snapshot() const { return {world_, state()}; }

    /// Tells `tracer` of the rules that commands come to from now on; null for none.
    void trace(Tracer tracer) { tracer_ = std::move(tracer); }

private:
    std::shared_ptr<const World> world_; ///< The definitions.
    Journal journal_;                    ///< The state and its history.
    Tracer tracer_;                      ///< Follows the rules; null unless an author asks.
};

} // namespace fogwalk
