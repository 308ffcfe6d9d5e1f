#pragma once

#include "core/model/World.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

// What the fuzzers share.

/// Tries one input. Each fuzzer defines it, and libFuzzer calls it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace fogwalk::fuzzing {

/// The fuzzer's bytes as text.
std::string_view textOf(const std::uint8_t* data, std::size_t size);

/// The sample world and the fixture worlds.
const std::vector<std::shared_ptr<const World>>& worlds();

/// A folder with the smallest `base` pack that can be played: one word for each behaviour, and no messages.
std::filesystem::path bareWorldsFolder();

/// Aborts unless `text` is UTF-8 that cannot steer a terminal.
void demandPrintable(std::string_view text);

/// Types `lines` into a new game of `world`, and checks all that is shown.
void play(std::shared_ptr<const World> world, std::string_view lines);

} // namespace fogwalk::fuzzing
