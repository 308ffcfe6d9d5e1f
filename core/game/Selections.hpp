#pragma once

#include "core/game/Conditions.hpp"
#include "core/model/Selection.hpp"

#include <optional>
#include <vector>

namespace fogwalk {

/// The things that `selection` picks in `view`, by id. Of a common thing, those are the copies that are somewhere.
std::vector<ThingId> thingsPickedBy(const StateView& view, const Selection& selection, Objects objects = {});

/// The value of `quantity` in `view`, cut to what an int holds; none if it is about an object that the command lacks.
std::optional<int> evaluate(const StateView& view, const Quantity& quantity, Objects objects = {});

} // namespace fogwalk
