#include "core/yaml/EventParser.hpp"

#include "core/text/Unicode.hpp"
#include "core/yaml/Lexemes.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>

namespace fogwalk::yaml {
namespace {

/// Takes the place of a question mark in a text, at which yaml-cpp would end that text inside brackets. No UTF-8 has
/// this byte.
constexpr char SHIELDED_QUESTION_MARK = '\xF8';

/// `text` with each question mark shielded that follows other words on its line, and so cannot start a key.
std::string withQuestionMarksShielded(std::string text) {
    for (std::size_t at = text.find('?', 1); at != std::string::npos; at = text.find('?', at + 1)) {
        const std::size_t before = text.find_last_not_of(" \t", at - 1);
        const bool mayStartKey =
            before == std::string::npos || std::string_view("\n-[{,").find(text[before]) != std::string::npos;
        if (!mayStartKey || (text[at + 1] != ' ' && text[at + 1] != '\n' && text[at - 1] != '[' && text[at - 1] != '{'))
            text[at] = SHIELDED_QUESTION_MARK;
    }
    return text;
}

/// The text that a scalar of yaml-cpp stands for, made safe to show.
std::string textOf(std::string_view scalar) {
    std::string text;
    for (std::string_view rest = scalar; !rest.empty();) {
        const char first = rest.front();
        const char32_t character = takeCharacter(rest);
        if (first == SHIELDED_QUESTION_MARK)
            text += '?';
        else if (character == INVALID_CHARACTER) // yaml-cpp writes the escapes `\_` and `\N` as single bytes.
            appendCharacter(text, static_cast<unsigned char>(first));
        else
            appendCharacter(text, character);
    }
    return printable(text);
}

/// Feeds yaml-cpp, and stops it when it has read too far ahead.
///
/// Its scanner holds back every token of a bracket that might be a key until that is closed, and no limit of the tree
/// could apply meanwhile.
class LookaheadGuard final : public std::streambuf {
public:
    /// Feeds `bytes`. An error is reported at `where`, which the caller keeps up to date.
    LookaheadGuard(std::string bytes, const Location& where) : bytes_(std::move(bytes)), where_(where) {
        setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
    }

    /// Learns that an event has come, so that nothing is held back.
    void reset() { signs_ = depth_ = 0; }

protected:
    /// Hands out the next block. Throws SyntaxError.
    std::streamsize xsgetn(char* block, std::streamsize size) override {
        // Far more than a text that is meant could hold, as brackets in quotes count too.
        constexpr std::ptrdiff_t DEEPEST = 100'000;
        const std::streamsize count = std::streambuf::xsgetn(block, size);
        for (const char byte : std::string_view(block, static_cast<std::size_t>(count))) {
            const bool opens = byte == '[' || byte == '{';
            signs_ += opens || byte == ',' || byte == ':' ? 1 : 0;
            depth_ += (opens ? 1 : 0) - (byte == ']' || byte == '}' ? 1 : 0);
        }
        if (depth_ > DEEPEST)
            throw TreeBuilder::tooDeep(where_);
        if (signs_ > static_cast<std::ptrdiff_t>(limits::VALUES))
            throw TreeBuilder::tooMany(where_);
        return count;
    }

private:
    std::string bytes_;        ///< All that is fed.
    const Location& where_;    ///< Where the last event was.
    std::ptrdiff_t signs_ = 0; ///< The signs since then that each stand for a value.
    std::ptrdiff_t depth_ = 0; ///< The brackets that have been opened since then, less those closed.
};

/// Completes yaml-cpp's events from the source, and passes them on to a TreeBuilder.
class EventAdapter final : public YAML::EventHandler {
public:
    /// Will parse `bytes`, which are `source` unless that is empty.
    EventAdapter(const SourceFile& file, std::string_view source, std::string bytes, TreeBuilder& builder)
        : source_(source), builder_(builder), where_{&file}, input_(std::move(bytes), where_) {}

    /// Parses all documents, and says why if that had to stop early.
    std::optional<SyntaxError> run() {
        try {
            std::istream stream(&input_);
            for (YAML::Parser parser(stream); parser.HandleNextDocument(*this);) {
            }
            return std::nullopt;
        } catch (const SyntaxError& error) {
            return error;
        } catch (const YAML::ParserException& error) {
            return explain(error);
        }
    }

    /// Where the last value starts if that is a quoted or a block text; none otherwise.
    std::optional<Location> finalQuote() const { return lastIsQuoted_ ? std::optional(where_) : std::nullopt; }

