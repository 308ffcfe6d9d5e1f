#include "core/doom/bsp/Minisegs.hpp"

#include "core/doom/bsp/NodeLumps.hpp"
#include "tests/support/Property.hpp"
#include "tests/support/Sketch.hpp"

#include <gtest/gtest.h>

namespace fogwalk::doom {
namespace {

/// Throws unless the GL nodes of those caves, as stored and read back, tile the sectors and meet their partners.
void requireClosedLoops(int size, std::uint64_t seed, bool axes) {
    Level level = crookedCaves(size, seed).level;
    level.format = MapFormat::Udmf;
    for (Vec& vertex : level.vertices)
        vertex = vertex * 1.013;
    const std::string bytes = writeXgl3(withMinisegs(treeOf(level, {.eps = 0, .axes = axes}), level), level);
    const std::array<Lump, 1> lumps{{{"ZNODES", bytes}}};
    const Tree tree = readGlNodes({level.name, level.format, 0, lumps}, level).tree.value();
    require(faultsOf(tree, level).empty(), "it has faults");

    std::vector<double> areas(level.sectors.size());
    for (std::size_t face = 0; face < 2 * level.linedefs.size(); ++face)
        if (const Segment side = level.segmentOf(face / 2, face % 2); level.needsSegs(face / 2, face % 2))
            areas[level.sectorAt(face / 2, face % 2)] += side.from.cross(side.to) / 2;
    for (std::size_t leaf = 0; leaf < tree.leaves.size(); ++leaf)
        for (const Tree::Seg& seg : tree.segsOf(leaf))
            areas[tree.sectorOf(leaf, level)] -= seg.segment.from.cross(seg.segment.to) / 2;
    require(std::ranges::all_of(areas, [](double rest) { return std::abs(rest) < 40; }), "a sector is not tiled");

    std::size_t lonely = 0;
    for (std::size_t index = 0; index < tree.segs.size(); ++index)
        if (const Tree::Seg& seg = tree.segs[index]; seg.isMini() || level.needsSegs(seg.linedef, 1 - seg.side))
            lonely += tree.partners[index] == NONE ? 1 : 0;
    require(lonely * 50 <= tree.segs.size(), "more than slivers are without a partner");
}

TEST(MinisegsTest, anyMap_asStoredAndReadBack_hasLoopsThatTileItsSectorsAndMeetTheirPartners) {
    checkProperty(40, 8, [](Draws& dice) {
        const int size = 2 + static_cast<int>(dice.below(7));
        const std::uint64_t seed = dice.below(1000);
        requireClosedLoops(size, seed, dice.oneIn(2));
    });
}

TEST(MinisegsTest, corner_closeToTheEndOfANeighboursSeg_isThatEnd) {
    EXPECT_NO_THROW(requireClosedLoops(4, 24, false));
    EXPECT_NO_THROW(requireClosedLoops(5, 8, false));
}

} // namespace
} // namespace fogwalk::doom
