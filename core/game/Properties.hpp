#pragma once

#include "core/game/StateView.hpp"

#include <string>
#include <string_view>

// The author's own properties of things. A cell holds the value XOR the one that the thing starts with, so that it is
// zero until the property changes, even for a thing that is made in play.

namespace fogwalk {

class Turn;

/// The `property` of `thing`, as the number that conditions see.
int propertyOf(const StateView& view, ThingId thing, PropertyId property);

/// The same as the player reads it.
std::string propertyText(const StateView& view, ThingId thing, PropertyId property);

/// Whether the `property` of `thing` differs from the start, if only in its wording.
bool hasChanged(const StateView& view, ThingId thing, PropertyId property);

/// Gives a number or a choice that `value`.
void setProperty(Turn& turn, ThingId thing, PropertyId property, int value);

/// Gives a text that wording.
void setText(Turn& turn, ThingId thing, PropertyId property, std::string_view text);

/// Makes `propertyText` give `text` in `state`, outside any turn. Says whether the property can have that value.
bool restoreProperty(const World& world, GameState& state, ThingId thing, PropertyId property, std::string_view text);

/// Gives `copy` the properties of `original`, which has the same definition.
void copyProperties(Turn& turn, ThingId original, ThingId copy);

/// Whether two things with the same definition have the same properties, but for the wording of texts.
bool haveSameProperties(const StateView& view, ThingId one, ThingId other);

} // namespace fogwalk
