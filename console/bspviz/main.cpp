#include "console/bspviz/Run.hpp"
#include "core/text/Unicode.hpp"

#include <cstdlib>
#include <iostream>

int main(int argc, char** argv) {
    using namespace fogwalk::bspviz;
    try {
        const std::variant<Options, int> parsed = parseOptions({argv + 1, argv + argc});
        const auto* options = std::get_if<Options>(&parsed);
        return options ? run(*options) : std::get<int>(parsed);
    } catch (const std::exception& error) {
        std::cerr << "bspviz: error: " << fogwalk::printable(error.what()) << '\n';
        return EXIT_FAILURE;
    }
}
