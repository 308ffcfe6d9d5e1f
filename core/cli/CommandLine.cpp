#include "core/cli/CommandLine.hpp"

#include "core/model/IdText.hpp"
#include "core/model/World.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace fogwalk {
namespace {

/// The class that `id` names, with or without its pack; none if `id` is empty.
ClassId classCalled(const World& world, std::string_view id) {
    std::vector<std::string_view> known;
    ClassId found = world.classes.find(id);
    for (const ClassId role : world.classes)
        if (localId(known.emplace_back(world.classes[role].id)) == localId(id) && !found)
            found = role;
    if (!found && !id.empty())
        throw UsageError(printable(fmt::format("--class: there is no class `{}`; {}", id,
                                               known.empty() ? "this world has none" : "use " + alternatives(known))));
    return found;
}

/// Accepts any of `names`.
template <class Names>
CLI::IsMember memberOf(const Names& names) {
    return CLI::IsMember(std::vector<std::string>(names.all.begin(), names.all.end()));
}

/// Adds the world and `--mod`.
void addWorldOptions(CLI::App& app, PlayArguments& arguments) {
    app.add_option("WORLD", arguments.world,
                   "A folder, a file or the id of a bundled world; by default the bundled game");
    app.add_option("--mod", arguments.mods, "Load a mod; may be repeated")->type_name("DIR")->allow_extra_args(false);
}

/// Adds `--seed`.
void addSeedOption(CLI::App& app, PlayArguments& arguments) {
    app.add_option("--seed", arguments.seed, "The same seed and input give the same output")
        ->type_name("N")
        ->check([](const std::string& value) { return std::string(parseSeed(value) ? "" : "use a whole number"); });
}

/// Adds the world and the play options.
void addPlayOptions(CLI::App& app, PlayArguments& arguments) {
    const auto oneOf = [](const auto& names) {
        return [&names](const std::string& value) {
            std::string problem = "use one of:";
            for (const std::string_view name : names.all)
                problem.append(" ").append(name);
            return names.find(value) ? std::string() : problem;
        };
    };
    // CLI11 prints a wrong call by itself, and quotes the arguments.
    app.failure_message([](const auto* /*app*/, const auto& error) {
        return printable(error.what()) + "\nRun with --help for more information.\n";
    });
    app.set_version_flag("--version", "Fogwalk " FOGWALK_VERSION);
    addWorldOptions(app, arguments);
    auto* startNew = app.add_flag("--new", arguments.startNew, "Skip the menu and start a game");
    app.add_flag("--continue", arguments.resume, "Skip the menu and resume the autosave")->excludes(startNew);
    app.add_option("--class", arguments.role, "The class of a new character")->type_name("ID");
    app.add_flag("--story", arguments.story, "Story difficulty: an attack wins any fight, and no fight can kill");
    addSeedOption(app, arguments);
    app.add_flag("--watch", arguments.watch, "Load the world again whenever one of its files changes");
    app.add_flag("--debug", arguments.debug, "Add an author's commands; type debug to list them");
    app.add_option("--glyphs", arguments.glyphs, "Glyph mode for this run")
        ->type_name("unicode|ascii|words")
        ->check(oneOf(GLYPH_MODES));
    app.add_option("--color", arguments.color, "When to colour the text")
        ->type_name("auto|always|never")
        ->check(oneOf(COLOR_MODES));
}

/// Reads the command line. If that has been answered already, it gives the exit status.
std::optional<int> parse(CLI::App& app, int argc, char** argv) {
    try {
        app.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? EXIT_SUCCESS : EXIT_USAGE;
    }
}

} // namespace

std::shared_ptr<WorldProvider> PlayArguments::launch() const {
    return std::make_shared<WorldProvider>(world, mods, UserFolders::fromEnvironment());
}

LoadOptions PlayArguments::loadOptions() const {
    return loadOptionsFor(UserFolders::fromEnvironment(), mods);
}

GlyphMode glyphsForLocale() {
    return localeIsUtf8() ? GlyphMode::Unicode : GlyphMode::Ascii;
}

SessionOptions PlayArguments::sessionOptions(std::shared_ptr<WorldProvider> provider) const {
    SessionOptions options{.seed = parseSeed(seed),
                           .glyphs = GLYPH_MODES.find(glyphs),
                           .color = COLOR_MODES.find(color),
                           .defaultGlyphs = glyphsForLocale(),
                           .folders = UserFolders::fromEnvironment(),
                           .character = {classCalled(*provider->result().world, role), story}};
    options.provider = std::move(provider);
    options.debug = debug;
    if (startNew || resume)
        options.start = resume ? SessionOptions::Start::Continue : SessionOptions::Start::NewGame;
    return options;
}

