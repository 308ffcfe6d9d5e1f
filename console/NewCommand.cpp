#include "console/Commands.hpp"
#include "console/Terminal.hpp"
#include "core/authoring/Scaffold.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

namespace fogwalk {

int createWorld(const std::string& folder) {
    scaffoldWorld(pathFrom(folder));
    Terminal().write(fmt::format("The world is in {0}; start with its world.yaml.\n"
                                 "  fogwalk {0} --watch   plays it, and follows your edits\n"
                                 "  fogwalk check {0}     finds faults\n"
                                 "  fogwalk solve {0}     proves that it can be won\n"
                                 "  fogwalk test {0}      replays its tests\n",
                                 shellWord(folder)));
    return EXIT_SUCCESS;
}

} // namespace fogwalk
