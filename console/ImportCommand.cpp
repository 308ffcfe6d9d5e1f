#include "console/Commands.hpp"
#include "console/Terminal.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/import/Import.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

namespace fogwalk {

int importWorld(const std::string& file, const std::string& map, const std::string& folder) {
    demandEmptyFolder(pathFrom(folder));
    const Imported world = importFile(pathFrom(file), map);
    world.writeTo(pathFrom(folder));
    std::string text;
    for (const std::string& note : world.notes)
        text += fmt::format("note: {}\n", note);
    Terminal().write(fmt::format("{}{} has {}. To play it: fogwalk {}\n", text, world.title,
                                 counted(world.rooms, "room"), shellWord(folder)));
    return EXIT_SUCCESS;
}

} // namespace fogwalk
