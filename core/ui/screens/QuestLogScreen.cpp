#include "core/ui/screens/QuestLogScreen.hpp"

#include "core/ui/TextViews.hpp"

namespace fogwalk {

ScreenView QuestLogScreen::heading(const Context& context) const {
    return {.title = "Quests", .text = questsAsText(QuestLogView(context.game->snapshot()).quests())};
}

} // namespace fogwalk
