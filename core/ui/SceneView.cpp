#include "core/ui/SceneView.hpp"

#include "core/ui/menus/ActionMenus.hpp"
#include "core/ui/menus/ThingLists.hpp"

namespace fogwalk {

SceneView::SceneView(Snapshot snapshot) : snapshot_(std::make_shared<const Snapshot>(std::move(snapshot))) {}

std::vector<ThingView> SceneView::here() const {
    return thingsAround(snapshot_->view());
}

std::vector<ThingView> SceneView::carried() const {
    return inventoryOf(snapshot_->view());
}

std::vector<ExitView> SceneView::exits() const {
    return offeredExits(snapshot_->view());
}

ActionView SceneView::menuFor(ThingId thing) const {
    return ActionMenus(snapshot_->view()).forThing(thing);
}

ActionView SceneView::menu() const {
    return ActionMenus(snapshot_->view()).whole();
}

} // namespace fogwalk
