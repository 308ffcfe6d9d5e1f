#include "console/Commands.hpp"
#include "console/Terminal.hpp"

namespace {

using namespace fogwalk;

/// Does what the command line asks for, and gives the exit status.
int run(int argc, char** argv) {
    ConsoleArguments arguments;
    if (const std::optional<int> status = parseConsoleArguments(argc, argv, arguments))
        return *status;
    using enum ConsoleArguments::Subcommand;
    switch (arguments.subcommand) {
    case Check:
        return check(arguments, arguments.json, arguments.scenery);
    case Test:
        return runTests(arguments, arguments.update);
    case Import:
        return importWorld(arguments.file, arguments.map, arguments.folder);
    case Pack:
        return writePack(arguments, arguments.modded, arguments.file);
    case New:
        return createWorld(arguments.folder);
    case Solve:
        return printVerdict(arguments, arguments.timeLimit, arguments.json);
    case Simulate:
        return printBalance(arguments, arguments.runs, arguments.tactics, arguments.json);
    case Map:
        return printMap(arguments, arguments.format);
    case Play:
        break;
    }
    return play(arguments, arguments.json, arguments.actions);
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        Terminal(platform::STANDARD_ERROR).write(std::string("fogwalk: error: ") + error.what() + "\n");
        return dynamic_cast<const UsageError*>(&error) ? EXIT_USAGE : EXIT_FAULT;
    }
}
