#pragma once

#include <string>

namespace fogwalk::fuzzing {

/// Reads `bytes` as a WAD, inspects and builds its first maps, and aborts unless what is written can be read again.
void exerciseWad(std::string bytes);

} // namespace fogwalk::fuzzing
