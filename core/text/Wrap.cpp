#include "core/text/Wrap.hpp"

#include "core/text/Unicode.hpp"

#include <algorithm>

namespace fogwalk {
namespace {

/// Whether a line may start with the wide character at the front of `rest`.
bool breaksBefore(std::string_view rest) {
    constexpr std::u32string_view CLOSING = U"、。，．！？：；」』）】ー";
    if (static_cast<unsigned char>(rest.front()) < 0xE0)
        return false;
    const char32_t next = takeCharacter(rest);
    return displayWidth(next) == 2 && CLOSING.find(next) == std::u32string_view::npos;
}

/// How many bytes of `paragraph` go on its first line.
std::size_t firstLineSize(std::string_view paragraph, int columns) {
    const std::size_t most = fitting(paragraph, std::max(columns, 2)).size();
    if (most == paragraph.size())
        return most;
    const std::size_t indent = paragraph.find_first_not_of(' ');
    for (std::size_t size = most; size > indent; --size)
        if (paragraph[size] == ' ' || breaksBefore(paragraph.substr(size)))
            return size;
    return most;
}

} // namespace

std::vector<std::string_view> wrap(std::string_view text, int columns) {
    std::vector<std::string_view> lines;
    lines.reserve(4);
    for (std::size_t begin = 0; begin <= text.size();) {
        std::string_view paragraph = text.substr(begin, text.find('\n', begin) - begin);
        begin += paragraph.size() + 1;
        do {
            const std::string_view line = paragraph.substr(0, firstLineSize(paragraph, columns));
            lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
            paragraph.remove_prefix(std::min(paragraph.find_first_not_of(' ', line.size()), paragraph.size()));
        } while (!paragraph.empty());
    }
    return lines;
}

} // namespace fogwalk
