#pragma once

#include "core/import/level/Appearance.hpp"
#include "core/model/Direction.hpp"
#include "core/yaml/Value.hpp"

namespace fogwalk::doom {

/// The words for a room.
struct RoomWords {
    std::string name;        ///< No other room has it.
    std::string description; ///< A few sentences.
    std::string terrain;     ///< What the map draws around it.
    yaml::Value scenery;     ///< What those mention.
    bool hurts = false;      ///< Whether they say that its floor does harm.
};

/// By room, its name and description.
std::vector<RoomWords> proseOf(const LevelAnalysis& analysis, const Phrasebook& book);

/// The points of the compass, the nearest to `heading` first, each with how many degrees it is off.
std::vector<std::pair<double, Direction>> bearingsOf(Vec heading);

} // namespace fogwalk::doom
