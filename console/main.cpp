#include "console/Commands.hpp"
#include "console/Terminal.hpp"

#include <CLI/CLI.hpp>

namespace {

using namespace fogwalk;

template <class Names>
CLI::IsMember memberOf(const Names& names) {
    return CLI::IsMember(std::vector<std::string>(names.all.begin(), names.all.end()));
}

int run(int argc, char** argv) {
    CLI::App app("Fogwalk: a text adventure with a map that draws itself.", "fogwalk");
    app.set_version_flag("--version", "Fogwalk " FOGWALK_VERSION);
    app.require_subcommand(0, 1);
    PlayArguments arguments;
    bool json = false;
    addPlayOptions(app, arguments);
    app.add_flag("--json", json, "Answer each line of input with one line of JSON; implies --new");

    const auto addSubcommand = [&](const std::string& name, const std::string& description) {
        CLI::App* subcommand = app.add_subcommand(name, description);
        addWorldOptions(*subcommand, arguments);
        subcommand->excludes(app.get_option("WORLD"));
        return subcommand;
    };
    CLI::App* checking = addSubcommand("check", "Report every fault in a world's files");
    checking->add_flag("--json", json, "Report as JSON");
    bool scenery = false;
    checking->add_flag("--scenery", scenery, "Also list the words in descriptions that the player cannot examine");
    CLI::App* mapping = addSubcommand("map", "Print a world's whole map, without fog");
    std::string format = "ascii";
    mapping->add_option("--format", format, "The kind of output")->check(memberOf(MAP_FORMATS));
    mapping->add_option("--glyphs", arguments.glyphs, "The glyph mode of a text map")->check(memberOf(GLYPH_MODES));

    CLI::App* simulating = addSubcommand("simulate", "Let a bot fight through the dungeons, and report the balance");
    int runs = 200;
    simulating->add_option("--runs", runs, "How often each class goes down")
        ->check(CLI::Range(1, 10'000'000))
        ->capture_default_str();
    simulating->add_flag("--json", json, "Report as JSON");
    addSeedOption(*simulating, arguments);

    CLI::App* solving = addSubcommand("solve", "Prove that a world can be won, and find its dead ends");
    double seconds = 60;
    solving->add_option("--time-limit", seconds, "When to give up")
        ->type_name("SECONDS")
        ->check(CLI::NonNegativeNumber)
        ->capture_default_str();
    solving->add_flag("--json", json, "Report as JSON");

    CLI::App* testing = addSubcommand("test", "Replay the transcripts in a world's tests folder");
    bool update = false;
    testing->add_flag("--update", update, "Rewrite those that differ");

    CLI::App* creating = app.add_subcommand("new", "Write a small world to start from");
    std::string folder;
    creating->add_option("DIR", folder, "A new or empty folder")->required();
    creating->excludes(app.get_option("WORLD"));

    CLI::App* importing = app.add_subcommand("import", "Make a world of a Trizbort map or a Doom level");
    std::string file;
    std::string map;
    importing->add_option("FILE", file, "A .trizbort file or a WAD")->required();
    importing->add_option("--out", folder, "A new or empty folder")->type_name("DIR")->required();
    importing->add_option("--map", map, "The map of a WAD; by default MAP01, or else the first")->type_name("NAME");
    importing->excludes(app.get_option("WORLD"));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? EXIT_SUCCESS : EXIT_USAGE;
    }
    if (checking->parsed())
        return check(arguments, json, scenery);
    if (testing->parsed())
        return runTests(arguments, update);
    if (importing->parsed())
        return importWorld(file, map, folder);
    if (creating->parsed())
        return createWorld(folder);
    if (solving->parsed())
        return printVerdict(arguments, seconds, json);
    if (simulating->parsed())
        return printBalance(arguments, runs, json);
    if (mapping->parsed())
        return printMap(arguments, *MAP_FORMATS.find(format));
    return play(arguments, json);
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        Terminal(STDERR_FILENO).write(std::string("fogwalk: error: ") + error.what() + "\n");
        return dynamic_cast<const UsageError*>(&error) ? EXIT_USAGE : EXIT_FAULT;
    }
}
