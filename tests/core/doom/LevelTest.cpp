#include "core/doom/mapfmt/Blockmap.hpp"
#include "core/doom/mapfmt/FormatWarnings.hpp"
#include "core/doom/mapfmt/Readers.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Sketch.hpp"

namespace fogwalk::doom {
namespace {

Level levelIn(const LumpList& lumps) {
    return readLevel(Wad(wadOf(lumps)).map());
}

std::string errorReading(const LumpList& lumps) {
    return messageOf<WadError>([&] { levelIn(lumps); });
}

std::vector<std::string> formatWarningsIn(const LumpList& lumps) {
    const Wad wad(wadOf(lumps));
    return mapped(formatWarningsOf(wad.map(), readLevel(wad.map())).groups(), [](const Findings::Group& group) {
        return group.message + (group.indices.empty() ? "" : " " + std::to_string(group.indices.front()));
    });
}

TEST(LevelTest, read_inEachFormat_givesTheSameMap) {
    Sketch sketch = pillaredHall();
    sketch.level.vertices[0] = {-300, -7};
    sketch.level.linedefs[3].special = 12;
    sketch.level.linedefs[3].args[0] = 9;
    for (const MapFormat format : {MapFormat::Doom, MapFormat::Hexen, MapFormat::Udmf}) {
        const Level level = levelIn(sketch.lumps("MAP01", format));
        EXPECT_EQ(level.vertices, sketch.level.vertices);
        EXPECT_EQ(mapped(level.linedefs, &Linedef::sides), mapped(sketch.level.linedefs, &Linedef::sides));
        EXPECT_EQ(std::pair(level.linedefs[3].special, level.linedefs[3].args[0]), std::pair(12, 9));
        EXPECT_EQ(std::pair(level.sectors[1].floor, level.sectors[1].floorFlat), std::pair(-16, std::string("WATER")));
        EXPECT_TRUE(level.things.at(0).present && level.things[0].type == 1 && level.things[0].at == (Vec{64, 64}));
        EXPECT_EQ(level.hexenSpecials, format != MapFormat::Doom);
    }
}

TEST(LevelTest, read_withAPartOfARecord_namesTheLump) {
    for (const char* name : {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS"}) {
        LumpList lumps = squareRoom().lumps();
        lumpIn(lumps, name).pop_back();
        EXPECT_THAT(errorReading(lumps), mentions("MAP01", name, "no whole number"));
        std::erase_if(lumps, [&](const auto& lump) { return lump.first == name; });
        EXPECT_THAT(errorReading(lumps), mentions(name, "is missing"));
    }
}

TEST(LevelTest, read_withABadIndex_namesTheRecord) {
    std::array<Sketch, 3> broken{squareRoom(), squareRoom(), squareRoom()};
    broken[0].level.linedefs[2].vertices[1] = 4;
    broken[1].level.linedefs[1].sides[1] = 40000;
    broken[2].level.sidedefs[3].sector = 1;
    EXPECT_THAT(errorReading(broken[0].lumps()), mentions("LINEDEFS: linedef 2", "vertex 4"));
    EXPECT_THAT(errorReading(broken[1].lumps()), mentions("LINEDEFS: linedef 1", "sidedef 40000"));
    EXPECT_THAT(errorReading(broken[2].lumps()), mentions("SIDEDEFS: sidedef 3", "sector 1"));
    EXPECT_THAT(errorReading(broken[0].lumps("M", MapFormat::Udmf)), mentions("TEXTMAP: linedef 2"));
}

TEST(LevelTest, udmf_readsAllOfItsSyntax) {
    const Level level = readUdmf("NameSpace=\"Doom\";// }\n/* { */Vertex{X=-0x10;y=+1.5e1;comment=\"a \\\" }\";}\n"
                                 "gizmo { x = y; } vertex { x = 010; y = .5; } linedef{v1=0;v2=1;sidefront=0;id=7;}");
    EXPECT_THAT(level.vertices, ElementsAre(Vec{-16, 15}, Vec{8, 0.5}));
    EXPECT_EQ(level.linedefs.at(0).sides[1], NONE);
    EXPECT_EQ(level.linedefs[0].args[0], 7);
    EXPECT_FALSE(level.hexenSpecials);
}

TEST(LevelTest, udmf_withAFault_givesTheLineAndTheCause) {
    for (const auto& [text, cause] :
         {std::pair("vertex { x = 1; }", "in vertex 0, `y` is missing"),
          std::pair("vertex { x = 1 }", "`;` is missing"),
          std::pair("vertex { x = nan; y = 0; }", "`x` must be a number"), std::pair("/* open", "never closed"),
          std::pair("vertex { x = 1e30; y = 0; }", "`x` must be a number"), std::pair("a = \"open", "never closed"),
          std::pair("sector { id = 1;", "cut short"), std::pair("}", "a name is missing")})
        EXPECT_THAT(errorReading({{"M", ""}, {"TEXTMAP", std::string("\n") + text}}),
                    mentions("TEXTMAP, line 2", cause));
}

TEST(LevelTest, formatWarnings_ofEachOddity_areFound) {
    EXPECT_THAT(formatWarningsIn(pillaredHall().lumps("M", MapFormat::Udmf)), IsEmpty());
    Sketch sketch = squareRoom();
    sketch.line({0, 0}, {0, 0}, 0);
    sketch.line({0, 256}, {0, 0}, NONE, 0);
    sketch.line({32, 32}, {64, 32}, 0, 0).special = 62;
    sketch.line({-20000, 9}, {20000, 9}, 0).flags = Linedef::TWO_SIDED;
    LumpList lumps = sketch.lumps();
    lumps[1].first = std::string("THINGS\0x", 8);
    lumps.emplace_back("REJECT", "too long");
    for (const char* finding :
         {"zero length 4", "earlier one 5", "front sidedef missing 5", "self-referencing sector 6", "tag 0 6",
          "back sidedef missing 7", "too long for the original engine 7", "not closed 0", "THINGS: its name",
          "NODES: it is missing", "has 8 bytes, and should have 1"})
        EXPECT_THAT(formatWarningsIn(lumps), Contains(HasSubstr(finding)));
}

TEST(LevelTest, blockmap_listsEachLineInTheSquaresThatItPasses) {
    const Level level = crookedCaves(6, 1).level;
    const std::string bytes = buildBlockmap(level);
    EXPECT_EQ(flawOfBlockmap(bytes, level), "");
    EXPECT_THAT(flawOfBlockmap(bytes, squareRoom().level), mentions("names linedef"));
    const auto word = [&](std::size_t index) { return ByteReader(std::string_view(bytes).substr(2 * index)).u16(); };
    for (std::size_t line = 0; line < level.linedefs.size(); ++line) {
        for (int step = 0; step <= 16; ++step) {
            const Vec block = (level.segmentOf(line).at(step / 16.0) - level.bounds().low) * (1.0 / 128);
            std::size_t entry =
                word(4 + static_cast<std::size_t>(block.y) * word(2) + static_cast<std::size_t>(block.x)) + 1U;
            while (word(entry) != line && word(entry) != 0xFFFF)
                ++entry;
            ASSERT_EQ(word(entry), line);
        }
    }
}

} // namespace
} // namespace fogwalk::doom
