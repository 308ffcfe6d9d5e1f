#pragma once

#include "core/game/FieldDescriptors.hpp"
#include "core/game/StateView.hpp"
#include "core/yaml/Value.hpp"

namespace fogwalk {

/// The start of the id of a thing that was made in play. Its number follows, from 1.
inline constexpr std::string_view MADE_PREFIX = "made/";

/// What a save calls `thing`.
std::string savedIdOf(const StateView& view, ThingId thing);

/// Whether a save has `field` as a section of its own, with a line for each key. Those of things and exits are in the
/// entries of these.
bool isSection(const FieldDescriptor& field);

/// What differs between `view` and its world's start, as a save's `state`.
yaml::Value writeState(const StateView& view);

} // namespace fogwalk
