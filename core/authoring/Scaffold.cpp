#include "core/authoring/Scaffold.hpp"

#include "core/authoring/Replay.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/platform/Environment.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/loader/WorldLoader.hpp"
#include "core/loader/packs/PackSet.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/yaml/Limits.hpp"
#include "core/yaml/Value.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

constexpr std::size_t LARGEST_TEMPLATE = std::size_t{1} << 20;
constexpr const char* SCHEMA_FILE = "world.schema.json";

/// `yaml` with `line` in place of each that starts with `start`.
std::string withLine(std::string_view yaml, std::string_view start, std::string_view line) {
    return join(mapped(split(yaml, '\n'),
                       [&](std::string_view each) { return std::string(each.starts_with(start) ? line : each); }),
                "\n");
}

std::string titleFrom(std::string name) {
    std::ranges::replace_if(
        name, [](char letter) { return letter == '_' || letter == '-' || letter == '\n'; }, ' ');
    return capitalise(trim(printable(name)));
}

} // namespace

void scaffoldWorld(const std::filesystem::path& folder) {
    demandEmptyFolder(folder);
    const std::filesystem::path bundled = bundledWorldsFolder();
    const std::string name = utf8Of(realPath(folder).filename());
    std::string id = distinctId(makeId(name).substr(0, yaml::limits::PACK_ID_BYTES), name);
    // It would share the saves of that world, or hide that pack.
    if (!findPack(bundled, id).empty())
        id = "my_" + id;

    std::string yaml = readFile(bundled / "starter" / "world.yaml", LARGEST_TEMPLATE);
    yaml = withLine(yaml, "# yaml-language-server:", fmt::format("# yaml-language-server: $schema={}", SCHEMA_FILE));
    yaml =
        withLine(withLine(yaml, "id:", "id: " + id), "title:", "title: " + yaml::Value::quoted(titleFrom(name)).line());
    const LoadResult loaded = loadWorldFromText(yaml, "world.yaml");
    if (!loaded.world)
        throw FileError("use", bundled / "starter", loaded.diagnostics.front().message);
    const std::string test = readFile(bundled / "starter" / "tests" / "walkthrough.txt", LARGEST_TEMPLATE);

    writeAtomically(folder / SCHEMA_FILE, readFile(bundled / SCHEMA_FILE, LARGEST_TEMPLATE));
    writeAtomically(folder / "world.yaml", yaml);
    writeAtomically(folder / "tests" / "walkthrough.txt", replay(loaded.world, test).updated);
}

} // namespace fogwalk
