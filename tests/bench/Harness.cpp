#include "tests/bench/Harness.hpp"

#include "core/base/platform/Files.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <fstream>

namespace fogwalk::bench {
namespace {

std::filesystem::path programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

} // namespace

std::filesystem::path scratchFolder() {
    return programFolder().parent_path() / "scratch";
}

std::string program(std::string_view name) {
    return shellWord((programFolder() / name).string());
}

std::string gridWorld(int side) {
    std::string rooms = "id: grid\nstartRoom: r0\nrooms:\n";
    std::string items = "items:\n";
    std::string rules = "rules:\n";
    for (int i = 0; i < side * side; ++i) {
        rooms += fmt::format("  r{0}:\n    name: Room {0}\n    description: Bare walls, a low ceiling and a draught "
                             "from somewhere.\n    items: [i{0}]\n    exits:\n",
                             i);
        for (const auto& [exists, direction, to] :
             {std::tuple(i >= side, "north", i - side), std::tuple(i < side * (side - 1), "south", i + side),
              std::tuple(i % side < side - 1, "east", i + 1), std::tuple(i % side > 0, "west", i - 1)})
            if (exists)
                rooms += fmt::format("      {}: r{}\n", direction, to);
        items += fmt::format("  i{0}: {{name: grey stone, description: Smooth and cold.}}\n", i);
        if (i % 10 == 0)
            rules += fmt::format("  rub{0}: {{when: {{verb: rub, item: i{0}}}, do: {{say: It warms.}}}}\n", i);
    }
    return rooms + items + rules;
}

std::shared_ptr<const World> loaded(std::string_view yaml) {
    const LoadResult result = loadWorldFromText(yaml, "bench.yaml");
    if (!result.world)
        throw std::runtime_error(diagnosticsAsText(result.diagnostics, Severity::Error));
    return result.world;
}

std::string scratchFile(std::string_view name, std::string_view bytes) {
    writeAtomically(scratchFolder() / name, bytes);
    return shellWord((scratchFolder() / name).string());
}

UserFolders emptyUserFolders() {
    std::filesystem::remove_all(scratchFolder() / "fogwalk");
    return {scratchFolder() / "fogwalk", scratchFolder() / "fogwalk"};
}

std::string console() {
    emptyUserFolders();
    return fmt::format("LC_ALL=C.UTF-8 XDG_CONFIG_HOME={0} XDG_DATA_HOME={0} {1}", shellWord(scratchFolder().string()),
                       program("fogwalk"));
}

Cost costOf(const std::string& command) {
    // GNU time starts the command from a small process; a child of this one would inherit its peak.
    const std::string line =
        fmt::format("/usr/bin/time -f %M -o {} sh {}", scratchFile("peak", ""), scratchFile("command.sh", command));
    int status = 0;
    const double seconds = secondsFor([&] { status = std::system(line.c_str()); });
    double kilobytes = 0;
    if (status != 0 || !(std::ifstream(scratchFolder() / "peak") >> kilobytes))
        throw std::runtime_error("this failed: " + command);
    return {seconds, kilobytes * 1024 / 1e6};
}

double secondsFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace fogwalk::bench
