#include "core/yaml/Cleaning.hpp"

#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace fogwalk::yaml {
namespace {

constexpr char32_t BYTE_ORDER_MARK = 0xFEFF;
constexpr char32_t NO_BREAK_SPACE = 0xA0;
constexpr char32_t UNREADABLE = 0xFFFD;

/// Copies text character by character, mending what editors leave in it.
class Cleaner {
public:
    CleanText clean(std::string_view bytes) && {
        result_.text.reserve(bytes.size());
        while (!bytes.empty()) {
            const auto ordinary = static_cast<std::size_t>(
                std::ranges::find_if(bytes, [](char c) { return c < ' ' || c > '~'; }) - bytes.begin());
            result_.text.append(bytes.substr(0, ordinary));
            bytes.remove_prefix(ordinary);
            if (bytes.starts_with("\r\n"))
                bytes.remove_prefix(1);
            if (!bytes.empty())
                put(takeCharacter(bytes));
        }
        endLine();
        return std::move(result_);
    }

private:
    void put(char32_t character) {
        if (character == '\n' || character == '\r') {
            endLine();
            result_.text += '\n';
            lineStart_ = result_.text.size();
            blankUpTo_ = lineStart_;
        } else if ((character == NO_BREAK_SPACE && separates()) || character == 0x2028 || character == 0x2029) {
            result_.text += ' ';
        } else if (character == INVALID_CHARACTER) {
            putUnreadable(result_.invalidByte);
        } else if ((character != '\t' && isControl(character)) || character == 0xFFFE || character == 0xFFFF) {
            putUnreadable(result_.control);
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

    /// Adds U+FFFD, and notes its place in `first` unless that has one.
    void putUnreadable(std::optional<std::size_t>& first) {
        first = first.value_or(result_.text.size());
        appendCharacter(result_.text, UNREADABLE);
    }

    CleanText result_;          ///< The text that has been cleaned so far.
    std::size_t lineStart_ = 0; ///< The offset of the line that is being copied.
    std::size_t blankUpTo_ = 0; ///< How far that line is known to be blank.
};

} // namespace

CleanText cleanText(std::string_view bytes) {
    if (bytes.ends_with('\x1A')) // The end-of-file mark of DOS.
        bytes.remove_suffix(1);
    return Cleaner().clean(bytes);
}

} // namespace fogwalk::yaml
