#include "core/yaml/Decoding.hpp"

#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace fogwalk {
namespace {

using namespace std::string_view_literals;

constexpr char32_t BYTE_ORDER_MARK = 0xFEFF;
constexpr char32_t NO_BREAK_SPACE = 0xA0;
constexpr char32_t UNREADABLE = 0xFFFD;

/// The shape of UTF-16 or UTF-32.
struct WideEncoding {
    std::size_t unitSize;
    bool bigEndian;
};

/// Without a mark, the zero bytes of the first character give the encoding away, as YAML files start in ASCII.
std::optional<WideEncoding> detectWide(std::string_view bytes) {
    if (bytes.size() >= 4 && bytes.starts_with("\0\0"sv) && bytes[3] != 0)
        return WideEncoding{4, true};
    if (bytes.size() >= 4 && bytes[0] != 0 && bytes.substr(2, 2) == "\0\0"sv)
        return WideEncoding{4, false};
    if (bytes.starts_with("\xFE\xFF") || (bytes.size() >= 2 && bytes[0] == 0 && bytes[1] != 0))
        return WideEncoding{2, true};
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0))
        return WideEncoding{2, false};
    return std::nullopt;
}

std::string fromWide(std::string_view bytes, WideEncoding encoding) {
    const auto unitAt = [&](std::size_t offset) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < encoding.unitSize && offset + encoding.unitSize <= bytes.size(); ++i)
            unit = unit << 8 |
                   static_cast<unsigned char>(bytes[offset + (encoding.bigEndian ? i : encoding.unitSize - 1 - i)]);
        return unit;
    };
    std::string text;
    for (std::size_t offset = 0; offset + encoding.unitSize <= bytes.size(); offset += encoding.unitSize) {
        char32_t character = unitAt(offset);
        if (const char32_t low = unitAt(offset + encoding.unitSize); character >> 10 == 0x36 && low >> 10 == 0x37) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
            offset += encoding.unitSize;
        }
        appendCharacter(text, character >> 11 == 0x1B || character > 0x10FFFF ? UNREADABLE : character);
    }
    return text;
}

char32_t fromWindows1252(unsigned char byte) {
    constexpr std::u32string_view FROM_0X80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte >= 0x80 && byte < 0xA0 ? FROM_0X80[byte - 0x80U] : byte;
}

/// Copies text character by character, mending what editors leave in it.
class Cleaner {
public:
    DecodedText clean(std::string_view bytes) && {
        result_.text.reserve(bytes.size());
        while (!bytes.empty()) {
            const auto ordinary = static_cast<std::size_t>(
                std::ranges::find_if(bytes, [](char c) { return c < ' ' || c > '~'; }) - bytes.begin());
            result_.text.append(bytes.substr(0, ordinary));
            bytes.remove_prefix(ordinary);
            if (bytes.starts_with("\r\n"))
                bytes.remove_prefix(1);
            if (!bytes.empty())
                put(next(bytes));
        }
        endLine();
        return std::move(result_);
    }

private:
    char32_t next(std::string_view& bytes) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        const char32_t character = takeCharacter(bytes);
        if (character != INVALID_CHARACTER)
            return character;
        remarkOnce(sawWindows1252_, "the file is not UTF-8, so it was read as Windows-1252; save it as UTF-8");
        return fromWindows1252(byte);
    }

    void put(char32_t character) {
        if (character == '\n' || character == '\r') {
            endLine();
            result_.text += '\n';
            lineStart_ = result_.text.size();
            blankUpTo_ = lineStart_;
        } else if ((character == NO_BREAK_SPACE && separates()) || character == 0x2028 || character == 0x2029) {
            result_.text += ' ';
        } else if ((character != '\t' && isControl(character)) || character == 0xFFFE || character == 0xFFFF) {
            remarkOnce(sawControl_, "the file holds a control character, which is shown as U+FFFD; delete it");
            appendCharacter(result_.text, UNREADABLE);
        } else if (character != BYTE_ORDER_MARK) {
            appendCharacter(result_.text, character);
        }
    }

    /// Whether a space at this point would be YAML's rather than the prose's.
    bool separates() { return onlyIndented() || result_.text.ends_with(':') || result_.text.ends_with(" -"); }

    bool onlyIndented() {
        blankUpTo_ = std::min(result_.text.find_first_not_of(" \t", blankUpTo_), result_.text.size());
        return blankUpTo_ == result_.text.size();
    }

    /// Tabs mean nothing on a line that is blank or only a comment, and neither does a Markdown fence.
    void endLine() {
        if (std::string_view(result_.text).substr(lineStart_).starts_with("```"))
            result_.text[lineStart_] = '#';
        if (onlyIndented() || result_.text[blankUpTo_] == '#')
            for (std::size_t i = lineStart_; i < blankUpTo_; ++i)
                result_.text[i] = ' ';
    }

    void remarkOnce(bool& made, std::string_view message) {
        if (!std::exchange(made, true))
            result_.remarks.push_back({result_.text.size(), std::string(message)});
    }

    DecodedText result_;
    std::size_t lineStart_ = 0;
    std::size_t blankUpTo_ = 0;
    bool sawWindows1252_ = false;
    bool sawControl_ = false;
};

} // namespace

DecodedText decodeText(std::string_view bytes) {
    std::string narrowed;
    if (const auto wide = detectWide(bytes)) {
        narrowed = fromWide(bytes, *wide);
        bytes = narrowed;
    }
    if (bytes.ends_with('\x1A')) // The end-of-file mark of DOS.
        bytes.remove_suffix(1);
    return Cleaner().clean(bytes);
}

} // namespace fogwalk
