#pragma once

#include "core/game/StateView.hpp"
#include "core/parser/ParsedCommand.hpp"
#include "core/parser/Sentence.hpp"

#include <optional>
#include <string>
#include <vector>

namespace fogwalk::parser {

/// Whether a topic or a rule listens for the words of `speech`, a command that asks or tells.
bool isHeeded(const StateView& view, const ParsedCommand& speech);

/// The command that says `words` to `npc`, by asking or by telling: whichever is heeded, or else fits the words. None
/// if the world has hidden both verbs.
std::optional<ParsedCommand> speechTo(const StateView& view, ThingId npc, Tokens words);

/// Whom the player is talking to, and which topics they were offered.
class Conversation {
public:
    /// Notes whom `command` speaks to, if anyone.
    void notice(const StateView& view, const ParsedCommand& command);

    /// Who is being talked to; none once either of them has left the room.
    ThingId partner(const StateView& view) const;

    /// Stops talking to anyone.
    void end() { *this = {}; }
    /// Lists what `npc` can be asked about, and begins to talk to them.
    StyledText offerTopics(const StateView& view, ThingId npc);

    /// The command that asks about the topic with that `number`, from 1; none if the partner has no such topic. If the
    /// numbers were those of their answers, it is the command that takes the talk up again.
    std::optional<ParsedCommand> pickTopic(const StateView& view, int number) const;

private:
    ThingId partner_;                 ///< Who was last spoken to, unless the player has gone on.
    RoomId room_;                     ///< Where that was.
    std::vector<std::string> topics_; ///< Those that were listed with numbers, which keep them as others come and go.
};

} // namespace fogwalk::parser
