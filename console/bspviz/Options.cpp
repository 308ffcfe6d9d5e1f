#include "console/bspviz/Options.hpp"

#include "console/bspviz/Arguments.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/Numbers.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <iostream>
#include <map>
#include <optional>
#include <set>

namespace fogwalk::bspviz {
namespace {

constexpr int EXIT_WRONG_CALL = 2;

/// Adds a flag that takes a decimal number from `least` to `most`.
template <class Number>
void addNumber(CLI::App& app, const std::string& name, std::optional<Number>& target, Number least, Number most,
               const std::string& description) {
    const auto take = [&target, name, least, most](const std::string& text) {
        std::optional<Number> number;
        if constexpr (std::is_integral_v<Number>)
            number = numberSpelt<Number>(text);
        else
            number = realSpelt(text);
        if (!number || *number < least || *number > most)
            throw CLI::ValidationError(name, fmt::format("`{}` is no {}number from {} to {}", text,
                                                         std::is_integral_v<Number> ? "whole " : "", least, most));
        target = number;
    };
    app.add_option_function<std::string>(name, take, description)->type_name("N");
}

/// The flags that shape a tree. Each that is given overrides the default, or what `-best` stands for.
struct TreeFlags {
    bool best = false;
    bool axes = false;
    bool portable = false;
    std::string heuristic;
    std::optional<double> alpha;
    std::optional<double> beta;
    std::optional<double> eps;
    std::optional<std::size_t> leafMax;
    std::optional<std::size_t> maxDepth;
    std::optional<std::size_t> candidates;
    std::optional<std::size_t> lookahead;
    std::optional<std::uint64_t> seed;
    std::optional<unsigned> threads;

    void addTo(CLI::App& app) {
        constexpr std::size_t MANY = 1'000'000'000;
        app.add_flag("--best", best, "Search for the fewest splits");
        app.add_option("--heuristic", heuristic, "How partitions are picked and judged; by default hybrid")
            ->check(CLI::IsMember(std::vector<std::string>(doom::HEURISTICS.all.begin(), doom::HEURISTICS.all.end())));
        addNumber(app, "--alpha", alpha, 0.0, 1e9, "The weight of a split; by default 24");
        addNumber(app, "--beta", beta, 0.0, 1e9, "The weight of imbalance; by default 1");
        addNumber(app, "--eps", eps, 0.0, 64.0, "How near to a partition a point is on it; by default 0.25");
        addNumber<std::size_t>(app, "--leafmax", leafMax, 0, MANY, "Stop at this many segs in a leaf");
        addNumber<std::size_t>(app, "--maxdepth", maxDepth, 0, MANY, "Stop at this depth");
        addNumber<std::size_t>(app, "--cands", candidates, 1, MANY, "How many partitions to sample; by default 32");
        addNumber<std::size_t>(app, "--lookahead", lookahead, 1, 1000,
                               "How many of them to build to the end; by default 1");
        app.add_flag("--axes", axes, "Also try lines that run north or east through a vertex");
        addNumber<std::uint64_t>(app, "--seed", seed, 0, ~std::uint64_t{0}, "Picks the sampled partitions; 0 means 1");
        addNumber(app, "--threads", threads, 0U, 1024U, "How many threads; by default one for each core");
        app.add_flag("--portable", portable, "Leave AVX2 unused");
    }