    /// Refuses a further document that has no `---`. yaml-cpp starts one at any stray token, and at some for ever.
    void OnDocumentStart(const YAML::Mark& mark) override {
        const bool isMarked = source_.empty() ? mark.pos > documentStart_ : at(mark).starts_with("---");
        if (std::exchange(documentStart_, mark.pos) >= 0 && !isMarked)
            throw SyntaxError{SyntaxError::Kind::Grammar, "end of document not found", locate(mark)};
    }

    void OnDocumentEnd() override {} ///< Has nothing to do.

    /// Tells apart what yaml-cpp calls null: a value that is left out, a word, and a key without a colon.
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const Node* key = builder_.pendingKey();
        const std::size_t start = afterProperties(source_, offsetOf(mark));
        if (key && lacksColon(offsetOf(mark)))
            return builder_.dropKey();
        // A value that is left out has the mark of the next token, which may be a key.
        const std::string_view rest = textFrom(source_, start);
        for (const std::string_view word : {"~", "null", "Null", "NULL"}) {
            if (!rest.starts_with(word) || !endsText(textFrom(rest, word.size()), builder_.expectsKey()))
                continue;
            const bool isText = builder_.expectsKey() || word.front() == 'N';
            lastStart_ = offsetOf(mark);
            lastEnd_ = start + word.size();
            return builder_.addScalar({isText ? Node::Kind::Scalar : Node::Kind::Empty, false, locate(mark), word},
                                      anchor);
        }
        Node empty{builder_.expectsKey() ? Node::Kind::Scalar : Node::Kind::Empty, false,
                   key ? key->where : locate(mark)};
        empty.where.column += key ? static_cast<std::uint32_t>(key->text.size()) + 1 : 0;
        builder_.addScalar(empty, anchor);
    }

    /// Repeats the value of `anchor`.
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        builder_.addAlias(anchor, locate(mark));
        lastStart_ = lastEnd_ = offsetOf(mark);
    }

    /// Adds a text. Its `tag` is "?" if it is plain, and "!" if it is quoted or a block.
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Node scalar{Node::Kind::Scalar, false, locate(mark), value};
        if (tag != "?" && !tag.starts_with("tag:yaml.org") && (tag != "!" || at(mark).starts_with('!')))
            throw SyntaxError{SyntaxError::Kind::Misread, "a word that starts with `!` is read as a tag", scalar.where};
        const bool isPlainAscii = std::ranges::all_of(value, [](char c) { return c >= ' ' && c <= '~'; });
        const std::string text = isPlainAscii ? std::string() : textOf(value);
        scalar.text = isPlainAscii ? value : text;

        const std::size_t start = afterProperties(source_, offsetOf(mark));
        lastStart_ = offsetOf(mark);
        lastIsQuoted_ = tag == "!";
        if (const std::string_view rest = textFrom(source_, start); rest.starts_with('"') || rest.starts_with('\'')) {
            const std::optional<std::size_t> end = endOfQuoted(source_, start);
            if (!end)
                throw SyntaxError{SyntaxError::Kind::OpenQuote, "", scalar.where};
            lastEnd_ = *end;
        } else {
            lastEnd_ = endOfPlain(source_, start, scalar.text);
            scalar.cutByComment = tag == "?" && startsWithFalseComment(textFrom(source_, lastEnd_));
        }
        builder_.addScalar(scalar, anchor);
    }

    /// Starts a list.
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        builder_.open(Node::Kind::List, locate(mark), anchor, style == YAML::EmitterStyle::Flow);
    }

    /// Starts a map.
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        builder_.open(Node::Kind::Map, locate(mark), anchor, style == YAML::EmitterStyle::Flow);
    }

    void OnSequenceEnd() override { builder_.close(); } ///< Ends a list.
    void OnMapEnd() override { builder_.close(); }      ///< Ends a map.

