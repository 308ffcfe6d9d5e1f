#pragma once

#include "core/game/StateView.hpp"
#include "core/text/StyledText.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace fogwalk {

/// The topic of `npc` that `words` bring up now, by `asking` or else by telling; null if there is none.
const Topic* topicFor(const StateView& view, ThingId npc, std::string_view words, bool asking);

/// The names of the topics that the player is told they could ask `npc` about now, each once.
std::vector<std::string> listedTopics(const StateView& view, ThingId npc);

/// The `name` of a topic of `npc`, marked as such.
StyledText topicName(ThingId npc, std::string_view name);
/// Whether the player has had `reply` before.
bool hasHeard(const StateView& view, const Reply& reply);
/// All words of `thing`, as those by which it brings up a topic.
std::string topicWordsOf(const StateView& view, ThingId thing);

} // namespace fogwalk
