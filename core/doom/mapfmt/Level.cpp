#include "core/doom/mapfmt/Level.hpp"

#include "core/doom/mapfmt/Readers.hpp"
#include "core/doom/wad/WadError.hpp"

#include <fmt/format.h>

namespace fogwalk::doom {
namespace {

void checkIndices(const Level& level) {
    const bool isText = level.format == MapFormat::Udmf;
    const auto demand = [&](std::size_t index, std::size_t count, std::string_view kind, std::string_view lump,
                            std::string_view record, std::size_t position) {
        if (index >= count)
            throw WadError(fmt::format("{}: {} {} names {} {}, but there are only {}", isText ? "TEXTMAP" : lump,
                                       record, position, kind, static_cast<std::int32_t>(index), count));
    };
    for (std::size_t line = 0; line < level.linedefs.size(); ++line) {
        for (const std::uint32_t vertex : level.linedefs[line].vertices)
            demand(vertex, level.vertices.size(), "vertex", "LINEDEFS", "linedef", line);
        for (const std::uint32_t side : level.linedefs[line].sides) {
            if (side == NONE)
                continue;
            demand(side, level.sidedefs.size(), "sidedef", "LINEDEFS", "linedef", line);
            demand(level.sidedefs[side].sector, level.sectors.size(), "sector", "SIDEDEFS", "sidedef", side);
        }
    }
}

} // namespace

std::size_t Level::countSides() const {
    std::size_t count = 0;
    for (std::size_t line = 0; line < linedefs.size(); ++line)
        count += (needsSegs(line, 0) ? 1 : 0) + (needsSegs(line, 1) ? 1 : 0);
    return count;
}

std::size_t Level::countOwnVertices() const {
    std::size_t count = 0;
    for (const Linedef& line : linedefs)
        count = std::max<std::size_t>(count, std::ranges::max(line.vertices) + 1);
    return count;
}

Box Level::bounds() const {
    Box box;
    for (const Linedef& line : linedefs)
        for (const std::uint32_t vertex : line.vertices)
            box.add(vertices[vertex]);
    return box;
}

StringMap<int> textureHeightsIn(const Wad& wad) {
    StringMap<int> heights;
    for (const char* name : {"TEXTURE1", "TEXTURE2"}) {
        const Lump* lump = wad.find(name);
        if (!lump || lump->bytes.empty())
            continue;
        try {
            ByteReader offsets(lump->bytes);
            for (std::uint32_t count = offsets.u32(); count > 0; --count) {
                ByteReader entry(lump->bytes);
                entry.take(offsets.u32());
                std::string texture = entry.name();
                entry.take(6); // Its flags and its width.
                heights.emplace(std::move(texture), entry.i16());
            }
        } catch (const WadError& error) {
            throw WadError(fmt::format("{}: {}", name, error.what()));
        }
    }
    return heights;
}

Level readLevel(const MapLumps& lumps, Textures textures) {
    try {
        Level level =
            lumps.format == MapFormat::Udmf ? readUdmf(lumps.bytesOf("TEXTMAP")) : readBinary(lumps, textures);
        level.name = lumps.name;
        level.format = lumps.format;
        checkIndices(level);
        return level;
    } catch (const WadError& error) {
        throw WadError(fmt::format("{}: {}", lumps.name, error.what()));
    }
}

} // namespace fogwalk::doom
