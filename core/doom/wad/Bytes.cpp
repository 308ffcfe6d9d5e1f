#include "core/doom/wad/Bytes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <zlib.h>

namespace fogwalk::doom {

std::string nameFrom(std::string_view raw) {
    std::string name(raw.begin(), std::ranges::find(raw, '\0'));
    for (char& letter : name)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return name;
}

std::string safeName(std::string_view name) {
    std::string safe;
    for (const char letter : name) {
        const bool isLetter = (letter >= 'A' && letter <= 'Z') || (letter >= 'a' && letter <= 'z');
        if (isLetter || (letter >= '0' && letter <= '9') || std::string_view("_-[]").find(letter) != std::string::npos)
            safe += letter;
        else
            safe += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return safe.empty() ? "%00" : safe;
}

std::string inflated(std::string_view packed, std::size_t limit) {
    // The stream does not tell its size, so the room is doubled until it fits.
    for (std::size_t room = std::min(8 * packed.size() + 1024, limit);; room = std::min(2 * room, limit)) {
        std::string bytes(room, '\0');
        auto size = static_cast<uLongf>(room);
        const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                      reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
        bytes.resize(size);
        if (status == Z_OK)
            return bytes;
        if (status != Z_BUF_ERROR)
            throw WadError("its compressed data is damaged or cut short");
        if (room == limit)
            throw WadError(fmt::format("it unpacks to more than the limit of {} MiB", limit >> 20));
    }
}

void ByteReader::failCutShort() {
    throw WadError("it is cut short");
}

void putName(std::string& bytes, std::string_view name) {
    name = name.substr(0, NAME_BYTES);
    bytes.append(name).append(NAME_BYTES - name.size(), '\0');
}

} // namespace fogwalk::doom
