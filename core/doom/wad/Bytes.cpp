#include "core/doom/wad/Bytes.hpp"

#include <fmt/format.h>

#include <algorithm>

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

void ByteReader::failCutShort() {
    throw WadError("it is cut short");
}

void putName(std::string& bytes, std::string_view name) {
    name = name.substr(0, NAME_BYTES);
    bytes.append(name).append(NAME_BYTES - name.size(), '\0');
}

} // namespace fogwalk::doom
