#include "core/map/LayoutCache.hpp"

#include <utility>

namespace fogwalk::map {
namespace {

/// Grows `areas` to hold `cell`.
void includeCell(LayoutCache::Areas& areas, const Cell& cell) {
    areas[cell.level].include(cell.at);
}

} // namespace

GameLayout LayoutCache::layoutFor(const StateView& stateView) const {
    std::call_once(laidOut_, [&] { layout_.emplace(*world_); });
    return {layout_.value(), stateView};
}

LayoutCache::Areas LayoutCache::wholeAreas(const StateView& stateView) const {
    const GameLayout layout = layoutFor(stateView);
    Areas areas;
    for (const RoomId room : stateView.rooms())
        includeCell(areas, layout.cellOf(room));
    return areas;
}

LayoutCache::Areas LayoutCache::knownAreas(const StateView& stateView) const {
    const GameLayout layout = layoutFor(stateView);
    const std::lock_guard lock(mutex_);
    std::vector<RoomId> visited = stateView.state().visitedRooms(measured_.get(field::VISITS));
    for (const RoomId room : visited)
        measured_.set(field::VISIT, room, stateView.get(field::VISIT, room));
    if (!followsOn(stateView)) {
        visited = stateView.state().visitedRooms();
        known_.clear();
        provisional_.clear();
    }
    measured_ = stateView.state();

    std::vector<RoomId> rooms = std::exchange(provisional_, {});
    for (const RoomId room : visited) {
        if (!stateView.isCharted(room))
            continue;
        rooms.push_back(room);
        for (const ExitId exit : stateView.exitsOf(room))
            if (stateView.isCharted(stateView[exit].to))
                rooms.push_back(stateView[exit].to);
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

bool LayoutCache::followsOn(const StateView& stateView) const {
    const GameState& state = stateView.state();
    for (const FloorId floor : world_->floors)
        if (measured_.get(field::BUILT, floor) &&
            (!state.get(field::BUILT, floor) || state.generatedFloor(floor) != measured_.generatedFloor(floor)))
            return false;
    return measured_.agreesOn(field::VISIT, state) && measured_.agreesOn(field::TOGGLED, state);
}

} // namespace fogwalk::map
