#include "core/doom/bsp/Rebuild.hpp"

#include "core/doom/mapfmt/Blockmap.hpp"
#include "core/doom/mapfmt/FormatWarnings.hpp"
#include "core/doom/mapfmt/Readers.hpp"
#include "core/doom/wad/Bytes.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Sketch.hpp"

#include <numbers>

namespace fogwalk::doom {
namespace {

/// `lumps` with the nodes of their usual map built.
LumpList rebuilt(const LumpList& lumps, const BuildOptions& options = {}) {
    const Wad wad(wadOf(lumps));
    const Level level = readLevel(wad.map());
    const Wad result(rebuiltWad(wad, std::array{rebuiltMap(wad.map(), level, treeOf(level, options))}).bytes());
    return mapped(result.lumps(), [](const Lump& lump) { return std::pair(lump.name, std::string(lump.bytes)); });
}

/// The format of the nodes in `lumps`, followed by any faults that they have.
std::vector<std::string> storedIn(const LumpList& lumps) {
    const Wad wad(wadOf(lumps));
    const Level level = readLevel(wad.map());
    const StoredNodes nodes = readNodes(wad.map(), level);
    std::vector<std::string> result{nodes.format};
    append(result, nodes.tree ? faultsOf(*nodes.tree, level) : std::vector<std::string>());
    return result;
}

TEST(RebuildTest, unbuiltMap_getsAllTenLumpsInOrderAndNoDeparture) {
    for (const MapFormat format : {MapFormat::Doom, MapFormat::Hexen}) {
        const LumpList lumps = rebuilt(pillaredHall().lumps("MAP01", format));
        EXPECT_THAT(lumps, SizeIs(format == MapFormat::Hexen ? 12 : 11));
        EXPECT_THAT(storedIn(lumps), ElementsAre("vanilla"));
        const Wad wad(wadOf(lumps));
        EXPECT_THAT(formatWarningsOf(wad.map(), readLevel(wad.map())).groups(), IsEmpty());
        EXPECT_TRUE(rebuilt(lumps) == lumps) << "split points must not pile up";
    }
}

TEST(RebuildTest, otherLumps_stayByteForByteWhileStaleNodesGo) {
    LumpList lumps{{"BEFORE", "one"}};
    append(lumps, pillaredHall().lumps());
    const std::string blockmap = buildBlockmap(pillaredHall().level) + "mine";
    append(lumps,
           LumpList{{"NODES", "junk"}, {"SEGS", "junk"}, {"REJECT", "my"}, {"BLOCKMAP", blockmap}, {"AFTER", "two"}});
    append(lumps, squareRoom().lumps("MAP02", MapFormat::Udmf));
    const LumpList result = rebuilt(lumps);
    for (const auto& lump : lumps)
        EXPECT_EQ(contains(result, lump), lump.second != "junk" && lump.first != "VERTEXES") << lump.first;
    EXPECT_THAT(storedIn(result), ElementsAre("vanilla"));
}

TEST(RebuildTest, tables_thatDoNotFitTheMap_areReplaced) {
    const LumpList fresh = rebuilt(pillaredHall().lumps());
    for (const char* reject : {"", "x", "xyz"}) {
        LumpList lumps = pillaredHall().lumps();
        append(lumps, LumpList{{"REJECT", reject}, {"BLOCKMAP", buildBlockmap(squareRoom().level)}});
        EXPECT_TRUE(rebuilt(lumps) == fresh) << reject;
    }
}

TEST(RebuildTest, glNodes_ofTheRebuiltMapWhereverTheyStand_areDropped) {
    const auto gl = [](const std::string& marker, const std::string& content, const std::string& level = "") {
        return LumpList{{marker, level.empty() ? content : "LEVEL=" + level + "\n" + content},
                        {"GL_VERT", content},
                        {"GL_SEGS", content},
                        {"GL_SSECT", content},
                        {"GL_NODES", content},
                        {"GL_PVS", content}};
    };
    const auto map = [](const std::string& name) { return squareRoom().lumps(name); };
    const LumpList other{{"GL_LOGO", "kept"}};
    for (const std::vector<LumpList>& parts : std::vector<std::vector<LumpList>>{
             {map("MAP01"), gl("GL_MAP01", "stale"), other, map("MAP02"), gl("GL_MAP02", "kept")},
             {map("MAP01"), map("MAP02"), gl("GL_MAP01", "stale"), gl("GL_MAP02", "kept")},
             {map("MAP01"), gl("GL_MAP01", "kept"), map("MAP01"), gl("GL_MAP01", "stale")},
             {map("LONGNAME"), other, gl("GL_LEVEL", "kept", "ELSEWHERE"), gl("GL_LEVEL", "stale", "LONGNAME")},
             {map("LONGNAME"), gl("GL_LONGN", "stale"), map("LONGN"), gl("GL_LONGN", "kept")}}) {
        LumpList lumps;
        for (const LumpList& part : parts)
            append(lumps, part);
        const auto count = [](const LumpList& list, std::string_view content) {
            return std::ranges::count_if(list, [&](const auto& lump) { return lump.second.ends_with(content); });
        };
        EXPECT_EQ(count(rebuilt(lumps), "stale"), 0);
        EXPECT_EQ(count(rebuilt(lumps), "kept"), count(lumps, "kept"));
    }
}

TEST(RebuildTest, treeThatFailsVerify_isRefusedOrBuiltAgainWithLessTolerance) {
    const Wad wad(wadOf(crookedCaves(9, 1).lumps()));
    const Level level = readLevel(wad.map());
    EXPECT_THAT(messageOf<WadError>([&] { rebuiltMap(wad.map(), level, treeOf(level, {.eps = 9})); }),
                mentions("MAP01", "would not pass -verify"));
    const RebuiltMap again = buildForWriting(wad.map(), level, {.eps = 9}).second;
    EXPECT_THAT(again.notes, Contains(HasSubstr("built with -eps 0.25")));
    EXPECT_TRUE(again.lumps == rebuiltMap(wad.map(), level, treeOf(level)).lumps);
}

TEST(RebuildTest, mapWhoseOwnSectorsAreBroken_isStillWritten) {
    Sketch selfReferencing = squareRoom();
    selfReferencing.level.sectors.push_back(Sketch::plain());
    Sketch mislabelled = selfReferencing;
    Sketch sliver = squareRoom();
    const Polygon inner = cornersOf({{96, 96}, {160, 160}});
    for (std::size_t corner = 0; corner < inner.size(); ++corner)
        selfReferencing.line(inner[corner], inner[(corner + 1) % inner.size()], 1, 1);
    mislabelled.level.sidedefs[2].sector = 1;
    sliver.outline({{20, 20}, {221, 21}, {220, 21}}, 0);
    sliver.sector({{20, 20}, {220, 21}, {221, 21}});
    Sketch overlapping = squareRoom();
    overlapping.box({100, 100}, {400, 400});
    for (const Sketch& sketch : {selfReferencing, mislabelled, sliver, overlapping}) {
        EXPECT_THAT(storedIn(rebuilt(sketch.lumps())), ElementsAre("vanilla"));
        EXPECT_THAT(verify(treeOf(sketch.level), sketch.level, Strictness::Strict).groups(), SizeIs(1));
    }
}

TEST(RebuildTest, seg_hasTheAngleAndOffsetOfItsSide) {
    const Level level = crookedCaves(5, 2).level;
    const Tree tree = treeOf(level);
    const NodeLumps lumps = writeNodes(tree, level);
    ByteReader reader(lumps.segs);
    for (const Tree::Seg& seg : tree.segs) {
        const Line side = level.segmentOf(seg.linedef, seg.side).line();
        reader.take(4);
        const double angle = reader.u16() * std::numbers::pi / 0x8000;
        reader.take(4);
        const Vec start = side.from + Vec{std::cos(angle), std::sin(angle)} * reader.i16();
        EXPECT_LT((start - seg.segment.from).length(), 0.6);
        EXPECT_GT(side.along.unit().dot({std::cos(angle), std::sin(angle)}), 0.99999);
    }
}

TEST(RebuildTest, wallOf40000Units_getsAPartitionThatFits) {
    Sketch sketch;
    sketch.sector({{-20000, -3001}, {-20000, 9000}, {20001, 9000}, {20001, 4000}});
    sketch.sector({{-20000, -3001}, {20001, 4000}, {20001, -9000}, {-20000, -9000}});
    EXPECT_THAT(storedIn(rebuilt(sketch.lumps())), ElementsAre("vanilla"));
}

TEST(RebuildTest, mapPastTheVanillaLimits_getsXnod) {
    LumpList lumps = rebuilt(crookedCaves(96, 1).lumps(), {.candidates = 8});
    EXPECT_THAT(storedIn(lumps), ElementsAre("XNOD"));
    EXPECT_EQ(lumpIn(lumps, "SEGS") + lumpIn(lumps, "SSECTORS"), "");
}

TEST(RebuildTest, vanillaNodeThatSpellsAMagic_isNotWrittenButIsRead) {
    for (const char* magic : {"XNOD", "ZNOD", "XGLN", "ZGL3"}) {
        ByteReader reader(magic);
        const Vec corner = readPoint(reader);
        Sketch sketch;
        sketch.box(corner - Vec{64, 0}, corner + Vec{0, 64});
        sketch.box(corner, corner + Vec{64, 64});
        sketch.between(corner, corner + Vec{0, 64});
        LumpList lumps = rebuilt(sketch.lumps());
        EXPECT_EQ(lumpIn(lumps, "NODES").substr(0, 2), std::string(magic, 2)) << "it must stay on its line";
        EXPECT_THAT(lumpIn(lumps, "NODES"), testing::Not(StartsWith(magic)));
        EXPECT_THAT(storedIn(lumps), ElementsAre("vanilla"));
        lumpIn(lumps, "NODES").replace(0, 4, magic);
        EXPECT_THAT(storedIn(lumps), ElementsAre("vanilla"));
    }
}

TEST(RebuildTest, storedNodes_thatMakeNoTree_areAnErrorWithTheRecord) {
    const auto errorWith = [](std::string_view lump, std::size_t offset, int value) {
        LumpList lumps = rebuilt(pillaredHall().lumps());
        std::string field;
        put<2>(field, value);
        lumpIn(lumps, lump).replace(offset, 2, field);
        return messageOf<WadError>([&] { storedIn(lumps); });
    };
    EXPECT_THAT(errorWith("SEGS", 12, 999), mentions("SEGS: seg 1", "vertex 999"));
    EXPECT_THAT(errorWith("SEGS", 18, 999), mentions("SEGS: seg 1", "linedef 999"));
    EXPECT_THAT(errorWith("SEGS", 20, 2), mentions("SEGS: seg 1", "side 2"));
    EXPECT_THAT(errorWith("SSECTORS", 2, 999), mentions("SSECTORS: subsector 0"));
    EXPECT_THAT(errorWith("NODES", 24, 999), mentions("NODES: node 0", "node 999"));
    EXPECT_THAT(errorWith("NODES", 24, 0), mentions("NODES", "has a place already"));
}

TEST(RebuildTest, udmfMap_getsZnodesInPlaceOfItsOldLumps) {
    LumpList lumps = pillaredHall().lumps("M", MapFormat::Udmf);
    lumps.insert(lumps.end() - 1, {{"BEHAVIOR", "mine"}, {"ZNODES", "old"}, {"BLOCKMAP", "old"}});
    lumps = rebuilt(lumps);
    EXPECT_THAT(mapped(lumps, &LumpList::value_type::first),
                ElementsAre("M", "TEXTMAP", "ZNODES", "BEHAVIOR", "ENDMAP"));
    EXPECT_THAT(lumpIn(lumps, "ZNODES"), StartsWith("XGL3"));
}

TEST(RebuildTest, unfinishedTree_isRefused) {
    EXPECT_THAT(messageOf<WadError>([] { rebuilt(pillaredHall().lumps(), {.maxDepth = 1}); }),
                mentions("stopped early"));
}

} // namespace
} // namespace fogwalk::doom
