#include "console/KeyDecoder.hpp"
#include "console/LineEditor.hpp"
#include "console/posix/EditorSupport.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <histedit.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstdio>

namespace fogwalk {
namespace {

constexpr int HISTORY_LINES = 1000;

std::string narrowed(std::wstring_view wide) {
    std::string text;
    for (const wchar_t character : wide)
        appendCharacter(text, static_cast<char32_t>(character));
    return text;
}

/// libedit, with its input and output led through a LineReader and a Terminal so that it never blocks by itself.
class LibeditEditor final : public LineEditor {
public:
    /// See `create`.
    LibeditEditor(LineReader& reader, Terminal& terminal, std::string_view prompt, Completer completer)
        : reader_(reader), terminal_(terminal), prompt_(prompt), completer_(std::move(completer)) {
        // libedit measures characters by the C locale. Nothing else in the program looks at it.
        if (!std::setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1)
            std::setlocale(LC_CTYPE, "C.UTF-8");
        editor_.reset(el_init_fd("fogwalk", stdin, output_.file(), stderr, platform::STANDARD_INPUT,
                                 platform::STANDARD_OUTPUT, platform::STANDARD_ERROR));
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
        el_set(editor_.get(), EL_BIND, KeyDecoder::DELETE_KEY.data(), "ed-delete-next-char", nullptr);
    }
    LibeditEditor(const LibeditEditor&) = delete;            ///< libedit holds its address.
    LibeditEditor& operator=(const LibeditEditor&) = delete; ///< libedit holds its address.

    /// Restores the terminal's modes, if the program is in the foreground.
    ~LibeditEditor() override {
        // In the background the modes are the shell's, and setting them would stop the program short of its end.
        if (platform::isInBackground())
            el_set(editor_.get(), EL_EDITMODE, 0);
    }

    /// See LineEditor.
    std::optional<std::string> readLine() override {
        const platform::JobControl jobControl;
        if (!takeTerminal(jobControl))
            return std::nullopt;
        reader_.whenReadable(jobControl.descriptor(), [&] { suspend(jobControl); });
        int count = 0;
        const wchar_t* typed = el_wgets(editor_.get(), &count);
        reader_.whenReadable(NO_HANDLE, nullptr);
        show();
        jobControl.deliver();
        if (!typed || count <= 0 || typed[count - 1] != L'\n')
            return std::nullopt;
        const std::wstring line(typed, static_cast<std::size_t>(count) - 1);
        if (HistEventW event; !line.empty())
            history_w(history_.get(), &event, H_ENTER, line.c_str());
        return narrowed(line);
    }

    /// See LineEditor.
    void redraw() override {
        el_set(editor_.get(), EL_REFRESH);
        show();
    }

private:
    /// Sends what libedit has drawn.
    void show() {
        terminal_.writeRaw(output_.take());
        terminal_.flush();
    }

    /// Waits to be in the foreground, and switches to reading key by key. Returns false if a stop signal comes first.
    bool takeTerminal(const platform::JobControl& jobControl) {
        do {
            jobControl.deliver();
            if (reader_.isStopped())
                return false;
        } while (!platform::awaitForeground());
        el_resize(editor_.get());
        el_set(editor_.get(), EL_PREP_TERM, 1); // Before the prompt shows, so that no key after it is read cooked.
        reader_.takeTypeahead();
        return true;
    }

    /// Gives the terminal back for Ctrl-Z, and shows the line again once the program is in the foreground.
    void suspend(const platform::JobControl& jobControl) {
        el_set(editor_.get(), EL_PREP_TERM, 0);
        if (!takeTerminal(jobControl))
            return;
        terminal_.writeRaw("\r");
        redraw();
    }

    /// The next key; none at the end of input.
    std::optional<char32_t> nextKey() {
        show();
        while (keys_.empty()) {
            const std::optional<char> byte = reader_.readByte();
            if (!byte)
                return std::nullopt;
            keys_ = decoder_.feed(*byte);
        }
        const char32_t key = keys_.front();
        keys_.erase(0, 1);
        return key;
    }

    /// The object that a callback of `editor` is meant for.
    static LibeditEditor& ownerOf(EditLine* editor) {
        void* owner = nullptr;
        el_get(editor, EL_CLIENTDATA, &owner);
        return *static_cast<LibeditEditor*>(owner);
    }

    /// Gives libedit the prompt.
    static char* showPrompt(EditLine* editor) { return ownerOf(editor).prompt_.data(); }

    /// Gives libedit the next key, and returns how many that is.
    static int readCharacter(EditLine* editor, wchar_t* character) {
        const std::optional<char32_t> key = ownerOf(editor).nextKey();
        *character = static_cast<wchar_t>(key.value_or(0));
        return key ? 1 : 0;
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
        std::fputs(("\n" + printable(join(words, "  ")) + "\n").c_str(), ownerOf(editor).output_.file());
        return CC_REDISPLAY;
    }

    LineReader& reader_;            ///< Gives the bytes that are typed.
    Terminal& terminal_;            ///< Shows the line.
    std::string prompt_;            ///< Stands before the line.
    Completer completer_;           ///< Answers Tab.
    KeyDecoder decoder_;            ///< Makes keys of the bytes.
    std::u32string keys_;           ///< Decoded, and not yet handed to libedit.
    platform::MemoryStream output_; ///< What libedit draws on.
    std::unique_ptr<HistoryW, void (*)(HistoryW*)> history_{history_winit(), history_wend}; ///< The earlier lines.
    std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{nullptr, el_end};                ///< libedit's state.
};

} // namespace

std::unique_ptr<LineEditor> LineEditor::create(LineReader& reader, Terminal& terminal, std::string_view prompt,
                                               const Completer& completer) {
    return std::make_unique<LibeditEditor>(reader, terminal, prompt, completer);
}

} // namespace fogwalk
