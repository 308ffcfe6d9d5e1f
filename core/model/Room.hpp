#pragma once

#include "core/model/Direction.hpp"
#include "core/model/Media.hpp"
#include "core/model/Terrain.hpp"
#include "core/model/Text.hpp"

#include <optional>

namespace fogwalk {

/// One way out of a room. The way back is the other room's own exit.
struct Exit {
    std::string id;                     ///< The room's id, a slash, and the direction or the exit's own key.
    RoomId from;                        ///< The room that it leaves.
    RoomId to;                          ///< The room that it leads to.
    std::optional<Direction> direction; ///< None for a named exit.
    std::string label;                  ///< What lists call it, which is also a way to type it.
    std::vector<std::string> phrases;   ///< What may be typed to take it, as folded words.
    ThingId door;                       ///< What must be open.
    ThingId via;                        ///< What the player may climb, cross or enter to take it.
    Condition passable;                 ///< When it can be taken.
    Text blockedText;                   ///< Shown when it cannot.
    Text travelText;                    ///< Shown on the way.
    bool hidden = false;                ///< Whether it does not exist for the player until it is revealed.
};

/// A place where the player can be.
struct Room {
    std::string id;                      ///< What files call it.
    std::string name;                    ///< What the player sees.
    std::vector<std::string> aliases;    ///< Other names for `go to`.
    Text description;                    ///< Shown on arriving and on looking.
    RegionId region;                     ///< The region that it belongs to, if any.
    Condition dark = Condition::never(); ///< When it has no light of its own.
    std::vector<ExitId> exits;           ///< In file order.
    FloorId floor;                       ///< The floor of a dungeon that it is part of, if any.
    std::vector<ThingId> scenery;        ///< For a generated room, what its description mentions.
    std::vector<ThingId> distant;        ///< The things of other rooms that can be seen from here.
    MusicCue music;                      ///< What is heard here, in place of the region's.
    std::optional<Terrain> terrain;      ///< The ground around it on the map, in place of the region's.
    std::optional<Landmark> landmark;    ///< What is drawn beside it there.
    Picture picture;                     ///< Shown with its description.
};

/// A group of rooms.
struct Region {
    std::string id;               ///< What files call it.
    std::string name;             ///< What the player sees.
    std::vector<ThingId> scenery; ///< What can be seen from all of its rooms.
    MusicCue music;               ///< What is heard in its rooms, in place of the world's.
    bool uncharted = false;       ///< Whether it is kept off the map, and out of the walks that the map makes possible.
    std::optional<Terrain> terrain; ///< The ground around its rooms on the map.
    Picture picture;                ///< Shown with the first of its rooms that the player sees.
};

} // namespace fogwalk
