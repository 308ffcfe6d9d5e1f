#pragma once

#include "tests/support/TempFolder.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace fogwalk {

/// How one of our programs is started.
struct Invocation {
    std::vector<std::string> arguments;             ///< Without the program's name.
    std::map<std::string, std::string> environment; ///< Laid over a bare one with a UTF-8 locale.
    int columns = 0;                                ///< The width of its terminal; 0 for pipes.
    std::map<int, std::uint64_t> limits;            ///< By resource, as for `setrlimit`.
    std::filesystem::path program = "fogwalk";      ///< Relative to the folder of the tests' own program.
};

/// What a program left behind.
struct Finished {
    int status = 0;     ///< Its exit status, or 128 and the signal that ended it.
    std::string output; ///< Its standard output.
    std::string errors; ///< Its standard error.
};

/// Runs a program to its end on `input`, with `home` for its user's folders and its working directory.
Finished runProgram(const TempFolder& home, Invocation invocation, std::string_view input = {});

} // namespace fogwalk
