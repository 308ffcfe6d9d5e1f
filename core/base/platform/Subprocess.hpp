#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fogwalk {

/// What another program has left behind.
struct ProgramResult {
    int status = 0;     ///< Its exit status, or 128 and the signal that ended it.
    std::string output; ///< Its standard output.
    std::string errors; ///< Its standard error.
};

/// Runs the program on the search path that the first of `words` names, with the others as its arguments and `input` as
/// its standard input, and waits for its end. Throws std::system_error if it cannot be started.
ProgramResult runCommand(const std::vector<std::string>& words, std::string_view input);

} // namespace fogwalk
