#pragma once

#include "core/game/StateView.hpp"
#include "core/yaml/Reader.hpp"
#include "core/yaml/Value.hpp"

// A save holds the rooms of each generated floor, as a changed world or engine would generate others.

namespace fogwalk {

/// The floors that have been generated in `view`, by id.
yaml::Value writeFloors(const StateView& view);

/// The rooms of `floor` that the list at `node` describes; null if it is no list of rooms with a cell each.
std::shared_ptr<const GeneratedFloor> readFloor(const World& world, FloorId floor, const yaml::Reader& reader,
                                                const yaml::Node& node);

} // namespace fogwalk
