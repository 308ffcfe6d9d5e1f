#include "core/doom/mapfmt/Readers.hpp"

#include <fmt/format.h>

namespace fogwalk::doom {
namespace {

constexpr unsigned MIDDLE_SKILL = 2;
constexpr unsigned DOOM_MULTIPLAYER_ONLY = 16;
constexpr unsigned HEXEN_SINGLE_PLAYER = 256;

MapThing readDoomThing(ByteReader& reader) {
    return {.at = readPoint(reader),
            .angle = reader.i16(),
            .type = reader.u16(),
            .present = (reader.u16() & (MIDDLE_SKILL | DOOM_MULTIPLAYER_ONLY)) == MIDDLE_SKILL};
}

MapThing readHexenThing(ByteReader& reader) {
    MapThing thing;
    thing.id = reader.u16();
    thing.at = readPoint(reader);
    reader.take(2); // Its height.
    thing.angle = reader.i16();
    thing.type = reader.u16();
    thing.present = (~reader.u16() & (MIDDLE_SKILL | HEXEN_SINGLE_PLAYER)) == 0;
    reader.take(6); // Its special.
    return thing;
}

template <bool IsHexen>
Linedef readLinedef(ByteReader& reader) {
    Linedef line{.vertices = {reader.u16(), reader.u16()}, .flags = reader.u16()};
    if constexpr (IsHexen) {
        line.special = reader.u8();
        for (int& argument : line.args)
            argument = reader.u8();
    } else {
        line.special = reader.u16();
        line.args[0] = reader.u16();
    }
    for (std::uint32_t& side : line.sides)
        if (const std::uint16_t index = reader.u16(); index != 0xFFFF)
            side = index;
    return line;
}

Sidedef readSidedef(ByteReader& reader) {
    reader.take(4); // The offsets of its textures.
    return {reader.name(), reader.name(), reader.name(), reader.u16()};
}

Sidedef readBareSidedef(ByteReader& reader) {
    reader.take(4 + 3 * NAME_BYTES);
    return {.sector = reader.u16()};
}

Sector readSector(ByteReader& reader) {
    return {reader.i16(), reader.i16(), reader.name(), reader.name(), reader.i16(), reader.u16(), reader.u16()};
}

} // namespace

std::string_view recordsIn(const MapLumps& lumps, std::string_view lump, std::size_t size) {
    const Lump* found = lumps.find(lump);
    if (!found)
        throw WadError(fmt::format("{} is missing", lump));
    if (const std::size_t bytes = found->bytes.size(); bytes % size != 0)
        throw WadError(fmt::format("{} (lump {}) has {} bytes, which is no whole number of records of {}: record {} "
                                   "is cut short",
                                   lump, lumps.marker + 1 + static_cast<std::size_t>(found - lumps.lumps.data()), bytes,
                                   size, bytes / size));
    return found->bytes;
}

Level readBinary(const MapLumps& lumps, Textures textures) {
    const bool isHexen = lumps.format == MapFormat::Hexen;
    return {.hexenSpecials = isHexen,
            .things = isHexen ? readRecords(lumps, "THINGS", 20, readHexenThing)
                              : readRecords(lumps, "THINGS", 10, readDoomThing),
            .vertices = readRecords(lumps, "VERTEXES", 4, readPoint),
            .linedefs = isHexen ? readRecords(lumps, "LINEDEFS", 16, readLinedef<true>)
                                : readRecords(lumps, "LINEDEFS", 14, readLinedef<false>),
            .sidedefs =
                readRecords(lumps, "SIDEDEFS", 30, textures == Textures::Wanted ? readSidedef : readBareSidedef),
            .sectors = readRecords(lumps, "SECTORS", 26, readSector)};
}

} // namespace fogwalk::doom
