#include "tests/support/Sketch.hpp"

#include "core/base/ParallelFor.hpp"
#include "core/base/Random.hpp"
#include "core/doom/bsp/Verify.hpp"
#include "core/doom/wad/Bytes.hpp"

#include <fmt/format.h>

namespace fogwalk::doom {
namespace {

void putPoint(std::string& bytes, Vec point) {
    put<2>(bytes, static_cast<int>(point.x), static_cast<int>(point.y));
}

std::string thingBytes(const Level& level, bool isHexen) {
    std::string bytes;
    for (const MapThing& thing : level.things) {
        if (isHexen)
            put<2>(bytes, thing.id);
        putPoint(bytes, thing.at);
        if (isHexen)
            put<2>(bytes, 0, thing.angle, thing.type, thing.present ? 0x7E7 : 0, 0, 0, 0);
        else
            put<2>(bytes, thing.angle, thing.type, thing.present ? 7 : 0);
    }
    return bytes;
}

std::string linedefBytes(const Level& level, bool isHexen) {
    std::string bytes;
    for (const auto& [vertices, sides, flags, special, args, id, lock] : level.linedefs) {
        put<2>(bytes, vertices[0], vertices[1], flags);
        if (isHexen)
            put<1>(bytes, special, args[0], args[1], args[2], args[3], args[4]);
        else
            put<2>(bytes, special, args[0]);
        put<2>(bytes, sides[0], sides[1]);
    }
    return bytes;
}

std::string textmapOf(const Level& level) {
    std::string text = "namespace = \"zdoom\";\n";
    for (const MapThing& thing : level.things)
        text += fmt::format("thing {{ x = {}; y = {}; type = {}; id = {}; skill3 = {}; single = true; }}\n", thing.at.x,
                            thing.at.y, thing.type, thing.id, thing.present);
    for (const Vec vertex : level.vertices)
        text += fmt::format("vertex {{ x = {}; y = {}; }}\n", vertex.x, vertex.y);
    for (const auto& [vertices, sides, flags, special, args, id, lock] : level.linedefs)
        text += fmt::format(
            "linedef {{ v1 = {}; v2 = {}; sidefront = {}; sideback = {}; twosided = {}; special = {}; "
            "arg0 = {}; arg1 = {}; arg2 = {}; arg3 = {}; arg4 = {}; id = {}; locknumber = {}; {} = true; }}\n",
            vertices[0], vertices[1], static_cast<int>(sides[0]), static_cast<int>(sides[1]), sides[1] != NONE, special,
            args[0], args[1], args[2], args[3], args[4], id, lock,
            (flags & Linedef::TRIGGER) != 0 ? "playeruse" : "playercross");
    for (const Sidedef& side : level.sidedefs)
        text += fmt::format("sidedef {{ sector = {}; }}\n", side.sector);
    for (const Sector& sector : level.sectors)
        text += fmt::format("sector {{ heightfloor = {}; heightceiling = {}; texturefloor = \"{}\"; "
                            "textureceiling = \"{}\"; id = {}; }}\n",
                            sector.floor, sector.ceiling, sector.floorFlat, sector.ceilingFlat, sector.tag);
    return text;
}

} // namespace

std::uint32_t Sketch::sector(const Polygon& corners, Sector definition) {
    const auto index = static_cast<std::uint32_t>(level.sectors.size());
    level.sectors.push_back(std::move(definition));
    outline(corners, index);
    return index;
}

std::uint32_t Sketch::box(Vec low, Vec high, Sector definition) {
    return sector(cornersOf({low, high}), std::move(definition));
}

void Sketch::outline(const Polygon& corners, std::uint32_t sector) {
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const Vec to = corners[(corner + 1) % corners.size()];
        const auto shared = lines_.find({vertexAt(to), vertexAt(corners[corner])});
        if (shared == lines_.end()) {
            line(corners[corner], to, sector);
        } else {
            level.linedefs[shared->second].sides[1] = sideFacing(sector);
            level.linedefs[shared->second].flags = Linedef::TWO_SIDED;
        }
    }
}

Linedef& Sketch::line(Vec from, Vec to, std::uint32_t front, std::uint32_t back) {
    const Linedef added{{vertexAt(from), vertexAt(to)},
                        {sideFacing(front), sideFacing(back)},
                        back == NONE ? Linedef::BLOCKS : Linedef::TWO_SIDED};
    lines_[{added.vertices[0], added.vertices[1]}] = level.linedefs.size();
    return level.linedefs.emplace_back(added);
}

