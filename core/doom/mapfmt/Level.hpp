#pragma once

#include "core/base/StringMap.hpp"
#include "core/doom/geom/Shapes.hpp"
#include "core/doom/wad/Wad.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace fogwalk::doom {

/// The index of a sidedef or a sector that is not there.
inline constexpr std::uint32_t NONE = 0xFFFFFFFF;

/// A monster, an item, a start or a marker.
struct MapThing {
    Vec at;              ///< Where it stands.
    int angle = 0;       ///< Where it faces, in degrees from east to north.
    int type = 0;        ///< What it is.
    int id = 0;          ///< What Hexen's specials call it.
    bool present = true; ///< Whether it is there for one player on the middle skill.
};

/// A wall, or the border between two sectors.
struct Linedef {
    static constexpr unsigned BLOCKS = 1;       ///< The flag that bars everyone.
    static constexpr unsigned TWO_SIDED = 4;    ///< The flag that says that it has a back.
    static constexpr unsigned SECRET = 32;      ///< The flag that makes it look like a wall on the automap.
    static constexpr unsigned REPEATS = 0x200;  ///< Hexen's flag for a special that works again.
    static constexpr unsigned TRIGGER = 0x1C00; ///< Hexen's bits for what sets the special off.

    std::array<std::uint32_t, 2> vertices{};        ///< Its start and its end.
    std::array<std::uint32_t, 2> sides{NONE, NONE}; ///< Its front and its back.
    unsigned flags = 0;                             ///< As the binary formats have them.
    int special = 0;                                ///< What it does.
    std::array<int, 5> args{};                      ///< For that. Doom's tag is the first.
    int id = 0;                                     ///< What UDMF's specials call it.
    int lock = 0;                                   ///< UDMF's number of the lock on its special.
};

/// One face of a linedef.
struct Sidedef {
    std::string upper;           ///< The texture above an opening.
    std::string lower;           ///< The texture below an opening.
    std::string middle;          ///< The texture of a wall, or within an opening.
    std::uint32_t sector = NONE; ///< What it faces.
};

/// An area with one floor and one ceiling.
struct Sector {
    int floor = 0;           ///< The height of its floor.
    int ceiling = 0;         ///< The height of its ceiling.
    std::string floorFlat;   ///< The texture of its floor.
    std::string ceilingFlat; ///< The texture of its ceiling.
    int light = 160;         ///< From 0 to 255.
    int special = 0;         ///< What it does.
    int tag = 0;             ///< What specials call it.
};

/// A map in any of the formats. Every index that a linedef leads to is valid.
struct Level {
    std::string name;                   ///< That of its marker.
    MapFormat format = MapFormat::Doom; ///< How it was stored.
    bool hexenSpecials = false;         ///< Whether its specials are Hexen's and not Doom's.
    std::vector<MapThing> things;       ///< The things, numbered as in the WAD.
    std::vector<Vec> vertices;          ///< In order, with any that a node builder has added.
    std::vector<Linedef> linedefs;      ///< The linedefs, numbered as in the WAD.
    std::vector<Sidedef> sidedefs;      ///< The sidedefs, numbered as in the WAD.
    std::vector<Sector> sectors;        ///< The sectors, numbered as in the WAD.
    StringMap<int> textureHeights;      ///< By name; empty unless they have been asked of its WAD.

    /// Where a linedef runs, as seen from its front (0) or its back (1), which is then on the right.
    Segment segmentOf(std::size_t linedef, std::size_t side = 0) const {
        return {vertices[linedefs[linedef].vertices[side]], vertices[linedefs[linedef].vertices[1 - side]]};
    }
    /// The sector on that side of a linedef, or NONE.
    std::uint32_t sectorAt(std::size_t linedef, std::size_t side) const {
        const std::uint32_t sidedef = linedefs[linedef].sides[side];
        return sidedef == NONE ? NONE : sidedefs[sidedef].sector;
    }
    /// Whether that side of a linedef is there and has a length, and so needs segs.
    bool needsSegs(std::size_t linedef, std::size_t side) const {
        const Segment segment = segmentOf(linedef);
        return linedefs[linedef].sides[side] != NONE && segment.from != segment.to;
    }
    /// How many sides need segs.
    std::size_t countSides() const;
    /// How many vertices there are up to the last that a linedef uses.
    std::size_t countOwnVertices() const;
    /// The box around all linedefs.
    Box bounds() const;
};

/// The heights of the textures that `wad` defines, by name. Throws WadError.
StringMap<int> textureHeightsIn(const Wad& wad);

/// Whether the textures of a map's sidedefs are wanted. They are much of the work of reading it.
enum class Textures : std::uint8_t { Wanted, Unwanted };

/// The map in `lumps`. Throws WadError.
Level readLevel(const MapLumps& lumps, Textures textures = Textures::Wanted);

} // namespace fogwalk::doom
