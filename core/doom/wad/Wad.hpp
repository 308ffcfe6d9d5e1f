#pragma once

#include "core/base/EnumNames.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fogwalk::doom {

/// One entry of a WAD's directory.
struct Lump {
    std::string name;         ///< Up to its first NUL, in upper case.
    std::string_view bytes;   ///< Its content, which lives as long as its WAD.
    std::string_view rawName; ///< The name as it is stored; empty for a new lump.
    std::uint32_t offset = 0; ///< Where it starts in the file.
};

/// How a map is stored.
enum class MapFormat : std::uint8_t { Doom, Hexen, Udmf };

/// The formats' names.
inline constexpr EnumNames<MapFormat, 3> MAP_FORMAT_NAMES{{"Doom", "Hexen", "UDMF"}};

/// The lumps of a binary map, in the order in which engines expect them.
inline constexpr std::array<std::string_view, 12> MAP_LUMPS{"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES",
                                                            "SEGS",   "SSECTORS", "NODES",    "SECTORS",
                                                            "REJECT", "BLOCKMAP", "BEHAVIOR", "SCRIPTS"};

/// The lumps of one map.
struct MapLumps {
    std::string name;                 ///< That of its marker, made safe to show.
    MapFormat format;                 ///< As its lumps tell.
    std::size_t marker;               ///< The position of its marker in the directory.
    std::span<const Lump> lumps;      ///< Those after the marker.
    std::vector<const Lump*> glLumps; ///< The GL_ lumps that hold its GL nodes, with their marker.

    /// The last of them with that name; null if there is none.
    const Lump* find(std::string_view lump) const;
    /// The content of that lump; empty if there is none.
    std::string_view bytesOf(std::string_view lump) const;
};

/// An IWAD or a PWAD with a sound directory.
class Wad {
public:
    /// Reads the directory in `bytes`. Throws WadError.
    explicit Wad(std::string bytes);
    Wad(Wad&&) = default;            ///< Its lumps stay where they are.
    Wad& operator=(Wad&&) = default; ///< Takes over the bytes, so that lumps stay valid.
    ~Wad() = default;                ///< Frees the lumps.

    /// Reads the file at `path`. Throws FileError or WadError.
    static Wad open(const std::filesystem::path& path);
    /// Whether `bytes` start as a WAD does.
    static bool isWad(std::string_view bytes) { return bytes.starts_with("IWAD") || bytes.starts_with("PWAD"); }

    std::string_view kind() const { return std::string_view(*bytes_).substr(0, 4); } ///< "IWAD" or "PWAD".
    const std::vector<Lump>& lumps() const { return lumps_; }   ///< The lumps, in the directory's order.
    const std::vector<MapLumps>& maps() const { return maps_; } ///< The maps, in the directory's order.

    /// The last lump called `name`, in any case; null if there is none.
    const Lump* find(std::string_view name) const;
    /// The last map called `name`, in any case. Without a name, it is MAP01 or else the first.
    ///
    /// Throws a WadError that lists the maps.
    const MapLumps& map(std::string_view name = {}) const;

private:
    std::unique_ptr<const std::string> bytes_; ///< The whole file.
    std::vector<Lump> lumps_;                  ///< See `lumps()`.
    std::vector<MapLumps> maps_;               ///< See `maps()`.
};

/// A WAD that is about to be written. It refers to the bytes of its lumps, and does not copy them.
class WadImage {
public:
    /// One of that `kind` with `lumps` in order. Throws WadError if that is too large for the format.
    WadImage(std::string_view kind, std::span<const Lump> lumps);

    /// The parts of the file, in order.
    std::vector<std::string_view> pieces() const;
    /// The whole file.
    std::string bytes() const;

private:
    std::string header_;                  ///< What stands before the lumps.
    std::vector<std::string_view> lumps_; ///< Their contents. Those that lie side by side are one.
    std::string directory_;               ///< What stands after them.
};

} // namespace fogwalk::doom
