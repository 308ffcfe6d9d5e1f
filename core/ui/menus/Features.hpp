#pragma once

#include "core/game/StateView.hpp"

namespace fogwalk {

/// Whether `thing` has `feature` now.
bool hasFeature(const StateView& view, ThingId thing, Feature feature);

/// Whether `thing` is among those that `choice` allows.
bool fitsChoice(const StateView& view, ThingId thing, const Offer::Choice& choice);

} // namespace fogwalk