    doom::BuildOptions resolved() const {
        const doom::BuildOptions usual = best ? doom::BuildOptions::best() : doom::BuildOptions();
        return {.heuristic = doom::HEURISTICS.find(heuristic).value_or(usual.heuristic),
                .alpha = alpha.value_or(usual.alpha),
                .beta = beta.value_or(usual.beta),
                .eps = eps.value_or(usual.eps),
                .candidates = candidates.value_or(usual.candidates),
                .seed = std::max<std::uint64_t>(seed.value_or(1), 1),
                .leafMax = leafMax.value_or(usual.leafMax),
                .maxDepth = maxDepth.value_or(usual.maxDepth),
                .lookahead = lookahead.value_or(usual.lookahead),
                .axes = axes || usual.axes,
                .portable = portable};
    }
};

void addReadingFlags(CLI::App& app, Options& options) {
    CLI::Option* wad = app.add_option("--wad", options.wad, "The IWAD or PWAD")->type_name("PATH");
    app.add_option("IN", options.wad, "The same as --wad")->type_name("PATH")->excludes(wad);
    app.add_option("--map", options.map, "The map; by default MAP01, or else the first")->type_name("NAME");
    app.add_flag("--all", options.all, "Take every map");
    app.add_flag("--list", options.list, "Print the directory and stop");
    app.add_flag("--info", options.info, "Print counts, bounds, the stored tree and departures from the format");
    app.add_option("--extract", options.extract, "Write these lumps as .lmp files")
        ->type_name("L1,L2")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    app.add_option("--out", options.out, "The folder for those; by default this one")->type_name("DIR");
    app.add_flag("--geomtest", options.geomtest, "Probe segment splitting, and print bounding boxes");
    app.add_flag("--verify", options.verify, "Check the stored nodes, REJECT and BLOCKMAP");
    app.add_option("--config", "Take flags from a file")->type_name("FILE");
    app.add_flag("--buildbsp", options.build, "Build the tree, and print its figures");
}

void addTreeOutputs(CLI::App& app, Options& options) {
    app.add_flag("--stats", options.stats, "Print histograms of its splits, depths and leaf areas");
    app.add_option("--dot", options.dot, "Write it as DOT")->type_name("PATH");
    app.add_option("--treepng", options.treePng, "Have Graphviz draw it")->type_name("PATH");
    app.add_option("--overlay", options.overlay, "Draw it over the map, as PNG or SVG")->type_name("PATH");
    app.add_option("--json", options.json, "Write it as JSON")->type_name("PATH");
    CLI::Option* write =
        app.add_option("--write", options.write, "Write a WAD with the new nodes")->type_name("OUT.wad");
    app.add_option("--output,--o", options.write, "Short for --all --buildbsp --write")
        ->type_name("OUT.wad")
        ->excludes(write);
    app.add_flag("--xnod", options.lumps.xnod, "Write XNOD even within the vanilla limits");
    app.add_flag("--blockmap", options.lumps.blockmap, "Write a new BLOCKMAP even if the old one is sound");
}

/// Why `flag` has no effect beside the other `options`; empty if it has one.
std::string whyIdle(std::string_view flag, const Options& options) {
    constexpr std::array OF_THE_TREE{"--best",      "--heuristic", "--alpha", "--beta", "--leafmax", "--maxdepth",
                                     "--lookahead", "--cands",     "--seed",  "--axes", "--portable"};
    const doom::Heuristic heuristic = options.tree.heuristic;
    if (options.list)
        return flag == "--list" || flag == "--wad" || flag == "--config" ? "" : "with --list";
    if (flag == "--map" && options.all)
        return "with --all";
    if (flag == "--out" && options.extract.empty())
        return "without --extract; for a WAD, use -o";
    if ((flag == "--xnod" || flag == "--blockmap") && options.write.empty())
        return "without --write";
    if (!options.build && (contains(OF_THE_TREE, flag) || (flag == "--eps" && !options.geomtest) ||
                           (flag == "--threads" && !options.all)))
        return "without --buildbsp";
    const bool samples = heuristic != doom::Heuristic::All;
    if ((flag == "--cands" && !samples) || (flag == "--seed" && (!samples || heuristic == doom::Heuristic::Stride)))
        return fmt::format("with --heuristic {}", doom::HEURISTICS[heuristic]);
    return "";
}

void checkTreeOutputs(const CLI::App& app, const Options& options) {
    if (options.wad.empty())
        throw CLI::RequiredError("--wad");
    for (const char* output : {"--stats", "--dot", "--treepng", "--overlay", "--json", "--write"})
        if (app.count(output) > 0 && !options.build && !options.list)
            throw CLI::ValidationError(output, "it needs a tree; add -buildbsp");
    if (const std::string name = fold(options.overlay);
        !name.empty() && !name.ends_with(".png") && !name.ends_with(".svg"))
        throw CLI::ValidationError("--overlay", "its name must end in .png or .svg");
}

void checkOutputsDiffer(const Options& options) {
    std::map<std::filesystem::path, std::string> flags;
    for (const auto& [flag, path] :
         {std::pair("-dot", options.dot), std::pair("-treepng", options.treePng),
          std::pair("-overlay", options.overlay), std::pair("-json", options.json), std::pair("-write", options.write)})
        if (const auto [other, isNew] = flags.emplace(pathFrom(path).lexically_normal(), flag); !isNew && !path.empty())
            throw CLI::ValidationError(flag, fmt::format("`{}` is also the file of {}", path, other->second));
}

} // namespace

std::variant<Options, int> parseOptions(const std::vector<std::string>& arguments) {
    CLI::App app("Looks into Doom WADs, and builds their BSP trees. Each flag also works with one dash.", "bspviz");
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "Fogwalk " FOGWALK_VERSION);
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    Arguments typed(app);
    app.failure_message([&](const CLI::App* /*app*/, const CLI::Error& error) {
        return fmt::format("bspviz: error: {}\nSee bspviz -help.\n", printable(typed.asTyped(error.what())));
    });
    Options options;
    TreeFlags tree;
    addReadingFlags(app, options);
    tree.addTo(app);
    addTreeOutputs(app, options);
    try {
        const std::vector<std::string> all = typed.read(arguments);
        app.parse(std::vector<std::string>(all.rbegin(), all.rend()));
        if (app.count("--output") > 0) {
            options.build = true;
            options.all |= options.map.empty();
        }
        checkTreeOutputs(app, options);
        checkOutputsDiffer(options);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? EXIT_SUCCESS : EXIT_WRONG_CALL;
    }
    options.tree = tree.resolved();
    options.threads = tree.threads.value_or(0);
    std::set<std::string> seen;
    for (const std::string& flag : typed.flags()) {
        const bool isRepeated = !seen.insert(flag).second && flag != "--extract" && flag != "--config";
        if (const std::string why = whyIdle(flag, options); isRepeated || !why.empty())
            std::cerr << typed.asTyped(
                fmt::format("bspviz: warning: {} {}\n", flag,
                            isRepeated ? "is given twice, and the last counts" : "has no effect " + why));
    }
    return options;
}

} // namespace fogwalk::bspviz
