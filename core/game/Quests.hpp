#pragma once

#include "core/game/Turn.hpp"

namespace fogwalk {

/// Starts a waiting quest, or fails or completes an active one, with all that follows. Other changes are ignored.
void setQuestStatus(Turn& turn, QuestId quest, QuestStatus status);

/// Starts, advances and fails the quests whose conditions now hold, and says whether any did.
bool advanceQuests(Turn& turn);

} // namespace fogwalk
