#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Matchers.hpp"

#include <nlohmann/json.hpp>

namespace fogwalk {
namespace {

Finished mapOfHouse(const std::string& format, const std::string& glyphs = "unicode") {
    return runProgram(TempFolder(),
                      {{"map", fixturePath("house.yaml").string(), "--format", format, "--glyphs", glyphs}});
}

TEST(MapCommandTest, eachFormat_hasEveryRoom) {
    for (const std::string format : {"ascii", "json", "svg", "dot"})
        EXPECT_THAT(mapOfHouse(format).output, mentions("Hall", "Kitchen", "Study", "Cellar", "Garden", "Jetty"));
    EXPECT_THAT(mapOfHouse("ascii", "words").output, mentions("Cellar, 1 level down. Up leads to Hall."));
    EXPECT_EQ(mapOfHouse("gif").status, 2);
}

TEST(MapCommandTest, json_givesBreadthFirstCellsFromTheCorner) {
    const nlohmann::json rooms = nlohmann::json::parse(mapOfHouse("json").output)["rooms"];
    EXPECT_EQ(rooms["jetty"], nlohmann::json::parse(R"({"x":0,"y":1,"level":0,"name":"Jetty"})"));
    EXPECT_EQ(rooms["cellar"], nlohmann::json::parse(R"({"x":2,"y":1,"level":-1,"name":"Cellar"})"));
}

} // namespace
} // namespace fogwalk
