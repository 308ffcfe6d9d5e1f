#include "core/map/Atlas.hpp"

namespace fogwalk {

const MapLayout& Atlas::layout() const {
    std::call_once(once_, [&] { layout_.emplace(*world_); });
    return *layout_;
}

Atlas::Areas Atlas::wholeAreas() const {
    Areas areas;
    for (const RoomId room : world_->rooms)
        include(areas, room);
    return areas;
}

Atlas::Areas Atlas::knownAreas(const Scene& scene) const {
    const std::lock_guard lock(mutex_);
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
    const Cell& cell = layout().cellOf(room);
    areas[cell.level].include(cell.at);
}

} // namespace fogwalk
