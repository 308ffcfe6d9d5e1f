#pragma once

#include "core/game/Outcome.hpp"
#include "core/game/Route.hpp"
#include "core/game/StateView.hpp"
#include "core/game/Wording.hpp"

#include <set>

namespace fogwalk {

/// Commands that are asked for at once, played as real turns, stopped when something happens, and undone as one.
class Series {
public:
    /// One command.
    explicit Series(Command command) : commands_{std::move(command)} {}
    /// The same verb for several things. A refusal for one does not stop the others.
    static Series forEach(std::vector<Command> commands);
    /// One command, `times` over.
    static Series repeat(const Command& command, int times);

    /// A walk along `route`, which ends early if a leg does not lead where it should.
    static Series walk(const Route& route);
    /// A run in `direction` up to a junction, a thing, a person, darkness, a misleading exit or a room that it has
    /// already passed.
    static Series run(Direction direction);

    /// Has the answers use the player's `wording`.
    void setWording(Wording wording) { wording_ = std::move(wording); }
    /// How the player put it.
    const Wording& wording() const { return wording_; }

    /// The first command.
    const Command& first() const { return commands_.front(); }
    /// All of its commands.
    const std::vector<Command>& commands() const { return commands_; }

    /// The command that follows, given what came of the last one; none if the series ends here.
    std::optional<Command> next(const StateView& view, const Outcome& last);

    /// Whether each command is about another thing, which should be named before its answer.
    bool isList() const { return kind_ == Kind::List && commands_.size() > 1; }
    /// Whether it ended with commands left over.
    bool wasCutShort() const { return kind_ != Kind::Run && played_ < commands_.size(); }

private:
    /// What decides whether it goes on.
    enum class Kind { List, Repeat, Walk, Run };

    /// A series of at least one command.
    Series(Kind kind, std::vector<Command> commands) : kind_(kind), commands_(std::move(commands)) {}
    /// Whether a run should go on from the player's room.
    bool runsOn(const StateView& view);

    Kind kind_ = Kind::List;        ///< What decides whether it goes on.
    std::vector<Command> commands_; ///< All of them; for a run, the one that is repeated.
    std::size_t played_ = 1;        ///< How many have been handed out.
    std::vector<RoomId> stops_;     ///< For a walk, where each command should lead.
    std::set<RoomId> passed_;       ///< The rooms that a run has been in.
    Wording wording_;               ///< See `wording()`.
};

} // namespace fogwalk
