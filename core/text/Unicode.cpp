#include "core/text/Unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <utility>

namespace fogwalk {
namespace {

constexpr char32_t REPLACEMENT_CHARACTER = 0xFFFD;

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

} // namespace

bool isPrintableAscii(std::string_view text) {
    // Eight bytes at a time: one below a space borrows, and one above a tilde carries, into its top bit.
    constexpr std::uint64_t EACH = 0x0101'0101'0101'0101;
    std::uint64_t others = 0;
    for (std::uint64_t bytes = 0; text.size() >= sizeof bytes; text.remove_prefix(sizeof bytes)) {
        std::memcpy(&bytes, text.data(), sizeof bytes);
        others |= (bytes | (bytes - EACH * ' ') | (bytes + EACH)) & EACH * 0x80;
    }
    return others == 0 && std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

char32_t takeCharacter(std::string_view& text) {
    utf8proc_int32_t character = static_cast<unsigned char>(text.front());
    const utf8proc_ssize_t size = character < 0x80 ? 1 : utf8proc_iterate(bytesOf(text), std::ssize(text), &character);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(character) : INVALID_CHARACTER;
}

void appendCharacter(std::string& text, char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
}

bool isValidUtf8(std::string_view text) {
    while (!text.empty())
        if (takeCharacter(text) == INVALID_CHARACTER)
            return false;
    return true;
}

bool isControl(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

bool isWordCharacter(char32_t character) {
    if (character < 0x80)
        return (character >= '0' && character <= '9') || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
    if (character == INVALID_CHARACTER)
        return false;
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

std::string printable(std::string_view text) {
    std::string result;
    std::size_t copied = 0; // What needs no change is copied in runs.
    for (std::size_t at = 0; at < text.size();) {
        if ((text[at] >= ' ' && text[at] <= '~') || text[at] == '\n') {
            ++at;
            continue;
        }
        std::string_view rest = text.substr(at);
        const char32_t character = takeCharacter(rest);
        const std::size_t start = std::exchange(at, text.size() - rest.size());
        if (character == '\t' || character == INVALID_CHARACTER || isControl(character)) {
            result += text.substr(copied, start - copied);
            appendCharacter(result, character == '\t' ? ' ' : REPLACEMENT_CHARACTER);
            copied = at;
        }
    }
    result += text.substr(copied);
    return result;
}

int displayWidth(char32_t character) {
    if (character < 0x7F || character == INVALID_CHARACTER)
        return character < ' ' ? 0 : 1;
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

int displayWidth(std::string_view text) {
    if (isPrintableAscii(text))
        return static_cast<int>(text.size());
    int width = 0;
    while (!text.empty())
        width += displayWidth(takeCharacter(text));
    return width;
}

std::string_view fitting(std::string_view text, int columns) {
    const std::string_view start = text.substr(0, static_cast<std::size_t>(std::max(columns, 0)) + 1);
    if (isPrintableAscii(start))
        return start.substr(0, static_cast<std::size_t>(std::max(columns, 0)));
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t size = text.size() - rest.size();
        columns -= displayWidth(takeCharacter(rest));
        if (columns < 0)
            return text.substr(0, size);
    }
    return text;
}

std::string fold(std::string_view text) {
    std::string result(text);
    if (!isPrintableAscii(text)) {
        constexpr auto OPTIONS = UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK;
        utf8proc_uint8_t* mapped = nullptr;
        const utf8proc_ssize_t size =
            utf8proc_map(bytesOf(text), std::ssize(text), &mapped, static_cast<utf8proc_option_t>(OPTIONS));
        const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
        if (size >= 0)
            result.assign(reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size));
    }
    for (char& c : result)
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    return result;
}

std::string capitalise(std::string_view text) {
    std::string_view rest = text;
    const char32_t first = text.empty() ? INVALID_CHARACTER : takeCharacter(rest);
    if (first == INVALID_CHARACTER)
        return std::string(text);
    std::string result;
    appendCharacter(result, static_cast<char32_t>(utf8proc_totitle(static_cast<utf8proc_int32_t>(first))));
    return result.append(rest);
}

} // namespace fogwalk
