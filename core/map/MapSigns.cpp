#include "core/map/MapSigns.hpp"

namespace fogwalk::map {
namespace {

// clang-format off
/// By Terrain.
constexpr std::array<TerrainStyle, TERRAINS.all.size()> TERRAIN_STYLES{{
    {0xc98f5a, 70, {"M-6 5L-6 -1L0 -6L6 -1L6 5ZM-1 5L-1 1L2 1L2 5", "M-7 5L-7 0L-4 -4L5 -4L8 0L8 5ZM-7 0L8 0M3 -4L3 -7", "M-5 -2L-1 -2M2 -2L6 -2M-2 2L3 2"}},
    {0xc7a56a, 55, {"M-7 -2L7 -2M-7 2L7 2M-2 -2L-2 2", "M-7 -2L7 -2M-7 2L7 2M3 -2L3 2", "M-5 0L5 0"}},
    {0x8d94b8, 80, {"M-8 -2Q-6 3 -3 -2Q0 3 3 -2Q6 3 8 -2M-5 2Q-3 7 0 2Q3 7 5 2", "M-7 5L0 -3L7 5M3 0L3 -6L6 -6L6 3", "M-5 -1Q-3 4 0 -1Q3 4 5 -1"}},
    {0xa9b565, 45, {"M-3 3L-4 -1M0 3L0 -3M3 3L4 -1", "M-2 2L-3 -1M1 2L2 -2", "M-4 1L-3.4 1M3 -2L3.6 -2M1 4L1.6 4"}},
    {0x5f9a58, 90, {"M0 8L0 3M-3 3C-10 3 -8 -4 -4 -3C-5 -10 5 -10 4 -3C8 -4 10 3 3 3Z", "M0 8L0 5M-6 5L-2 0L-4 0L0 -8L4 0L2 0L6 5Z", "M0 6L0 2M0 2C-7 2 -5 -6 0 -6C5 -6 7 2 0 2"}},
    {0xa585ab, 75, {"M-4 3L-6 -1M-1 3L-2 -3M2 3L3 -3M5 3L7 0", "M-8 3Q-3 -4 2 3M1 0Q5 -3 8 3", "M-2 3L-3 -1M1 3L2 -2M-3 -3L-3 -3.5M2 -4L2 -4.5"}},
    {0x7fae8c, 85, {"M-7 3L7 3M-4 6L3 6M-3 3L-5 -2M0 3L0 -5M3 3L5 -2", "M-6 2L4 2M-2 5L7 5M-2 2L-3 -3M1 2L2 -2", "M-6 -1L2 -1M-2 2L6 2"}},
    {0xdcb860, 80, {"M-5 -3L-4.5 -3M1 -4L1.5 -4M5 0L5.5 0M-2 1L-1.5 1M2 5L2.5 5M-6 4L-5.5 4", "M-6 1Q-3 -2 0 1Q3 4 6 1", "M-3 -2L-2.5 -2M3 -1L3.5 -1M0 3L0.5 3"}},
    {0x5b9cc4, 85, {"M-8 0Q-5 3 -3 -1Q0 3 3 -1Q5 3 8 0", "M-7 -2Q-4 1 -2 -3Q1 1 3 -2M-2 4Q1 7 3 3Q5 7 8 4", "M-5 0Q-2 3 0 -1Q2 3 5 0"}},
    {0xb09468, 70, {"M-9 5L-1 -6L8 5M-1 -6L0 0L3 5M2 -1L4 3", "M-8 4Q-2 -8 6 4M1 -1L0 3M3 1L2.5 4", "M-6 4L-2 -2L1 2L3 0L7 4"}},
    {0x80858f, 85, {"M-7 0L-2 -6M-5 3L1 -4M-2 5L4 -2", "M-4 -6L3 -3M-6 -2L2 1M-5 3L0 5", "M-4 3L-5 -1L-1 -4L4 -2L5 2L1 4Z"}},
    {0xa39a8a, 70, {"M-7 4L-7 -2L-3 -2L-3 1L1 1L1 4M4 4L7 4L7 1", "M-3 5L-3 -4L0 -2L2 -5L2 5M-6 5L5 5", "M-6 -2L-2 -2M2 -2L6 -2M6 -2L6 2M-4 3L1 3"}},
}};

/// By Landmark.
constexpr std::array<std::string_view, LANDMARKS.all.size()> LANDMARK_OUTLINES{
    "M-6 14L-3.5 -5L3.5 -5L6 14ZM-5.5 -5L5.5 -5M-3 -5L-3 -11L0 -15L3 -11L3 -5ZM-4.4 2L4.4 2M-5.2 8L5.2 8M-7 -9L-13 -11M7 -9L13 -11M-7 -7L-12 -5M7 -7L12 -5",
    "M-12 12L-12 -3L-7.5 -11L-3 -3L-3 12ZM-3 12L-3 -1L9 -1L13 4L13 12ZM-3 4L13 4M-7.5 -11L-7.5 -17M-10 -14.5L-5 -14.5M-9 12L-9 7Q-7.5 4 -6 7L-6 12",
    "M-10 12L-10 -1L0 -11L10 -1L10 12ZM-13 2L0 -11L13 2M-2.5 12L-2.5 4L2.5 4L2.5 12M5 -6L5 -11L8 -11L8 -3",
    "M-8 -6L-9 12L5 12L4 -6ZM4.3 -2Q12 -3 11 3Q10 8 4.8 8M-9 -6Q-10 -12 -5 -10Q-2 -14 1 -10Q6 -12 5 -6ZM-4.5 -2L-5 8M0.5 -2L1 8",
    "M0 -12L0 11M-6 11L6 11M-10 -8L10 -8M-10 -8L-14 2Q-10 7 -6 2ZM10 -8L6 2Q10 7 14 2Z",
    "M-9 4L-9 13L9 13L9 4ZM-7 4L-7 -6M7 4L7 -6M-11 -6L0 -14L11 -6ZM0 -6L0 0M-9 8.5L9 8.5M-3 4L-3 8.5M3 8.5L3 13",
    "M-1.5 14L-1 5M1.5 14L1 5M-6 14L6 14M-5 5C-17 6 -15 -7 -8 -6C-9 -17 9 -17 8 -6C15 -7 17 6 5 5Z",
    "M-6 13L-5 -6L-1 -13L4 -10L6 13ZM-12 13L12 13M1 -5L2 2M-2 3L-1.5 9",
    "M-12 13L-12 -10L-8 -10L-8 -7L-2 -7L-2 -10L2 -10L2 -7L8 -7L8 -10L12 -10L12 13L6 13L6 3Q0 -7 -6 3L-6 13Z",
    "M-15 -2Q0 -10 15 -2L15 8L9 8Q0 -7 -9 8L-15 8ZM-6 11Q-3 13 0 11Q3 13 6 11",
    "M-13 6L13 6L9 12L-9 12ZM0 6L0 -14M2 -12Q12 -4 11 3L2 3ZM-2 -9L-10 3L-2 3Z",
    "M0 -8L0 13M-6 -4L6 -4M-11 4Q-8 13 0 13Q8 13 11 4M-13 8L-11 4L-7 6M13 8L11 4L7 6M0 -8C-4 -8 -4 -14 0 -14C4 -14 4 -8 0 -8",
};

/// By Marker::Kind: a purse, a bust, two busts, a horned face, a pencil and a flag.
constexpr std::array<std::string_view, 6> MARKER_OUTLINES{
    "M-1.5 -2.5L-3 -5.5L3 -5.5L1.5 -2.5C7 1 6 5.5 0 5.5C-6 5.5 -7 1 -1.5 -2.5Z",
    "M0 -0.5C-3.7 -0.5 -3.7 -6 0 -6C3.7 -6 3.7 -0.5 0 -0.5ZM-5 5.5C-5 -1 5 -1 5 5.5Z",
    "M-2.5 -0.5C-5.8 -0.5 -5.8 -5.5 -2.5 -5.5C0.8 -5.5 0.8 -0.5 -2.5 -0.5ZM-6.5 5.5C-6.5 -0.8 1.5 -0.8 1.5 5.5ZM3.8 0.5C1.2 0.5 1.2 -3.5 3.8 -3.5C6.4 -3.5 6.4 0.5 3.8 0.5ZM2.7 5.5Q2.6 3 1.7 1.8C5 0.3 7 2.5 7 5.5Z",
    "M-6 -6L-2 -3L2 -3L6 -6L5 2L0 6L-5 2ZM-3.7 -1L-1 0.5L-3 1.7ZM3.7 -1L3 1.7L1 0.5Z",
    "M-5.5 5.5L-4.5 1.5L2.5 -5.5L5.5 -2.5L-1.5 4.5Z",
    "M-4.5 6L-4.5 -6L6 -2.5L-3 1L-3 6Z",
};
// clang-format on

/// Tints that are told apart easily, for the regions in turn.
constexpr std::array<Rgb, 7> REGION_TINTS{0x6fa3b8, 0xd19a5c, 0x8fb06a, 0xb88aa8, 0xd3b75c, 0x7f92c4, 0xc4806e};
constexpr Rgb PLAIN_TINT = 0xc2b078;

} // namespace

const TerrainStyle& styleOf(Terrain terrain) {
    return TERRAIN_STYLES[static_cast<std::size_t>(terrain)];
}

Rgb tintOf(const RoomCell& room) {
    const Rgb ofRegion = room.region ? REGION_TINTS[room.region.index() % REGION_TINTS.size()] : PLAIN_TINT;
    if (!room.terrain)
        return room.region || room.cell.level >= 0 ? ofRegion : styleOf(Terrain::Cave).tint;
    // Three parts of the terrain's to one of the region's, channel by channel.
    constexpr Rgb QUARTERS = 0xfcfcfc;
    return ((styleOf(*room.terrain).tint & QUARTERS) >> 2) * 3 + ((ofRegion & QUARTERS) >> 2);
}

Terrain drawnTerrainOf(const RoomCell& room) {
    return room.terrain.value_or(room.cell.level < 0 ? Terrain::Cave : Terrain::Field);
}

std::string_view outlineOf(Landmark landmark) {
    return LANDMARK_OUTLINES[static_cast<std::size_t>(landmark)];
}

std::string_view outlineOf(Marker::Kind kind) {
    return MARKER_OUTLINES[static_cast<std::size_t>(kind)];
}

} // namespace fogwalk::map
