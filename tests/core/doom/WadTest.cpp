#include "core/base/Algorithms.hpp"
#include "core/doom/wad/Bytes.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Sketch.hpp"

namespace fogwalk::doom {
namespace {

std::string errorOpening(const std::string& bytes) {
    return messageOf<WadError>([&] { const Wad wad(bytes); });
}

/// `bytes` with `value` in the four at `offset`, which counts from the end if it is negative.
std::string patched(std::string bytes, int offset, std::uint32_t value) {
    std::string field;
    put<4>(field, value);
    return bytes.replace(static_cast<std::size_t>(offset < 0 ? std::ssize(bytes) + offset : offset), 4, field);
}

TEST(WadTest, find_foldsCaseCutsAtTheNulAndTakesTheLast) {
    const Wad wad(wadOf({{"demo1", "first"}, {std::string("DEMO1\0xy", 8), "second"}, {"EIGHTLET", "full"}}));
    EXPECT_EQ(wad.find("Demo1")->bytes, "second");
    EXPECT_EQ(wad.find("eightlet")->bytes, "full");
    EXPECT_EQ(wad.find("DEMO"), nullptr);
}

TEST(WadTest, maps_getTheirFormatFromTheirLumpsAndNotTheirNames) {
    LumpList lumps = squareRoom().lumps("E1M1", MapFormat::Hexen);
    append(lumps, squareRoom().lumps("HUB", MapFormat::Udmf));
    lumps.emplace_back("MAP07", "no map");
    append(lumps, squareRoom().lumps("MAP01"));
    const Wad wad(wadOf(lumps));
    EXPECT_THAT(mapped(wad.maps(), &MapLumps::name), ElementsAre("E1M1", "HUB", "MAP01"));
    EXPECT_THAT(mapped(wad.maps(), &MapLumps::format), ElementsAre(MapFormat::Hexen, MapFormat::Udmf, MapFormat::Doom));
    EXPECT_EQ(wad.map().name, "MAP01");
    EXPECT_EQ(wad.map("hub").name, "HUB");
    EXPECT_THAT(messageOf<WadError>([&] { wad.map("MAP07"); }), mentions("no map MAP07", "E1M1, HUB, MAP01"));
    EXPECT_EQ(Wad(wadOf(squareRoom().lumps("E2M3"))).map().name, "E2M3");
}

TEST(WadTest, open_cutAnywhere_isAnError) {
    const std::string whole = wadOf(squareRoom().lumps());
    for (std::size_t size = 0; size < whole.size(); ++size)
        EXPECT_THAT(errorOpening(whole.substr(0, size)), HasSubstr(size < 4 ? "no WAD" : "cut short"));
}

TEST(WadTest, open_withAnEntryOutOfBounds_namesIt) {
    const std::string whole = wadOf(squareRoom().lumps());
    for (const std::uint32_t huge : {0x7FFFFFFFU, 0xFFFFFFFFU}) {
        EXPECT_THAT(errorOpening(patched(whole, 4, huge)), mentions("directory"));
        EXPECT_THAT(errorOpening(patched(whole, 8, huge)), mentions("directory"));
        EXPECT_THAT(errorOpening(patched(whole, -16, huge)), mentions("lump 5 (SECTORS)"));
        EXPECT_THAT(errorOpening(patched(whole, -12, huge)), mentions("lump 5 (SECTORS)"));
    }
    EXPECT_EQ(errorOpening(patched(whole, -6 * 16, 0xFFFFFFFF)), "") << "an empty lump may be anywhere";
}

TEST(WadTest, open_withOneLumpSharedEndlessly_isAnError) {
    std::string bytes = "PWAD";
    put<4>(bytes, 2000, 12);
    for (int lump = 0; lump < 2000; ++lump)
        put<4>(bytes, 0, 32000, 'A', 0);
    EXPECT_THAT(errorOpening(bytes), mentions("share"));
}

TEST(WadTest, safeName_leavesNothingThatSteersAPathOrATerminal) {
    EXPECT_EQ(safeName("../\x1B%A"), "%2E%2E%2F%1B%25A");
    EXPECT_EQ(safeName("VILE[1"), "VILE[1");
    EXPECT_EQ(safeName(""), "%00");
}

} // namespace
} // namespace fogwalk::doom
