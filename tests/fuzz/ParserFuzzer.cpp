#include "tests/fuzz/Fuzzing.hpp"

// The first byte chooses the world, and the rest are the lines that are typed.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fogwalk::fuzzing;
    if (size > 0)
        play(worlds()[data[0] % worlds().size()], textOf(data + 1, size - 1));
    return 0;
}
