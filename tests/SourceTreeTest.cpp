#include "core/base/Algorithms.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/model/World.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

/// The folders of `core`. Each may include only itself and those before it.
constexpr std::array<std::string_view, 17> LAYERS{"base", "text",      "archive", "media",  "yaml", "model",
                                                  "game", "loader",    "map",     "parser", "save", "solver",
                                                  "ui",   "authoring", "doom",    "import", "cli"};
/// The same for `core/doom`, which needs nothing else but `base`.
constexpr std::array<std::string_view, 4> DOOM_LAYERS{"wad", "geom", "mapfmt", "bsp"};

/// The text of each source below `folder`, by its path from the root.
std::map<std::string, std::string> sourcesIn(std::string_view folder) {
    std::map<std::string, std::string> sources;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / folder))
        if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp")
            sources[utf8Of(entry.path().lexically_relative(sourceFolder()))] = contentOf(entry.path());
    return sources;
}

/// Whether `header` is a C header, and not one of a library that every system can have.
bool isSystemHeader(std::string_view header) {
    const auto isOf = [&](std::string_view library) { return header.starts_with(library); };
    return header.ends_with(".h>") &&
           std::ranges::none_of(
               std::array{"<fmt/", "<fast_float/", "<utf8proc", "<cairo", "<SDL", "<sndfile", "<zip", "<zlib"}, isOf);
}

/// Adds the header at `path` to `found`, with all of ours that it includes.
void addIncluded(const std::string& path, std::set<std::string>& found) {
    if (!found.insert(path).second)
        return;
    const std::string text = contentOf(sourceFolder() / path);
    for (const std::string_view line : split(text, '\n'))
        if (line.starts_with("#include \""))
            addIncluded(std::string(split(line, '"')[1]), found);
}

/// Whether the source at `path` may have the line `#include header`.
bool mayInclude(std::string_view path, std::string_view header) {
    const std::vector<std::string_view> from = split(path, '/');
    if (header.starts_with("<Q"))
        return from[0] == "gui";
    if (header.starts_with("<yaml-cpp/"))
        return path.starts_with("core/yaml/") && path.ends_with(".cpp");
    if (header == "<iostream>" || header == "<histedit.h>")
        return from[0] != "core";
    if (isSystemHeader(header))
        return contains(from, "posix") || contains(from, "windows");
    if (header.starts_with('<'))
        return true;
    const std::vector<std::string_view> to = split(header.substr(1), '/');
    if (from[0] != "core" || to[0] != "core")
        return to[0] == from[0] || to[0] == "core";
    if (from[1] == "doom")
        return to[1] == "base" ||
               (to[1] == "doom" && std::ranges::find(DOOM_LAYERS, to[2]) <= std::ranges::find(DOOM_LAYERS, from[2]));
    const auto* own = std::ranges::find(LAYERS, from[1]);
    return own != LAYERS.end() && std::ranges::find(LAYERS, to[1]) <= own;
}

TEST(SourceTreeTest, mayInclude_againstTheLayers_isFalse) {
    EXPECT_TRUE(mayInclude("core/game/Game.cpp", "\"core/model/World.hpp\""));
    EXPECT_FALSE(mayInclude("core/model/World.hpp", "\"core/game/Game.hpp\""));
    EXPECT_FALSE(mayInclude("core/doom/geom/Shapes.hpp", "\"core/doom/bsp/Tree.hpp\""));
    EXPECT_FALSE(mayInclude("core/doom/wad/Wad.cpp", "\"core/text/Strings.hpp\""));
    EXPECT_FALSE(mayInclude("core/unlisted/New.hpp", "\"core/base/Id.hpp\""));
    EXPECT_FALSE(mayInclude("core/ui/Session.cpp", "\"gui/Theme.hpp\""));
    EXPECT_FALSE(mayInclude("core/ui/Session.cpp", "<QWidget>"));
    EXPECT_FALSE(mayInclude("gui/main.cpp", "\"console/Terminal.hpp\""));
    EXPECT_FALSE(mayInclude("console/Terminal.cpp", "<unistd.h>"));
    EXPECT_FALSE(mayInclude("core/save/SaveCodec.cpp", "<yaml-cpp/yaml.h>"));
}

TEST(SourceTreeTest, publicHeaders_includeNothingOfTheEngine) {
    std::set<std::string> found;
    for (const char* header : {"core/loader/WorldLoader.hpp", "core/ui/Session.hpp", "core/ui/TextViews.hpp"})
        addIncluded(header, found);
    EXPECT_THAT(found, testing::IsSupersetOf({"core/ui/GameIO.hpp", "core/ui/Input.hpp", "core/ui/Views.hpp"}));
    EXPECT_THAT(found,
                testing::Each(testing::Not(containsMatch(
                    "/(yaml|parser|solver|session|screens)/|/(World|Condition|Game|GameState|StateView)\\.hpp"))));
}

TEST(SourceTreeTest, sources_turnNoPathIntoTextButThroughTheHelper) {
    for (const std::string_view folder : {"core", "console", "gui"})
        for (const auto& [path, text] : sourcesIn(folder))
            for (const std::string_view call : {".string()", ".generic_string()"})
                EXPECT_EQ(text.find(call), std::string::npos) << path << " needs `utf8Of`";
}

TEST(SourceTreeTest, includes_ofEverySource_followTheLayers) {
    constexpr std::string_view DIRECTIVE = "#include ";
    int checked = 0;
    for (const std::string_view folder : {"core", "console", "gui"})
        for (const auto& [path, text] : sourcesIn(folder))
            for (const std::string_view line : split(text, '\n'))
                if (line.starts_with(DIRECTIVE)) {
                    ++checked;
                    EXPECT_TRUE(mayInclude(path, line.substr(DIRECTIVE.size()))) << path << ": " << line;
                }
    EXPECT_GT(checked, 500);
}

TEST(SourceTreeTest, messageKeys_inTheCode_areExactlyThoseOfTheBasePack) {
    std::set<std::string> used;
    for (const std::string_view folder : {"core", "console", "gui"})
        for (const auto& [path, text] : sourcesIn(folder))
            for (std::size_t end = text.find("\"_msg"); end != std::string::npos; end = text.find("\"_msg", end + 1))
                if (const std::size_t start = text.rfind('"', end - 1) + 1; start < end)
                    used.insert(text.substr(start, end - start));
    std::set<std::string> defined;
    for (const MessageId message : house()->messages)
        defined.insert(house()->messages[message].id);
    EXPECT_THAT(used, testing::ContainerEq(defined));
}

} // namespace
} // namespace fogwalk
