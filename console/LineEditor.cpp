#include "console/LineEditor.hpp"

#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <histedit.h>

#include <algorithm>
#include <clocale>

namespace fogwalk {
namespace {

constexpr int HISTORY_LINES = 1000;

std::string narrowed(std::wstring_view wide) {
    std::string text;
    for (const wchar_t character : wide)
        appendCharacter(text, static_cast<char32_t>(character));
    return text;
}

class LibeditEditor final : public LineEditor {
public:
    LibeditEditor(LineReader& reader, std::string_view prompt, Completer completer)
        : reader_(reader), prompt_(prompt), completer_(std::move(completer)) {
        // libedit measures characters by the C locale. Nothing else in the program looks at it.
        if (!std::setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1)
            std::setlocale(LC_CTYPE, "C.UTF-8");
        editor_.reset(el_init("fogwalk", stdin, stdout, stderr));
        HistEventW event;
        history_w(history_.get(), &event, H_SETSIZE, HISTORY_LINES);
        history_w(history_.get(), &event, H_SETUNIQUE, 1);
        el_wset(editor_.get(), EL_HIST, history_w, history_.get());
        el_wset(editor_.get(), EL_GETCFN, readCharacter);
        el_set(editor_.get(), EL_CLIENTDATA, this);
        el_set(editor_.get(), EL_EDITOR, "emacs");
        el_set(editor_.get(), EL_PROMPT, showPrompt);
        el_wset(editor_.get(), EL_ADDFN, L"complete", L"Complete the word", complete);
        el_set(editor_.get(), EL_BIND, "^I", "complete", nullptr);
        el_set(editor_.get(), EL_BIND, "^W", "ed-delete-prev-word", nullptr);
        el_set(editor_.get(), EL_BIND, "\033[3~", "ed-delete-next-char", nullptr);
    }

    std::optional<std::string> readLine() override {
        el_resize(editor_.get());
        el_set(editor_.get(), EL_PREP_TERM, 1); // Before the prompt shows, so that no key after it is read cooked.
        int count = 0;
        const wchar_t* typed = el_wgets(editor_.get(), &count);
        if (!typed || count <= 0 || typed[count - 1] != L'\n')
            return std::nullopt;
        const std::wstring line(typed, static_cast<std::size_t>(count) - 1);
        if (HistEventW event; !line.empty())
            history_w(history_.get(), &event, H_ENTER, line.c_str());
        return narrowed(line);
    }

    void redraw() override {
        el_set(editor_.get(), EL_REFRESH);
        std::fflush(stdout);
    }

private:
    static LibeditEditor& ownerOf(EditLine* editor) {
        void* owner = nullptr;
        el_get(editor, EL_CLIENTDATA, &owner);
        return *static_cast<LibeditEditor*>(owner);
    }

    static char* showPrompt(EditLine* editor) { return ownerOf(editor).prompt_.data(); }

    static int readCharacter(EditLine* editor, wchar_t* character) {
        std::fflush(stdout);
        std::string bytes;
        while (const std::optional<char> byte = ownerOf(editor).reader_.readByte()) {
            bytes += *byte;
            std::string_view rest = bytes;
            if (const char32_t decoded = takeCharacter(rest); decoded != INVALID_CHARACTER) {
                *character = static_cast<wchar_t>(decoded);
                return 1;
            }
            if (static_cast<unsigned char>(*byte) < 0x80) { // What came before it was no character.
                *character = static_cast<unsigned char>(*byte);
                return 1;
            }
        }
        *character = 0;
        return 0;
    }

    /// Adds what all completions have in common, or lists them if that is nothing.
    static unsigned char complete(EditLine* editor, wint_t /*key*/) {
        const LineInfoW* info = el_wline(editor);
        const std::string line = narrowed({info->buffer, info->cursor});
        const std::vector<std::string> words = ownerOf(editor).completer_(line);
        if (words.empty())
            return CC_REFRESH_BEEP;
        const std::string& first = words.front();
        const std::string_view common(first.begin(), std::ranges::mismatch(first, words.back()).in1);
        const std::size_t typed = line.empty() || line.back() == ' ' ? 0 : foldedWords(line).back().size();
        if (words.size() == 1 || (common.size() > typed && isValidUtf8(common))) {
            el_insertstr(
                editor,
                (std::string(common.substr(std::min(typed, common.size()))) + (words.size() == 1 ? " " : "")).c_str());
            return CC_REFRESH;
        }
        std::fputs(("\n" + join(words, "  ") + "\n").c_str(), stdout);
        return CC_REDISPLAY;
    }

    LineReader& reader_;
    std::string prompt_;
    Completer completer_;
    std::unique_ptr<HistoryW, void (*)(HistoryW*)> history_{history_winit(), history_wend};
    std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{nullptr, el_end};
};

} // namespace

std::unique_ptr<LineEditor> LineEditor::create(LineReader& reader, std::string_view prompt,
                                               const Completer& completer) {
    return std::make_unique<LibeditEditor>(reader, prompt, completer);
}

} // namespace fogwalk
