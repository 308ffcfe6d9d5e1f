#pragma once

#include "core/doom/bsp/Builder.hpp"
#include "core/doom/geom/Splitting.hpp"
#include "core/doom/mapfmt/Level.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace fogwalk::doom {

/// The names and contents of lumps, in order.
using LumpList = std::vector<std::pair<std::string, std::string>>;

/// A map that a test draws. Sectors that share an edge between the same corners are joined there.
class Sketch {
public:
    /// A plain sector from the height 0 to 128.
    static Sector plain() { return {0, 128, "FLOOR", "CEIL"}; }

    /// Adds a sector whose `corners` go clockwise, and gives its index.
    std::uint32_t sector(const Polygon& corners, Sector definition = plain());
    /// Adds an upright one.
    std::uint32_t box(Vec low, Vec high, Sector definition = plain());
    /// Adds walls to `sector`, which lies on their right.
    void outline(const Polygon& corners, std::uint32_t sector);
    /// Adds a linedef by itself, with a side for each sector that is not NONE.
    Linedef& line(Vec from, Vec to, std::uint32_t front, std::uint32_t back = NONE);
    /// The linedef between two points, turned so that it runs from the first to the second.
    Linedef& between(Vec from, Vec to);
    /// Adds a thing.
    void thing(int type, Vec at) { level.things.push_back({at, 0, type}); }

    /// The marker and the lumps of the map without nodes, in that `format`.
    LumpList lumps(const std::string& name = "MAP01", MapFormat format = MapFormat::Doom) const;

    Level level{.name = "MAP01"}; ///< What has been drawn.

private:
    /// The vertex at `point`, which is added if it is new.
    std::uint32_t vertexAt(Vec point);
    /// Adds a side that faces `sector`, unless that is NONE.
    std::uint32_t sideFacing(std::uint32_t sector);

    std::map<std::pair<double, double>, std::uint32_t> vertices_;          ///< By place.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> lines_; ///< By their vertices.
};

/// The bytes of a PWAD with `lumps`.
std::string wadOf(const LumpList& lumps);

/// The content of the lump called `name` in `lumps`. Throws if there is none.
std::string& lumpIn(LumpList& lumps, std::string_view name);

/// One square room of 256 with a player.
Sketch squareRoom();

/// A hall with a slanted pillar and a pool, and a side room.
Sketch pillaredHall();

/// A grid of `side` by `side` crooked cells, some of which are solid.
Sketch crookedCaves(int side, std::uint64_t seed);

/// The tree of `level`.
Tree treeOf(const Level& level, const BuildOptions& options = {}, unsigned threads = 1);

/// The messages of what `verify` finds in `tree`.
std::vector<std::string> faultsOf(const Tree& tree, const Level& level);

} // namespace fogwalk::doom
