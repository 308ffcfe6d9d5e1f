#include "core/authoring/Check.hpp"
#include "tests/fuzz/Fuzzing.hpp"

#include <cstdlib>

// Any bytes give a world that can be mapped and played, or else an error. Nothing that is shown steers a terminal.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fogwalk;
    // The smallest base pack that the engine accepts, as reading the real one would take nearly all of the time.
    static const LoadOptions options{.bundled = fuzzing::bareWorldsFolder(), .inspect = noteMapFindings};
    const LoadResult result = loadWorldFromText(fuzzing::textOf(data, size), "fuzz.yaml", options);
    bool hasError = false;
    for (const Diagnostic& diagnostic : result.diagnostics) {
        fuzzing::demandPrintable(diagnostic.text());
        hasError |= diagnostic.severity == Severity::Error;
    }
    if (hasError == (result.world != nullptr))
        std::abort();
    if (result.world)
        fuzzing::play(result.world,
                      "take all\nexamine all\nuse all\ntalk him\n1\ngo n\ngo e\ngo d\nwait\nmap\nquests\nundo");
    return 0;
}
