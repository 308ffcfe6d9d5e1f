#include "core/ui/Views.hpp"

#include "core/game/Narration.hpp"

namespace fogwalk {

QuestLogView::QuestLogView(Snapshot snapshot) : snapshot_(std::make_shared<const Snapshot>(std::move(snapshot))) {}

bool QuestLogView::worldHasQuests() const {
    return snapshot_->world->quests.size() > 0;
}

std::vector<QuestView> QuestLogView::quests() const {
    const Scene scene = snapshot_->scene();
    std::vector<QuestView> views;
    for (const QuestId id : scene.world().quests) {
        const Quest& quest = scene.world().quests[id];
        const QuestStatus status = scene.get(field::QUEST_STATUS, id);
        if (status == QuestStatus::Waiting)
            continue;
        QuestView& view = views.emplace_back(QuestView{quest.title, status});
        for (int stage = 0; stage <= scene.get(field::QUEST_STAGE, id); ++stage)
            view.stages.push_back(narrate(scene, quest.stages[static_cast<std::size_t>(stage)].text));
    }
    std::ranges::stable_sort(views, {}, &QuestView::status);
    return views;
}

} // namespace fogwalk