std::optional<int> parseConsoleArguments(int argc, char** argv, ConsoleArguments& arguments) {
    CLI::App app("Fogwalk: a text adventure with a map that draws itself.", "fogwalk");
    app.allow_windows_style_options(false);
    app.require_subcommand(0, 1);
    addPlayOptions(app, arguments);
    CLI::Option* json =
        app.add_flag("--json", arguments.json, "Answer each line of input with one line of JSON; implies --new");
    app.add_flag("--actions", arguments.actions, "Add the commands that are on offer to each line of JSON")
        ->needs(json);

    const auto addSubcommand = [&](const std::string& name, const std::string& description) {
        CLI::App* subcommand = app.add_subcommand(name, description);
        addWorldOptions(*subcommand, arguments);
        subcommand->excludes(app.get_option("WORLD"));
        return subcommand;
    };
    CLI::App* checking = addSubcommand("check", "Report every fault in a world's files");
    checking->add_flag("--json", arguments.json, "Report as JSON");
    checking->add_flag("--scenery", arguments.scenery,
                       "Also list the words in descriptions that the player cannot examine");
    CLI::App* mapping = addSubcommand("map", "Print a world's whole map, without fog");
    std::string format = "ascii";
    mapping->add_option("--format", format, "The kind of output")->check(memberOf(MAP_FORMATS));
    mapping->add_option("--glyphs", arguments.glyphs, "The glyph mode of a text map")->check(memberOf(GLYPH_MODES));

    CLI::App* simulating = addSubcommand("simulate", "Let a bot fight through the dungeons, and report the balance");
    simulating->add_option("--runs", arguments.runs, "How often each class goes down")
        ->check(CLI::Range(1, 10'000'000))
        ->capture_default_str();
    simulating
        ->add_option_function<std::string>(
            "--bot", [&arguments](const std::string& name) { arguments.tactics = TACTICS.find(name).value(); },
            "Who plays: tactician reads the foes' moves, and attacker only attacks and heals")
        ->check(CLI::IsMember(std::vector<std::string>(TACTICS.all.begin(), TACTICS.all.end())))
        ->default_str("tactician");
    simulating->add_flag("--json", arguments.json, "Report as JSON");
    addSeedOption(*simulating, arguments);

    CLI::App* solving = addSubcommand("solve", "Prove that a world can be won, and find its dead ends");
    solving->add_option("--time-limit", arguments.timeLimit, "When to give up")
        ->type_name("SECONDS")
        ->check(CLI::NonNegativeNumber)
        ->capture_default_str();
    solving->add_flag("--json", arguments.json, "Report as JSON");

    CLI::App* testing = addSubcommand("test", "Replay the transcripts in a world's tests folder");
    testing->add_flag("--update", arguments.update, "Rewrite those that differ");

    CLI::App* packing = addSubcommand("pack", "Check a world or a mod, and write it as one file");
    packing->add_option("--out", arguments.file, "The file to write")->type_name("NAME.fogwalk")->required();
    packing
        ->add_option("--world", arguments.modded, "The world to check a mod with; by default the one that it requires")
        ->type_name("WORLD");

    CLI::App* creating = app.add_subcommand("new", "Write a small world to start from");
    creating->add_option("DIR", arguments.folder, "A new or empty folder")->required();
    creating->excludes(app.get_option("WORLD"));

    CLI::App* importing = app.add_subcommand("import", "Make a world of a Trizbort map or a Doom level");
    importing->add_option("FILE", arguments.file, "A .trizbort file, the JSON of trizbort.io, or a WAD")->required();
    importing->add_option("--out", arguments.folder, "A new or empty folder")->type_name("DIR")->required();
    importing->add_option("--map", arguments.map, "The map of a WAD; by default MAP01, or else the first")
        ->type_name("NAME");
    importing->excludes(app.get_option("WORLD"));
    const std::optional<int> status = parse(app, argc, argv);
    arguments.format = MAP_FORMATS.find(format).value_or(MapFormat::Ascii);
    using enum ConsoleArguments::Subcommand;
    for (const auto& [subcommand, which] :
         {std::pair(checking, Check), std::pair(mapping, Map), std::pair(simulating, Simulate),
          std::pair(solving, Solve), std::pair(testing, Test), std::pair(creating, New), std::pair(importing, Import),
          std::pair(packing, Pack)})
        if (subcommand->parsed())
            arguments.subcommand = which;
    return status;
}

std::optional<int> parseWindowArguments(int argc, char** argv, PlayArguments& arguments) {
    CLI::App app("Fogwalk in a window.", "fogwalk-gui");
    app.allow_windows_style_options(false);
    addPlayOptions(app, arguments);
    return parse(app, argc, argv);
}

} // namespace fogwalk
