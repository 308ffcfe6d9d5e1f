#pragma once

#include "core/save/SaveCodec.hpp"
#include "core/yaml/Reader.hpp"

// A game keeps what its world does not know just now, such as the state of a rule that the author has cut and will
// paste back. Loading compares the saved state with what the world has made of it. Each fact that has not come through
// is carried along in later saves, with what stood in its place. The next load puts the fact back unless play has
// changed that stand-in meanwhile: it is a three-way merge.

namespace fogwalk {

/// The key under a save's `state` that holds the carried facts.
inline constexpr std::string_view CARRIED_KEY = "x-carried";

/// Reads the map at `state`, whose lines are `text`, into `game` as StateReader does. Carried facts that `world` knows
/// again take effect, and all facts that it does not know go into `game.carried`. Only new losses are reported.
void readCarrying(const World& world, const yaml::Node& state, std::string_view text, const yaml::Reader& reader,
                  SavedGame& game);

} // namespace fogwalk
