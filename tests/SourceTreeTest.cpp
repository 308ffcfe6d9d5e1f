#include "core/base/Algorithms.hpp"
#include "core/model/World.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

/// The folders of `core`. Each may include only itself and those before it.
constexpr std::array<std::string_view, 15> LAYERS{"base",   "text",      "yaml",   "model",  "game",
                                                  "loader", "map",       "parser", "save",   "solver",
                                                  "ui",     "authoring", "doom",   "import", "cli"};
/// The same for `core/doom`, which needs nothing else but `base`.
constexpr std::array<std::string_view, 4> DOOM_LAYERS{"wad", "geom", "mapfmt", "bsp"};

/// The text of each source below `folder`, by its path from the root.
std::map<std::string, std::string> sourcesIn(std::string_view folder) {
    std::map<std::string, std::string> sources;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / folder))
        if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp")
            sources[entry.path().lexically_relative(sourceFolder())] = contentOf(entry.path());
    return sources;
}

/// Whether the source at `path` may have the line `#include header`.
bool mayInclude(std::string_view path, std::string_view header) {
    const std::vector<std::string_view> from = split(path, '/');
    if (header.starts_with("<Q"))
        return from[0] == "gui";
    if (contains(std::array{"<histedit.h>", "<termios.h>", "<sys/ioctl.h>", "<iostream>"}, header))
        return from[0] != "core";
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
