#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fogwalk {

/// What another program has left behind.
struct ProgramResult {
    bool succeeded = false; ///< Whether its exit status was 0.
    std::string output;     ///< Its standard output.
    std::string errors;     ///< Its standard error.
};

/// Runs the program on the search path that the first of `words` names, with the others as its arguments and `input` as
/// its standard input, and waits for its end. Throws std::system_error if it cannot be started.
ProgramResult runCommand(std::vector<std::string> words, std::string_view input);

} // namespace fogwalk
