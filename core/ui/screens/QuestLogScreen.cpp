#include "core/ui/screens/QuestLogScreen.hpp"

namespace fogwalk {

ScreenView QuestLogScreen::heading(const Context& context) const {
    const std::vector<QuestView> quests = QuestLogView(context.game->snapshot()).quests();
    StyledText text = quests.empty() ? message(context.stateView, "noQuests"_msg) : StyledText();
    for (const QuestView& quest : quests) {
        const StyledText title(quest.title, Style::Progress);
        if (quest.status != QuestStatus::Active) {
            const MessageKey outcome = quest.status == QuestStatus::Done ? "logComplete"_msg : "logFailed"_msg;
            text.join("\n", message(context.stateView, outcome, title).as(Style::Note));
            continue;
        }
        text.join("\n", title);
        for (const StyledText& stage : quest.stages)
            text.add("\n  ").add(&stage == &quest.stages.back()
                                     ? message(context.stateView, "logNow"_msg, stage)
                                     : message(context.stateView, "logDone"_msg, stage).as(Style::Note));
    }
    return {.title = context.text("questsTitle"_msg), .text = text};
}

} // namespace fogwalk
