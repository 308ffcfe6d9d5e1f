#include "core/base/platform/Paths.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Matchers.hpp"

#include <set>

namespace fogwalk {
namespace {

constexpr std::string_view ONE_ROOM_CHART = R"(<trizbort><map><room id="1" name="Hall"/></map></trizbort>)";

/// The `id` line of the world in `folder`.
std::string idLineIn(const std::filesystem::path& folder) {
    const std::string yaml = "\n" + contentOf(folder / "world.yaml");
    const std::size_t start = yaml.find("\nid:") + 1;
    return yaml.substr(start, yaml.find('\n', start) - start);
}

#ifndef _WIN32 // There, the usual folders cannot be moved for a test.
TEST(PathsTest, relativeXdgValues_areIgnored) {
    const TempFolder home;
    const Invocation invocation{{fixturePath("house.yaml").string(), "--new"},
                                {{"XDG_CONFIG_HOME", "here"}, {"XDG_DATA_HOME", "./there"}}};
    runProgram(home, invocation, "set glyphs ascii\n");
    EXPECT_THAT(home.files(), Each(omits("here")));
    EXPECT_TRUE(exists(home / ".config/fogwalk/settings.yaml"));
    EXPECT_TRUE(exists(home / ".local/share/fogwalk/saves/house/autosave.yaml"));
}
#endif

#ifndef _WIN32 // There, no file can have such a name.
TEST(PathsTest, controlCharacters_inAnyArgument_neverReachTheTerminal) {
    const TempFolder home;
    const std::string odd = "a\x1b]0;x\x07\xC2\x9B\rb";
    const std::string house = fixturePath("house.yaml").string();
    home.write(odd + "/full", "");
    home.write("map.trizbort", ONE_ROOM_CHART);
    const std::vector<std::vector<std::string>> calls{{"new", odd},
                                                      {"new", odd + "/full/w"},
                                                      {"new", odd + "/w"},
                                                      {"test", odd + "/w", "--mod", odd + "?"},
                                                      {"test", odd + "/w"},
                                                      {"import", odd + ".wad", "--out", "o"},
                                                      {"import", "map.trizbort", "--out", odd},
                                                      {"check", odd + "/full"},
                                                      {"map", house, "--format", odd},
                                                      {house, "--class", odd},
                                                      {house, "--" + odd}};
    for (const std::vector<std::string>& arguments : calls) {
        const Finished run = runProgram(home, {arguments});
        EXPECT_THAT(run.output + run.errors, AllOf(mentions("a\uFFFD]0;x"), omits("\x1b", "\x07", "\xC2\x9B", "\r")))
            << arguments[0];
    }
}
#endif

TEST(PathsTest, newAndImport_underDifferentNames_giveDifferentIds) {
    const TempFolder home;
    const std::string stem(120, 'x');
    const std::vector<std::string> names{"мир", "世界", "мир 2", "世界 2", "C++", "C#", stem + "a", stem + "b"};
    std::set<std::string> made;
    std::set<std::string> imported;
    for (const std::string& name : names) {
        ASSERT_EQ(runProgram(home, {{"new", name}}).status, 0) << name;
        made.insert(idLineIn(home / pathFrom(name)));
        home.write(pathFrom(name + ".trizbort"), ONE_ROOM_CHART);
        ASSERT_EQ(runProgram(home, {{"import", name + ".trizbort", "--out", "maps/" + name}}).status, 0) << name;
        imported.insert(idLineIn(home / "maps" / pathFrom(name)));
    }
    EXPECT_THAT(made, SizeIs(names.size()));
    EXPECT_THAT(imported, SizeIs(names.size()));
}

} // namespace
} // namespace fogwalk
