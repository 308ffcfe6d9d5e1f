#include "console/KeyDecoder.hpp"

#include "core/text/Unicode.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace fogwalk {
namespace {

constexpr char ESCAPE = '\033';

/// A key as terminals send it, without ESC, the bracket or O, and the modifiers; and the editor's keys for it.
struct EditingKey {
    std::string_view code;     ///< A final letter, or the number before a tilde.
    std::string_view plain;    ///< What it does by itself.
    std::string_view modified; ///< What it does with Shift, Alt or Ctrl.
};

constexpr std::array<EditingKey, 14> EDITING_KEYS{{
    {"A", "\020", "\020"},                  // Up
    {"B", "\016", "\016"},                  // Down
    {"C", "\006", "\033f"},                 // Right
    {"D", "\002", "\033b"},                 // Left
    {"c", "\033f", "\033f"},                // Ctrl+Right in rxvt
    {"d", "\033b", "\033b"},                // Ctrl+Left in rxvt
    {"H", "\001", "\001"},                  // Home
    {"1", "\001", "\001"},                  // Home in tmux and the Linux console
    {"7", "\001", "\001"},                  // Home in rxvt
    {"F", "\005", "\005"},                  // End
    {"4", "\005", "\005"},                  // End in tmux and the Linux console
    {"8", "\005", "\005"},                  // End in rxvt
    {"3", KeyDecoder::DELETE_KEY, "\033d"}, // Delete
    {"M", "\r", "\r"},                      // Enter on the keypad
}};

/// The editor's keys for a whole control `sequence`; empty if it has none.
std::string_view editorKeysFor(std::string_view sequence) {
    const bool withAlt = sequence[1] == ESCAPE;
    const std::string_view body = sequence.substr(withAlt ? 3 : 2);
    const bool isNumbered = std::string_view("~^$@").find(body.back()) != std::string_view::npos;
    const std::string_view code =
        isNumbered ? body.substr(0, body.find_first_not_of("0123456789")) : body.substr(body.size() - 1);
    const bool isModified = withAlt || body.substr(code.size()) != (isNumbered ? "~" : "");
    const auto* key = std::ranges::find(EDITING_KEYS, code, &EditingKey::code);
    if (key == EDITING_KEYS.end() || body.find_first_of("[<=>?") == 0)
        return "";
    return isModified ? key->modified : key->plain;
}

} // namespace

std::u32string KeyDecoder::feed(char byte) {
    if (static_cast<unsigned char>(byte) < 0x80) {
        character_.clear();
        if (byte == ESCAPE || !sequence_.empty())
            return continueSequence(byte);
        return byte == '\0' ? U"" : std::u32string{static_cast<char32_t>(byte)};
    }
    sequence_.clear();
    if (const bool isFirstByte = (byte & 0x40) != 0; isFirstByte)
        character_.clear();
    std::string_view rest = character_ += byte;
    const char32_t decoded = takeCharacter(rest);
    return decoded == INVALID_CHARACTER || !rest.empty() ? U"" : std::u32string{decoded};
}

std::u32string KeyDecoder::continueSequence(char byte) {
    const bool hasIntroducer = !sequence_.empty() && sequence_.back() != ESCAPE;
    if (byte == ESCAPE) {
        // Some terminals put a second ESC before a sequence for Alt.
        sequence_.assign(sequence_.empty() || hasIntroducer ? 1 : 2, ESCAPE);
        return U"";
    }
    if (byte < ' ' && (hasIntroducer || byte != '\b')) { // Enter or Ctrl-D after a stray Esc must still work.
        sequence_.clear();
        return feed(byte);
    }
    sequence_ += byte;
    if (!hasIntroducer && byte != '[' && byte != 'O') { // A meta key.
        sequence_.clear();
        return {static_cast<char32_t>(ESCAPE), static_cast<char32_t>(byte)};
    }
    // A letter or a tilde ends it, and so does rxvt's dollar. The Linux console's function keys have two brackets.
    if (!hasIntroducer || byte == '[' || (byte < '@' && byte != '$'))
        return U"";
    const std::string_view keys = editorKeysFor(std::exchange(sequence_, ""));
    return {keys.begin(), keys.end()};
}

} // namespace fogwalk
