#include "core/doom/wad/Wad.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/platform/Files.hpp"
#include "core/doom/wad/Bytes.hpp"

#include <fmt/format.h>

#include <limits>
#include <map>
#include <utility>

namespace fogwalk::doom {
namespace {

constexpr std::size_t HEADER_BYTES = 12;
constexpr std::size_t ENTRY_BYTES = 16;
constexpr std::size_t LARGEST_WAD = std::numeric_limits<std::int32_t>::max();

std::vector<Lump> readDirectory(std::string_view file) {
    if (!Wad::isWad(file))
        throw WadError("this is no WAD: it starts with neither IWAD nor PWAD");
    if (file.size() < HEADER_BYTES)
        throw WadError(fmt::format("the header is cut short: it has {} of {} bytes", file.size(), HEADER_BYTES));
    ByteReader header(file.substr(4));
    const std::size_t count = header.u32();
    const std::size_t start = header.u32();
    if (start + count * ENTRY_BYTES > file.size())
        throw WadError(fmt::format("the directory of {} lumps at offset {} runs past the end of the file, which has {} "
                                   "bytes and may be cut short",
                                   count, start, file.size()));
    ByteReader directory(file.substr(start));
    std::vector<Lump> lumps(count);
    std::size_t total = 0;
    for (Lump& lump : lumps) {
        lump.offset = directory.u32();
        const std::size_t size = directory.u32();
        lump.name = nameFrom(lump.rawName = directory.take(NAME_BYTES));
        const auto fail = [&](std::string_view cause) {
            return WadError(fmt::format("lump {} ({}) has {} bytes at offset {}, {}", &lump - lumps.data(),
                                        safeName(lump.name), size, lump.offset, cause));
        };
        if (size > 0 && lump.offset + size > file.size())
            throw fail(fmt::format("which is past the end of the file of {} bytes", file.size()));
        // Lumps may share their bytes, but not so often that a small file stands for a huge one.
        total += size;
        if (total > 16 * file.size() + (std::size_t{16} << 20))
            throw fail("which too many other lumps share");
        lump.bytes = size > 0 ? file.substr(lump.offset, size) : std::string_view();
    }
    return lumps;
}

/// The lumps of the map that begins with `rest`, which follows its marker; none if no map does.
std::span<const Lump> mapAtStartOf(std::span<const Lump> rest) {
    if (rest.front().name == "TEXTMAP") {
        const auto end = std::ranges::find_if(
            rest.subspan(1), [](const Lump& lump) { return lump.name == "ENDMAP" || lump.name == "TEXTMAP"; });
        return {rest.begin(), end != rest.end() && end->name == "ENDMAP" ? end + 1 : rest.begin() + 1};
    }
    std::vector<std::string_view> names;
    for (const Lump& lump : rest) {
        if (!contains(MAP_LUMPS, lump.name) || contains(names, lump.name))
            break;
        names.emplace_back(lump.name);
    }
    return rest.first(contains(names, "THINGS") || contains(names, "LINEDEFS") ? names.size() : 0);
}

/// The name of the map that a `marker` of GL nodes is for. That of a map with a long name has the name in it.
std::string mapNamedBy(const Lump& marker) {
    constexpr std::string_view KEY = "LEVEL=";
    const std::size_t key = marker.bytes.find(KEY);
    if (marker.name != "GL_LEVEL" || key == std::string_view::npos)
        return marker.name.substr(3);
    const std::string_view rest = marker.bytes.substr(key + KEY.size());
    return nameFrom(rest.substr(0, rest.find_first_of("\r\n")));
}

/// Gives the GL nodes in `lumps` from `start` to `end`, where no map is, to their maps.
///
/// Engines find them by their marker, so they go to the map of that name in `named`. The map just before `start` gets
/// those that follow it at once and name no other.
void assignGlNodes(std::span<const Lump> lumps, std::size_t start, std::size_t end, MapLumps* before,
                   const std::map<std::string, MapLumps*>& named) {
    constexpr std::array GL_LUMPS{"GL_VERT", "GL_SEGS", "GL_SSECT", "GL_NODES", "GL_PVS"};
    const auto isData = [&](std::size_t at) { return at < end && contains(GL_LUMPS, lumps[at].name); };
    MapLumps* owner = before;
    for (std::size_t at = start; at < end; ++at) {
        if (!isData(at) && lumps[at].name.starts_with("GL_") && isData(at + 1)) {
            const std::string name = mapNamedBy(lumps[at]);
            const bool isCutShort = owner && name == lumps[owner->marker].name.substr(0, NAME_BYTES - 3);
            owner = !isCutShort && named.contains(name) ? named.at(name) : owner;
        } else if (!isData(at)) {
            owner = nullptr;
        }
        if (owner)
            owner->glLumps.push_back(&lumps[at]);
    }
}

/// Finds the GL nodes of `maps`. Of several maps with one name, they belong to the last before them, or else the first.
void findGlNodes(std::span<const Lump> lumps, std::span<MapLumps> maps) {
    std::map<std::string, MapLumps*> named;
    for (MapLumps& map : maps)
        named.try_emplace(lumps[map.marker].name, &map);
    std::size_t start = 0;
    MapLumps* before = nullptr;
    for (MapLumps& map : maps) {
        assignGlNodes(lumps, start, map.marker, before, named);
        start = map.marker + 1 + map.lumps.size();
        before = named[lumps[map.marker].name] = &map;
    }
    assignGlNodes(lumps, start, lumps.size(), before, named);
}

std::vector<MapLumps> findMaps(std::span<const Lump> lumps) {
    std::vector<MapLumps> maps;
    for (std::size_t marker = 0; marker + 1 < lumps.size(); ++marker) {
        MapLumps map{{}, MapFormat::Doom, marker, mapAtStartOf(lumps.subspan(marker + 1))};
        if (map.lumps.empty())
            continue;
        map.name = safeName(lumps[marker].name);
        if (map.lumps.front().name == "TEXTMAP")
            map.format = MapFormat::Udmf;
        else if (map.find("BEHAVIOR"))
            map.format = MapFormat::Hexen;
        marker += maps.emplace_back(std::move(map)).lumps.size();
    }
    findGlNodes(lumps, maps);
    return maps;
}

const Lump* lastCalled(std::span<const Lump> lumps, std::string_view name) {
    const auto found = std::ranges::find(lumps.rbegin(), lumps.rend(), name, &Lump::name);
    return found == lumps.rend() ? nullptr : &*found;
}

} // namespace

const Lump* MapLumps::find(std::string_view lump) const {
    return lastCalled(lumps, lump);
}

std::string_view MapLumps::bytesOf(std::string_view lump) const {
    const Lump* found = find(lump);
    return found ? found->bytes : std::string_view();
}

Wad::Wad(std::string bytes)
    : bytes_(std::make_unique<const std::string>(std::move(bytes))),
      lumps_(readDirectory(*bytes_)),
      maps_(findMaps(lumps_)) {}

Wad Wad::open(const std::filesystem::path& path) {
    return Wad(readFile(path, LARGEST_WAD));
}

const Lump* Wad::find(std::string_view name) const {
    return lastCalled(lumps_, nameFrom(name));
}

const MapLumps& Wad::map(std::string_view name) const {
    if (maps_.empty())
        throw WadError("there is no map in this file");
    const std::string wanted = name.empty() ? "MAP01" : nameFrom(name);
    const auto found = std::ranges::find_if(maps_.rbegin(), maps_.rend(), [&](const MapLumps& each) {
        return each.name == wanted || lumps_[each.marker].name == wanted;
    });
    if (found == maps_.rend() && !name.empty())
        throw WadError(fmt::format("there is no map {}; the maps are {}", safeName(wanted),
                                   fmt::join(mapped(maps_, &MapLumps::name), ", ")));
    return found == maps_.rend() ? maps_.front() : *found;
}

WadImage::WadImage(std::string_view kind, std::span<const Lump> lumps) : header_(kind) {
    std::size_t end = HEADER_BYTES;
    for (const Lump& lump : lumps) {
        put<4>(directory_, end, lump.bytes.size());
        putName(directory_, lump.rawName.empty() ? lump.name : lump.rawName);
        end += lump.bytes.size();
        if (!lumps_.empty() && lumps_.back().end() == lump.bytes.begin())
            lumps_.back() = {lumps_.back().begin(), lump.bytes.end()};
        else if (!lump.bytes.empty())
            lumps_.push_back(lump.bytes);
    }
    if (end + directory_.size() > LARGEST_WAD)
        throw WadError("the new file would be larger than the 2 GiB that a WAD can hold");
    put<4>(header_, lumps.size(), end);
}

std::vector<std::string_view> WadImage::pieces() const {
    std::vector<std::string_view> all{header_};
    append(all, lumps_);
    all.push_back(directory_);
    return all;
}

std::string WadImage::bytes() const {
    return fmt::to_string(fmt::join(pieces(), ""));
}

} // namespace fogwalk::doom
