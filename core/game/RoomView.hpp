#pragma once

#include "core/model/Media.hpp"
#include "core/text/StyledText.hpp"

namespace fogwalk {

/// What the player sees of their room at one moment.
struct RoomView {
    StyledText title;       ///< The room's name, and what the player is in or on.
    StyledText description; ///< The prose; empty when it is left out in `brief` mode.
    StyledText things;      ///< Sentences about the things, doors and people here; may be empty.
    StyledText exits;       ///< The whole "Exits:" line.

    bool dark = false;     ///< Whether there is no light.
    bool familiar = false; ///< Whether it is shown for arriving in a room that was visited before.

    Picture picture; ///< Its own or its region's. A frontend gets that through `showPicture`, and none here.

    bool operator==(const RoomView&) const = default; ///< Compares all fields.
};

} // namespace fogwalk
