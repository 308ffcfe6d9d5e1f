#include "core/ui/Views.hpp"

#include "core/game/Narration.hpp"

namespace fogwalk {

QuestLogView::QuestLogView(Snapshot snapshot) : snapshot_(std::make_shared<const Snapshot>(std::move(snapshot))) {}

bool QuestLogView::worldHasQuests() const {
    return snapshot_->world->quests.size() > 0;
}

std::vector<QuestView> QuestLogView::quests() const {
    const StateView stateView = snapshot_->view();
    std::vector<QuestView> views;
    for (const QuestId id : stateView.world().quests) {
        const Quest& quest = stateView.world().quests[id];
        const QuestStatus status = stateView.get(field::QUEST_STATUS, id);
        if (status == QuestStatus::Waiting)
            continue;
        QuestView& view = views.emplace_back(QuestView{quest.title, status});
        for (int stage = 0; stage <= stateView.get(field::QUEST_STAGE, id); ++stage)
            view.stages.push_back(narrate(stateView, quest.stages[static_cast<std::size_t>(stage)].text));
    }
    std::ranges::stable_sort(views, {}, &QuestView::status);
    return views;
}

} // namespace fogwalk
