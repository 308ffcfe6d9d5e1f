#pragma once

#include "core/map/MapView.hpp"

namespace fogwalk::map {

/// The map in sentences: the player's room, the other visited rooms, and then the ways not yet explored.
StyledText mapInWords(const MapView& view);

/// One room's exits and what the player remembers there, in sentences.
StyledText describeCell(const MapView& view, const RoomCell& room);

/// What a level is called, by its height above the start room.
std::string levelName(const MapView& view, int level);

} // namespace fogwalk::map
