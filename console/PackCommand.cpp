#include "console/Commands.hpp"
#include "console/Terminal.hpp"
#include "core/archive/Archive.hpp"
#include "core/authoring/Packing.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {

int writePack(const PlayArguments& arguments, const std::string& world, const std::string& file) {
    if (!isArchive(pathFrom(file)))
        throw UsageError(fmt::format("--out must name a file that ends in {}", ARCHIVE_EXTENSION));
    const PackResult packed = packWorld(arguments.world, world, arguments.loadOptions());
    Terminal(platform::STANDARD_ERROR).write(diagnosticsAsText(packed.check.diagnostics, Severity::Warning));
    if (!packed.check.world)
        return EXIT_FAULT;
    writeAtomically(pathFrom(file), packed.bytes);
    Terminal().write(fmt::format("Wrote {}, with {} in {} KiB.\n", printable(file), counted(packed.files, "file"),
                                 (packed.bytes.size() + 1023) / 1024));
    return EXIT_SUCCESS;
}

} // namespace fogwalk
