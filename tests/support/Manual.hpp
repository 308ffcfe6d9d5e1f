#pragma once

#include "tests/support/TempFolder.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace fogwalk {

/// One fenced block of the docs.
struct Example {
    std::string kind; ///< The word after the fence.
    std::string file; ///< What follows "file=" there, if anything.
    std::string text; ///< Its lines.
};

/// The examples on that `page` of the docs, in order.
std::vector<Example> examplesOn(std::string_view page);

/// Runs each line of `example` that starts with "$ ", and expects its output to hold the lines that follow it.
void expectToRun(const TempFolder& home, const Example& example);

} // namespace fogwalk