Linedef& Sketch::between(Vec from, Vec to) {
    const std::pair forward(vertexAt(from), vertexAt(to));
    Linedef& found =
        level.linedefs[lines_.at(lines_.contains(forward) ? forward : std::pair(forward.second, forward.first))];
    if (found.vertices[0] != forward.first) {
        std::swap(found.vertices[0], found.vertices[1]);
        std::swap(found.sides[0], found.sides[1]);
    }
    return found;
}

LumpList Sketch::lumps(const std::string& name, MapFormat format) const {
    if (format == MapFormat::Udmf)
        return {{name, ""}, {"TEXTMAP", textmapOf(level)}, {"ENDMAP", ""}};
    const bool isHexen = format == MapFormat::Hexen;
    std::string sides;
    for (const Sidedef& side : level.sidedefs) {
        put<2>(sides, 0, 0);
        for (const std::string& texture : {side.upper, side.lower, side.middle})
            putName(sides, texture);
        put<2>(sides, side.sector);
    }
    std::string vertices;
    for (const Vec vertex : level.vertices)
        putPoint(vertices, vertex);
    std::string sectors;
    for (const Sector& sector : level.sectors) {
        put<2>(sectors, sector.floor, sector.ceiling);
        putName(sectors, sector.floorFlat);
        putName(sectors, sector.ceilingFlat);
        put<2>(sectors, sector.light, sector.special, sector.tag);
    }
    LumpList list{{name, ""},
                  {"THINGS", thingBytes(level, isHexen)},
                  {"LINEDEFS", linedefBytes(level, isHexen)},
                  {"SIDEDEFS", sides},
                  {"VERTEXES", vertices},
                  {"SECTORS", sectors}};
    if (isHexen)
        list.emplace_back("BEHAVIOR", "ACS");
    return list;
}

std::uint32_t Sketch::vertexAt(Vec point) {
    const auto [entry, isNew] = vertices_.try_emplace({point.x, point.y}, level.vertices.size());
    if (isNew)
        level.vertices.push_back(point);
    return entry->second;
}

std::uint32_t Sketch::sideFacing(std::uint32_t sector) {
    if (sector == NONE)
        return NONE;
    level.sidedefs.push_back({"-", "-", "-", sector});
    return static_cast<std::uint32_t>(level.sidedefs.size() - 1);
}

std::string wadOf(const LumpList& lumps) {
    return WadImage("PWAD", mapped(lumps, [](const auto& lump) { return Lump{lump.first, lump.second}; })).bytes();
}

std::string& lumpIn(LumpList& lumps, std::string_view name) {
    return lumps
        .at(static_cast<std::size_t>(std::ranges::find(lumps, name, &LumpList::value_type::first) - lumps.begin()))
        .second;
}

Sketch squareRoom() {
    Sketch sketch;
    sketch.box({0, 0}, {256, 256});
    sketch.thing(1, {64, 64});
    return sketch;
}

Sketch pillaredHall() {
    Sketch sketch;
    const std::uint32_t hall =
        sketch.sector({{0, 0}, {0, 384}, {128, 512}, {640, 512}, {640, 320}, {640, 192}, {640, 0}});
    sketch.outline({{160, 128}, {272, 160}, {240, 272}, {128, 240}}, hall);
    sketch.outline({{384, 288}, {544, 352}, {416, 432}}, hall);
    sketch.sector({{384, 288}, {416, 432}, {544, 352}}, {-16, 128, "WATER", "CEIL"});
    sketch.sector({{640, 192}, {640, 320}, {768, 320}, {768, 448}, {960, 448}, {960, 96}, {768, 96}, {768, 192}});
    sketch.thing(1, {64, 64});
    return sketch;
}

Sketch crookedCaves(int side, std::uint64_t seed) {
    const auto corner = [&](int column, int row) {
        Random dice(seed, static_cast<std::uint64_t>(column * 1000 + row));
        return Vec{column * 128.0 + dice.between(-30, 30), row * 128.0 + dice.between(-30, 30)};
    };
    Random dice(seed, 0);
    Sketch sketch;
    for (int x = 0; x < side; ++x)
        for (int y = 0; y < side; ++y)
            if (x + y == 0 || dice.chance(75))
                sketch.sector({corner(x, y), corner(x, y + 1), corner(x + 1, y + 1), corner(x + 1, y)});
    sketch.thing(1, {64, 64});
    return sketch;
}

Tree treeOf(const Level& level, const BuildOptions& options, unsigned threads) {
    Tree tree;
    parallelFor(
        1, [&](std::size_t /*number*/) { tree = buildTree(level, options); }, threads);
    return tree;
}

std::vector<std::string> faultsOf(const Tree& tree, const Level& level) {
    return mapped(verify(tree, level).groups(), &Findings::Group::message);
}

} // namespace fogwalk::doom
