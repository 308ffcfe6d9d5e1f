#pragma once

#include "core/game/Game.hpp"
#include "core/parser/ParsedCommand.hpp"
#include "core/ui/Views.hpp"
#include "core/ui/session/Presenter.hpp"

#include <optional>
#include <string>
#include <vector>

namespace fogwalk {

/// The commands that `--debug` adds for authors. Each starts with "debug", takes ids, and costs no turn.
class Debugger {
public:
    /// What follows "debug" in `line`; none if it is no such command.
    static std::optional<std::string_view> commandIn(std::string_view line);

    /// Runs `command` on `game`, and shows what comes of it.
    Status run(std::string_view command, Game& game, Presenter& presenter);
    /// Has `game` report its rules, if they are being traced.
    void attachTo(Game& game);
    /// What the rules have done since this was last asked; empty unless they are being traced.
    StyledText takeTrace();
    /// Whether the map is to show every room.
    bool liftsFog() const { return liftsFog_; }

private:
    /// Traces the rules with `filter` in their id, or stops.
    std::string switchTrace(std::string_view filter, Game& game);

    bool liftsFog_ = false;             ///< See `liftsFog()`.
    std::optional<std::string> traced_; ///< What the ids of the traced rules have in them; none for no trace.
    std::vector<std::string> trace_;    ///< See `takeTrace()`.
};

} // namespace fogwalk
