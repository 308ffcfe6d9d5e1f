#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// How slots are named, and how their names become those of files.

namespace fogwalk {

struct SaveHeader;

/// `name` as a file name that is safe on any system: all but letters, digits, spaces, `-` and `_` become `%XX`.
std::string fileNameFor(std::string_view name);
/// The name that `fileNameFor` has made `stem` of.
std::string nameOfFile(std::string_view stem);

/// The slot for a kept copy of the save with that `header`, such as "autosave-Kitchen-turn-7-3fa2c1d0".
std::string keptSlotFor(const SaveHeader& header);
/// Whether `slot` has the name of a game that was kept when another took its place as the autosave.
bool isKeptSlot(std::string_view slot);
/// Whether `slot` may hold the game with that `fingerprint`, for all that its name tells.
bool mayHold(std::string_view slot, std::uint64_t fingerprint);

} // namespace fogwalk
