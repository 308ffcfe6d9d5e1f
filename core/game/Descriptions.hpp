#pragma once

#include "core/game/Narration.hpp"
#include "core/game/RoomView.hpp"

// What the player is told about the things around them. None of it changes anything.

namespace fogwalk {

/// The player's room.
RoomView describeRoom(const StateView& view);
/// The world's own status line; empty if it has none.
StyledText statusLineOf(const StateView& view);

/// The "Exits:" line. It names only the rooms that have been visited.
StyledText describeExits(const StateView& view);
/// What is plain to see about the state of `thing`, such as "(worn) (lit)"; may be empty.
StyledText describeTags(const StateView& view, ThingId thing);
/// `count` of a thing, with what is plain to see about its state.
StyledText describeEntry(const StateView& view, ThingId thing, int count);

/// What the player carries and wears, one thing to a line.
StyledText describeInventory(const StateView& view);
/// Sentences about what can be seen in or on `holder`, at any depth; empty if there is nothing.
StyledText describeContents(const StateView& view, ThingId holder);
/// The things directly in `place` that a list shows.
std::vector<ThingId> listedIn(const StateView& view, Place place);
/// `things` as in "a lamp (lit), a key and a chest (closed)".
StyledText listThings(const StateView& view, const std::vector<ThingId>& things);

} // namespace fogwalk
