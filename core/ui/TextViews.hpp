#pragma once

#include "core/ui/Views.hpp"

// Views as text without line art, for the frontends that have only text.

namespace fogwalk {

/// A room's title, prose, things and exits, each on a line of its own.
StyledText roomAsText(const RoomView& room);
/// What a picture shows, in square brackets; empty if it is none.
StyledText pictureAsText(const Picture& picture);
/// A screen as a block with numbered choices; empty for Explore, which is the transcript itself.
StyledText screenAsText(const ScreenView& screen);

} // namespace fogwalk
