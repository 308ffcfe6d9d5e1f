#include "core/base/platform/Paths.hpp"
#include "core/base/platform/Subprocess.hpp"
#include "core/base/platform/System.hpp"
#include "tests/support/Invocation.hpp"

#include <cstdlib>

namespace fogwalk {
namespace {

/// Gives the variables these `values`, and returns those that they had.
std::map<std::string, std::string> exchangeVariables(std::map<std::string, std::string> values) {
    for (auto& [name, value] : values) {
        std::string old(environmentVariable(name.c_str()));
        ::_wputenv_s(pathFrom(name).c_str(), pathFrom(value).c_str());
        value = std::move(old);
    }
    return values;
}

} // namespace

// The program takes its folder and its environment from this one. There are no terminals or limits.
Finished runProgram(const TempFolder& home, Invocation invocation, std::string_view input) {
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        invocation.environment.emplace(name, utf8Of(home.path()));
    const std::filesystem::path program = platform::programPath().parent_path() / invocation.program;
    invocation.arguments.insert(invocation.arguments.begin(), program.string());
    const std::map<std::string, std::string> before = exchangeVariables(invocation.environment);
    const std::filesystem::path folder = std::filesystem::current_path();
    current_path(home.path());
    const ProgramResult result = runCommand(invocation.arguments, input);
    current_path(folder);
    exchangeVariables(before);
    return {result.status, result.output, result.errors};
}

} // namespace fogwalk
