#include "core/game/Quests.hpp"

#include "core/game/Effects.hpp"

namespace fogwalk {
namespace {

const Quest::Stage& presentStage(const StateView& view, QuestId quest) {
    return view.world().quests[quest].stages[static_cast<std::size_t>(view.get(field::QUEST_STAGE, quest))];
}

void sayProgress(Turn& turn, MessageKey message, QuestId quest, StyledText detail = {}) {
    turn.say(
        narrate(turn, message, {.first = StyledText(turn.world().quests[quest].title), .second = std::move(detail)})
            .as(turn.state().get(field::QUEST_STATUS, quest) == QuestStatus::Done ? Style::Milestone
                                                                                  : Style::Progress));
}

void completeStage(Turn& turn, QuestId quest) {
    const Quest::Stage& stage = presentStage(turn, quest);
    const bool isLast = &stage == &turn.world().quests[quest].stages.back();
    if (!isLast)
        turn.set(field::QUEST_STAGE, quest, turn.get(field::QUEST_STAGE, quest) + 1);
    apply(turn, stage.effects);
    if (isLast)
        setQuestStatus(turn, quest, QuestStatus::Done);
    else if (const Quest::Stage& next = presentStage(turn, quest); !turn.observer() && !holds(turn, next.until))
        sayProgress(turn, "questAdvanced"_msg, quest, narrate(turn, next.text));
}

/// Takes one step. A stage that is reached in the same turn as the failure still counts.
bool advance(Turn& turn, QuestId id) {
    const Quest& quest = turn.world().quests[id];
    const QuestStatus status = turn.get(field::QUEST_STATUS, id);
    if (status == QuestStatus::Waiting && holds(turn, quest.starts))
        setQuestStatus(turn, id, QuestStatus::Active);
    else if (status == QuestStatus::Active && holds(turn, presentStage(turn, id).until))
        completeStage(turn, id);
    else if (status == QuestStatus::Active && holds(turn, quest.fails))
        setQuestStatus(turn, id, QuestStatus::Failed);
    else
        return false;
    return true;
}

} // namespace

void setQuestStatus(Turn& turn, QuestId quest, QuestStatus status) {
    const QuestStatus from = status == QuestStatus::Active ? QuestStatus::Waiting : QuestStatus::Active;
    if (turn.get(field::QUEST_STATUS, quest) != from)
        return;
    turn.set(field::QUEST_STATUS, quest, status);
    const Quest& definition = turn.world().quests[quest];
    if (status == QuestStatus::Active) {
        sayProgress(turn, "questStarted"_msg, quest, narrate(turn, presentStage(turn, quest).text));
    } else {
        sayProgress(turn, status == QuestStatus::Done ? "questDone"_msg : "questFailed"_msg, quest);
        turn.nest([&] { apply(turn, status == QuestStatus::Done ? definition.reward : definition.penalty); });
    }
}

bool advanceQuests(Turn& turn) {
    bool any = false;
    for (const QuestId quest : turn.world().quests) {
        while (turn.heeds(quest) && !turn.stopped() && advance(turn, quest))
            any = true;
    }
    return any;
}

} // namespace fogwalk
