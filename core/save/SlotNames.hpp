#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// How slots are named.

namespace fogwalk {

struct SaveHeader;

/// The slot for a kept copy of the save with that `header`, such as "autosave-Kitchen-turn-7-3fa2c1d0".
std::string keptSlotFor(const SaveHeader& header);
/// Whether `slot` has the name of a game that was kept when another took its place as the autosave.
bool isKeptSlot(std::string_view slot);
/// Whether `slot` may hold the game with that `fingerprint`, for all that its name tells.
bool mayHold(std::string_view slot, std::uint64_t fingerprint);

} // namespace fogwalk
