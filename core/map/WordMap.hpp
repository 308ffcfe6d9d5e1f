#pragma once

#include "core/map/MapView.hpp"

namespace fogwalk::map {

/// The map in sentences: the player's room, the other visited rooms, and then the ways not yet explored.
StyledText mapInWords(const MapView& view);

/// One room's exits and what the player remembers there, in sentences.
StyledText describeCell(const MapView& view, const RoomCell& room);

/// That `room`, which is only known, has not been explored, and what was found in the way to it.
StyledText describeUnexplored(const MapView& view, const RoomCell& room);

} // namespace fogwalk::map
