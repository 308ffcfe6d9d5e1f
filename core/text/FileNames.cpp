#include "core/text/FileNames.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Numbers.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <array>

namespace fogwalk {
namespace {

/// `name` with `%XX` for each character that needs it, and for the first `escaped` of the others.
std::string withEscapes(std::string_view name, std::size_t escaped) {
    std::string file;
    for (std::size_t plain = 0; !name.empty();) {
        const std::string_view before = name;
        const char32_t c = takeCharacter(name);
        const std::string_view bytes = before.substr(0, before.size() - name.size());
        const bool isPlain =
            c != INVALID_CHARACTER && (c >= 0x80 || isWordCharacter(c) || c == ' ' || c == '-' || c == '_');
        if (isPlain && ++plain > escaped)
            file += bytes;
        else
            for (const char byte : bytes)
                file += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return file;
}

} // namespace

bool isDeviceName(std::string_view stem) {
    constexpr std::array<std::string_view, 4> DEVICES{"con", "prn", "aux", "nul"};
    constexpr std::array<std::string_view, 13> PORTS{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    const std::string_view word = trim(stem);
    const std::string_view start = word.substr(0, 3);
    const std::string kind = isPrintableAscii(start) ? fold(start) : "";
    return word.size() == 3 ? contains(DEVICES, kind)
                            : (kind == "com" || kind == "lpt") && contains(PORTS, word.substr(3));
}

std::string fileNameFor(std::string_view name, const std::function<bool(std::string_view)>& isTaken) {
    for (std::size_t escaped = 0;; ++escaped) {
        std::string file = withEscapes(name, escaped);
        if (escaped >= name.size() || !(isDeviceName(file) || (isTaken && isTaken(file))))
            return file;
    }
}

std::string nameOfFile(std::string_view stem) {
    std::string name;
    for (std::size_t i = 0; i < stem.size(); ++i) {
        const std::optional<unsigned char> byte = stem[i] == '%' && i + 2 < stem.size()
                                                      ? numberSpelt<unsigned char>(stem.substr(i + 1, 2), 16)
                                                      : std::nullopt;
        name += byte ? static_cast<char>(*byte) : stem[i];
        i += byte ? 2 : 0;
    }
    return name;
}

} // namespace fogwalk
