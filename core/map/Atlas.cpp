#include "core/map/Atlas.hpp"

#include <utility>

namespace fogwalk {
namespace {

/// Grows `areas` to hold `cell`.
void includeCell(Atlas::Areas& areas, const Cell& cell) {
    areas[cell.level].include(cell.at);
}

} // namespace

SceneLayout Atlas::layoutFor(const Scene& scene) const {
    std::call_once(laidOut_, [&] { layout_.emplace(*world_); });
    return {layout_.value(), scene};
}

Atlas::Areas Atlas::wholeAreas(const Scene& scene) const {
    const SceneLayout layout = layoutFor(scene);
    Areas areas;
    for (const RoomId room : scene.rooms())
        includeCell(areas, layout.cellOf(room));
    return areas;
}

Atlas::Areas Atlas::knownAreas(const Scene& scene) const {
    const SceneLayout layout = layoutFor(scene);
    const std::lock_guard lock(mutex_);
    std::vector<RoomId> visited = scene.state().visitedRooms(measured_.get(field::VISITS));
    for (const RoomId room : visited)
        measured_.set(field::VISIT, room, scene.get(field::VISIT, room));
    if (!followsOn(scene)) {
        visited = scene.state().visitedRooms();
        known_.clear();
        provisional_.clear();
    }
    measured_ = scene.state();

    std::vector<RoomId> rooms = std::exchange(provisional_, {});
    for (const RoomId room : visited) {
        rooms.push_back(room);
        for (const ExitId exit : scene.exitsOf(room))
            rooms.push_back(scene[exit].to);
    }
    for (const RoomId room : rooms) {
        if (layout.isProvisional(room))
            provisional_.push_back(room);
        else
            includeCell(known_, layout.cellOf(room));
    }
    Areas areas = known_;
    for (const RoomId room : provisional_)
        includeCell(areas, layout.cellOf(room));
    return areas;
}

bool Atlas::followsOn(const Scene& scene) const {
    const GameState& state = scene.state();
    for (const FloorId floor : world_->floors)
        if (measured_.get(field::BUILT, floor) &&
            (!state.get(field::BUILT, floor) || state.areaOf(floor) != measured_.areaOf(floor)))
            return false;
    return measured_.agreesOn(field::VISIT, state) && measured_.agreesOn(field::TOGGLED, state);
}

} // namespace fogwalk
