#pragma once

#include "core/game/Game.hpp"
#include "core/parser/CommandParser.hpp"
#include "core/solver/Plans.hpp"

namespace fogwalk::solver {

/// The command that wins the fight that the player is in, on story difficulty; none if there is no fight.
std::optional<Command> winningBlow(const StateView& view);

/// Turns commands and plans into the lines that a player would type, and tries each on the real parser.
class WalkthroughWriter {
public:
    /// Whether the attacks on foes that the plan knows nothing of are written down.
    enum class Blows { Typed, LeftOut };

    /// Lines, with the game as they leave it.
    struct Walkthrough {
        std::vector<std::string> lines; ///< What is typed.
        Game game;                      ///< What comes of it.
        std::string lastCommand;        ///< The line of the last step, without the answer or the fight that follows it.
    };

    /// Writes for `world`, which must outlive it.
    explicit WalkthroughWriter(const World& world) : parser_(world) {}

    /// A line that the parser reads as `command` in `game`; empty if none was found.
    std::string lineFor(const Game& game, const Command& command);
    /// The lines that play `plan` in `game`, with the attacks that its fights take and the waiting that its chances do.
    ///
    /// There are none if the game does not go as the plan says.
    std::optional<Walkthrough> write(TransitionSystem& system, const Plan& plan, Game game, Blows blows = Blows::Typed);

    /// Plays `command`, whose objects are things of the base, and any fight that follows. Says whether it took a turn.
    bool play(const TransitionSystem& system, Walkthrough& walkthrough, const Command& command,
              Blows blows = Blows::Typed);

private:
    /// Whether `line` makes `after` of `game`.
    bool comesTo(const Game& game, const std::string& line, const GameState& after);
    /// Plays `command` and adds its line, with the answer to any question. Says whether it was typed and took a turn.
    bool type(Walkthrough& walkthrough, const Command& command);
    /// Fights the foes that have no variables in `system`.
    void fightItOut(const TransitionSystem& system, Walkthrough& walkthrough, Blows blows);

    parser::CommandParser parser_; ///< Reads the lines.
};

} // namespace fogwalk::solver
