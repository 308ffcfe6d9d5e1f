#include "core/map/Atlas.hpp"

#include "core/map/layout/Placement.hpp"

namespace fogwalk {

std::shared_ptr<const MapLayout> Atlas::layoutFor(const Scene& scene) const {
    const std::lock_guard lock(mutex_);
    layOut(scene);
    return layout_;
}

void Atlas::layOut(const Scene& scene) const {
    std::vector<std::shared_ptr<const Area>> floors;
    for (const FloorId floor : world_->floors)
        floors.push_back(scene.get(field::BUILT, floor) ? scene.state().areaOf(floor) : nullptr);
    if (layout_ && floors == floors_)
        return;
    if (cells_.empty())
        cells_ = placeRooms(*world_);
    layout_ = std::make_shared<const MapLayout>(scene, cells_);
    floors_ = std::move(floors);
    measured_ = {};
    known_.clear();
}

Atlas::Areas Atlas::wholeAreas(const Scene& scene) const {
    const std::lock_guard lock(mutex_);
    layOut(scene);
    Areas areas;
    for (const RoomId room : scene.rooms())
        include(areas, room);
    return areas;
}

Atlas::Areas Atlas::knownAreas(const Scene& scene) const {
    const std::lock_guard lock(mutex_);
    layOut(scene);
    std::vector<RoomId> rooms = scene.state().visitedRooms(measured_.get(field::VISITS));
    for (const RoomId room : rooms)
        measured_.set(field::VISIT, room, scene.get(field::VISIT, room));
    if (!measured_.agreesOn(field::VISIT, scene.state()) || !measured_.agreesOn(field::TOGGLED, scene.state())) {
        rooms = scene.state().visitedRooms();
        known_.clear();
    }
    for (const RoomId room : rooms) {
        include(known_, room);
        for (const ExitId exit : scene[room].exits)
            if (scene.isShown(exit))
                include(known_, scene[exit].to);
    }
    measured_ = scene.state();
    return known_;
}

void Atlas::include(Areas& areas, RoomId room) const {
    const Cell& cell = layout_->cellOf(room);
    areas[cell.level].include(cell.at);
}

} // namespace fogwalk
