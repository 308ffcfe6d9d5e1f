#include "core/import/trizbort/TrizbortWorld.hpp"
#include "core/loader/WorldLoader.hpp"
#include "tests/fuzz/Fuzzing.hpp"

#include <cstdlib>
#include <iostream>

// Any bytes give a world that loads without an error, or else an ImportError.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fogwalk;
    static const LoadOptions options{.bundled = fuzzing::bareWorldsFolder()};
    std::string text;
    try {
        Draft draft = draftOf(trizbort::readMap(fuzzing::textOf(data, size)));
        draft.title += "Fuzz";
        for (const auto& [name, content] : draft.files("fuzz"))
            text += content;
    } catch (const ImportError& error) {
        fuzzing::demandPrintable(error.what());
        return 0;
    }
    const LoadResult result = loadWorldFromText(text, "fuzz.yaml", options);
    if (!result.world) {
        std::cerr << text << diagnosticsAsText(result.diagnostics, Severity::Error);
        std::abort();
    }
    return 0;
}
