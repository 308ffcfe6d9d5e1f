#include "core/doom/wad/Wad.hpp"
#include "tests/fuzz/DoomFuzzing.hpp"

#include <cstdint>

// Any text gives a map that builds, or else an error.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fogwalk::doom;
    const std::string text(data, data + size);
    fogwalk::fuzzing::exerciseWad(
        WadImage("PWAD", std::array{Lump{"MAP01"}, Lump{"TEXTMAP", text}, Lump{"ENDMAP"}}).bytes());
    return 0;
}
