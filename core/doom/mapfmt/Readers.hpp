#pragma once

#include "core/doom/mapfmt/Level.hpp"
#include "core/doom/wad/Bytes.hpp"

#include <type_traits>

// The readers of the formats. They throw WadError, and leave the indices unchecked.

namespace fogwalk::doom {

/// Reads a map in the Doom or the Hexen format.
Level readBinary(const MapLumps& lumps, Textures textures);

/// Reads the `text` of a TEXTMAP.
Level readUdmf(std::string_view text);

/// The content of a lump that `lumps` must have, in records of that `size`.
std::string_view recordsIn(const MapLumps& lumps, std::string_view lump, std::size_t size);

/// What `read` makes of each of those records.
template <class Read>
auto readRecords(const MapLumps& lumps, std::string_view lump, std::size_t size, Read read) {
    ByteReader reader(recordsIn(lumps, lump, size));
    std::vector<std::invoke_result_t<Read, ByteReader&>> records;
    records.reserve(reader.left() / size);
    while (reader.left() > 0)
        records.push_back(read(reader));
    return records;
}

/// The next two numbers of 16 bits, as a point.
inline Vec readPoint(ByteReader& reader) {
    return {static_cast<double>(reader.i16()), static_cast<double>(reader.i16())};
}

} // namespace fogwalk::doom
