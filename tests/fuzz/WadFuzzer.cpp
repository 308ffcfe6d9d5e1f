#include "tests/fuzz/DoomFuzzing.hpp"

#include <cstdint>

// Any bytes give maps that build, or else an error.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fogwalk::fuzzing::exerciseWad({data, data + size});
    return 0;
}