private:
    /// The offset of `mark` in the source.
    static std::size_t offsetOf(const YAML::Mark& mark) { return static_cast<std::size_t>(std::max(mark.pos, 0)); }

    /// Whether a plain text is over where `rest` starts, as a key if it `isKey` and otherwise as a value.
    static bool endsText(std::string_view rest, bool isKey) {
        rest = textFrom(rest, rest.find_first_not_of(" \t"));
        return rest.empty() ||
               std::string_view(isKey ? "\n#,]}:" : "\n#,]}").find(rest.front()) != std::string_view::npos;
    }

    /// The source from `mark` on.
    std::string_view at(const YAML::Mark& mark) const { return textFrom(source_, offsetOf(mark)); }

    /// Whether the last key, whose value is reported at `position`, has no colon after it.
    bool lacksColon(std::size_t position) const {
        if (position == lastStart_ || position == lastEnd_)
            return true;
        return !source_.empty() &&
               textFrom(source_.substr(0, position), lastEnd_).find(':') == std::string_view::npos &&
               builder_.innermostBracketed();
    }

    /// The place of `mark`, whose column yaml-cpp counts in bytes. It is taken to be that of the latest event.
    Location locate(const YAML::Mark& mark) {
        input_.reset();
        lastIsQuoted_ = false;
        const std::size_t offset = offsetOf(mark);
        const std::size_t lineStart = offset - std::min(offset, static_cast<std::size_t>(mark.column));
        if (counted_ <= lineStart || counted_ > offset) {
            counted_ = lineStart;
            trailingBytes_ = 0;
        }
        for (; counted_ < std::min(offset, source_.size()); ++counted_)
            trailingBytes_ += (source_[counted_] & 0xC0) == 0x80 ? 1 : 0;
        where_.line = static_cast<std::uint32_t>(std::max(mark.line, 0) + 1);
        where_.column = static_cast<std::uint32_t>(std::max(mark.column - trailingBytes_, 0) + 1);
        return where_;
    }

    /// What lies behind an error of yaml-cpp.
    SyntaxError explain(const YAML::ParserException& error) {
        using Kind = SyntaxError::Kind;
        if (const std::optional<std::size_t> quote = findOpenQuote(source_, lastEnd_, offsetOf(error.mark)))
            return {Kind::OpenQuote, "", Location::of(*where_.file, source_.substr(0, *quote))};
        const Location where = locate(error.mark);
        if (error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR)) {
            const std::string_view name = textFrom(at(error.mark), 1);
            return {Kind::Misread,
                    fmt::format("`*{0}` is read as an alias, but there is no anchor `&{0}` above it",
                                name.substr(0, name.find_first_of(" \n,[]{}"))),
                    where};
        }
        SyntaxError found{Kind::Grammar, error.msg, where};
        if (const Node* open = builder_.innermostBracketed(); open && error.msg.find("escape") == std::string::npos) {
            found.closer = open->isMap() ? '}' : ']';
            found.opened = open->where;
        }
        return found;
    }

    std::string_view source_;   ///< The text that marks point into; empty if the file is not UTF-8.
    TreeBuilder& builder_;      ///< Takes the values.
    Location where_;            ///< The place of the latest event.
    LookaheadGuard input_;      ///< What yaml-cpp reads.
    int documentStart_ = -1;    ///< The offset of the latest document; negative before the first.
    std::size_t lastStart_ = 0; ///< Where the latest scalar starts.
    std::size_t lastEnd_ = 0;   ///< Where it ends.
    bool lastIsQuoted_ = false; ///< Whether the latest event was a quoted or a block text.
    std::size_t counted_ = 0;   ///< Up to which offset the present line has been counted.
    int trailingBytes_ = 0;     ///< How many bytes of that line, up to there, only continue a character.
};

/// Whether `bytes` end inside quotes. yaml-cpp reports that only if the last character is no blank.
bool endsInQuotes(const SourceFile& file, std::string_view bytes) {
    NodeArena arena;
    Diagnostics ignored;
    std::size_t values = 0;
    TreeBuilder builder(arena, ignored, values);
    const std::optional<SyntaxError> error = EventAdapter(file, "", std::string(bytes) + "xxxx", builder).run();
    return error && error->problem == YAML::ErrorMsg::EOF_IN_SCALAR;
}

} // namespace

std::optional<SyntaxError> parseEvents(const SourceFile& file, const SourceFile& source, std::string_view wideBytes,
                                       TreeBuilder& builder) {
    EventAdapter adapter(file, source.text(),
                         wideBytes.empty() ? withQuestionMarksShielded(source.text()) : std::string(wideBytes),
                         builder);
    std::optional<SyntaxError> error = adapter.run();
    if (const std::optional<Location> quote = adapter.finalQuote();
        !error && quote && !wideBytes.empty() && endsInQuotes(file, wideBytes))
        return SyntaxError{SyntaxError::Kind::OpenQuote, "", *quote};
    return error;
}

} // namespace fogwalk::yaml
