#include "core/yaml/TreeBuilder.hpp"

#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>
#include <yaml.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace fogwalk {
namespace {

constexpr std::string_view MERGE_KEY = "<<";

std::string_view viewOf(const void* text) {
    return text ? static_cast<const char*>(text) : "";
}

Location locationOf(const SourceFile& file, const yaml_mark_t& mark) {
    return {&file, static_cast<std::uint32_t>(mark.line + 1), static_cast<std::uint32_t>(mark.column + 1)};
}

std::string_view skipSpaces(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

/// Whether `rest` starts with a `#` that reads like "#3" rather than like "# a comment".
bool startsWithFalseComment(std::string_view rest) {
    rest = skipSpaces(rest);
    const std::string_view comment = rest.substr(0, 3);
    if (comment.size() < 2 || comment[0] != '#' || comment[1] == '\n' || comment[1] == '#')
        return false;
    return comment[1] != ' ' || (comment.size() == 3 && comment[2] >= '0' && comment[2] <= '9');
}

/// Whether a quoted text runs into a line that is plainly the next `key: value`.
bool swallowsEntries(const SourceFile& file, std::size_t firstLine, std::size_t lastLine) {
    const std::size_t indent = file.line(firstLine).find_first_not_of(" -");
    for (std::size_t number = firstLine + 1; number <= lastLine; ++number) {
        const std::string_view line = file.line(number);
        const std::size_t start = line.find_first_not_of(" -");
        if (start > indent || start == std::string_view::npos)
            continue;
        if (const std::string_view word = line.substr(start, line.find(' ', start) - start); word.ends_with(':'))
            return true;
    }
    return false;
}

/// Finds the keys that a map already has, by hashing once the map is large.
class KeyIndex {
public:
    explicit KeyIndex(const std::vector<Entry>& entries) : entries_(entries) {}

    const Entry* find(std::string_view key) {
        if (entries_.size() <= 16) {
            const auto found = std::ranges::find(entries_, key, [](const Entry& entry) { return entry.key->text; });
            return found == entries_.end() ? nullptr : &*found;
        }
        while (positions_.size() < entries_.size())
            positions_.emplace(entries_[positions_.size()].key->text, positions_.size());
        const auto found = positions_.find(key);
        return found == positions_.end() ? nullptr : &entries_[found->second];
    }

private:
    const std::vector<Entry>& entries_;
    std::unordered_map<std::string_view, std::size_t> positions_;
};

} // namespace

TreeBuilder::TreeBuilder(const SourceFile& file, std::string_view text, NodeArena& arena, Diagnostics& diagnostics,
                         std::size_t& values)
    : file_(file), text_(text), arena_(arena), diagnostics_(diagnostics), values_(values) {}

std::optional<SyntaxError> TreeBuilder::build() {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        throw std::bad_alloc();
    const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> parserOwner(&parser, yaml_parser_delete);
    yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text_.data()), text_.size());

    for (yaml_event_t event; !error_ && yaml_parser_parse(&parser, &event);) {
        const std::unique_ptr<yaml_event_t, void (*)(yaml_event_t*)> eventOwner(&event, yaml_event_delete);
        if (event.type == YAML_STREAM_END_EVENT)
            return std::nullopt;
        handle(event);
    }
    if (error_)
        return error_;
    SyntaxError error{SyntaxError::Kind::Grammar, std::string(viewOf(parser.problem)),
                      locationOf(file_, parser.problem_mark), std::string(viewOf(parser.context)),
                      locationOf(file_, parser.context_mark)};
    if (error.context == "while scanning a quoted scalar")
        return SyntaxError{SyntaxError::Kind::OpenQuote, "", error.contextStart};
    return error;
}

void TreeBuilder::handle(const yaml_event_t& event) {
    const Location where = locationOf(file_, event.start_mark);
    switch (event.type) {
    case YAML_SCALAR_EVENT:
        return addScalar(event);
    case YAML_ALIAS_EVENT:
        return addAlias(viewOf(event.data.alias.anchor), where);
    case YAML_SEQUENCE_START_EVENT:
        return open(Node::Kind::List, where, viewOf(event.data.sequence_start.anchor), false);
    case YAML_MAPPING_START_EVENT:
        return open(Node::Kind::Map, where, viewOf(event.data.mapping_start.anchor),
                    event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return close();
    default:
        return;
    }
}

void TreeBuilder::addScalar(const yaml_event_t& event) {
    if (std::exchange(dropsValue_, false))
        return;
    const auto& scalar = event.data.scalar;
    const Location where = locationOf(file_, event.start_mark);
    const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
    const std::string_view after = textFrom(event.end_mark.index);
    const bool plain = scalar.style == YAML_PLAIN_SCALAR_STYLE;
    const bool quoted =
        scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE || scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;

    if (scalar.tag && !viewOf(scalar.tag).starts_with("tag:yaml.org"))
        return fail(SyntaxError::Kind::Misread, where, "a word that starts with `!` is read as a tag");
    if (quoted && event.end_mark.line > event.start_mark.line &&
        swallowsEntries(file_, where.line, event.end_mark.line + 1))
        return fail(SyntaxError::Kind::OpenQuote, where, "");
    const std::string_view next = trim(after.substr(0, 80)).substr(0, 1);
    if (expectsKey() && open_.back().bracketed && (next == "," || next == "}")) {
        const Node* before = children_.size() > open_.back().firstChild ? children_.back() : nullptr;
        diagnostics_.error(where, before && before->isScalar() && text.find(':') == std::string_view::npos
                                      ? fmt::format("inside braces, the comma ended the text before `{}`; quote the "
                                                    "whole text: {}",
                                                    text, yamlQuoted(fmt::format("{}, {}", before->text, text)))
                                      : fmt::format("`{}` needs a colon, a space and a value", text));
        dropsValue_ = true;
        return;
    }

    const bool empty = plain && !expectsKey() && !scalar.tag && (text.empty() || text == "~" || text == "null");
    Node* node = makeNode(empty ? Node::Kind::Empty : Node::Kind::Scalar, where);
    node->text = plain ? arena_.keep(text) : arena_.keep(std::string_view(printable(text)));
    if (plain && text.find('\t') != std::string_view::npos)
        node->text = arena_.keep(std::string_view(printable(text)));
    node->cutByComment = plain && startsWithFalseComment(after);
    const Value value{node, 1 + text.size() / limits::BYTES_PER_VALUE};
    if (scalar.anchor)
        anchors_.insert_or_assign(std::string(viewOf(scalar.anchor)), value);
    spend(value.weight, where);
    attach(value);
}

void TreeBuilder::addAlias(std::string_view name, const Location& where) {
    const auto found = anchors_.find(name);
    if (found == anchors_.end())
        return fail(SyntaxError::Kind::Misread, where,
                    fmt::format("`*{0}` is read as an alias, but there is no anchor `&{0}` above it", name));
    const Value value = found->second;
    if (!value.node)
        return fail(SyntaxError::Kind::LimitReached, where,
                    fmt::format("the alias `*{}` stands inside its own anchor, which makes a cycle; remove it", name));
    if (open_.size() + value.height > limits::NESTING)
        return fail(SyntaxError::Kind::LimitReached, where,
                    fmt::format("this alias nests lists and maps deeper than the limit of {}", limits::NESTING));
    spend(value.weight, where);
    attach(value);
}

void TreeBuilder::open(Node::Kind kind, const Location& where, std::string_view anchor, bool bracketed) {
    if (open_.size() == limits::NESTING)
        return fail(SyntaxError::Kind::LimitReached, where,
                    fmt::format("lists and maps are nested deeper than the limit of {}; is a closing bracket missing?",
                                limits::NESTING));
    if (!anchor.empty())
        anchors_.insert_or_assign(std::string(anchor), Value{});
    open_.push_back({makeNode(kind, where), std::string(anchor), bracketed, children_.size(), values_});
    spend(1, where);
}

void TreeBuilder::close() {
    const Open closed = std::move(open_.back());
    open_.pop_back();
    const auto children = std::span<const Node* const>(children_).subspan(closed.firstChild);
    if (closed.node->isList())
        closed.node->items = arena_.keep(children);
    else
        closed.node->entries = arena_.keep(std::span<const Entry>(entriesOf(children)));
    children_.resize(closed.firstChild);

    const Value value{closed.node, values_ - closed.valuesBefore, closed.height};
    if (!closed.anchor.empty())
        anchors_.insert_or_assign(closed.anchor, value);
    attach(value);
}

std::vector<Entry> TreeBuilder::entriesOf(std::span<const Node* const> children) {
    std::vector<Entry> entries;
    entries.reserve(children.size() / 2);
    KeyIndex index(entries);
    std::vector<const Node*> merged;
    for (std::size_t i = 0; i + 1 < children.size(); i += 2) {
        const Entry entry{children[i], children[i + 1]};
        if (entry.key->text == MERGE_KEY && entry.value->isList())
            merged.insert(merged.end(), entry.value->items.begin(), entry.value->items.end());
        else if (entry.key->text == MERGE_KEY)
            merged.push_back(entry.value);
        else if (const Entry* first = index.find(entry.key->text))
            diagnostics_.add(Severity::Error, entry.key->where,
                             fmt::format("`{}` is given twice: here and at {}; remove or rename one", entry.key->text,
                                         first->key->where.text()),
                             entry.key->keys());
        else
            entries.push_back(entry);
    }

    const auto ownCount = std::ssize(entries);
    for (const Node* source : merged) {
        if (!source->isMap())
            diagnostics_.error(source->where, "`<<` merges a map or a list of maps, as in `<<: *anchor`");
        for (const Entry& entry : source->entries)
            if (!index.find(entry.key->text))
                entries.push_back(entry);
    }
    std::ranges::rotate(entries, entries.begin() + ownCount);
    return entries;
}

void TreeBuilder::attach(const Value& value) {
    if (open_.empty()) {
        if (!value.node->isEmpty())
            roots_.push_back(value.node);
        return;
    }
    if (expectsKey() && !value.node->isScalar())
        return fail(SyntaxError::Kind::Misread, value.node->where, "a list or a map stands where a key belongs");
    open_.back().height = std::max(open_.back().height, value.height + 1);
    children_.push_back(value.node);
}

Node* TreeBuilder::makeNode(Node::Kind kind, const Location& where) {
    Node node{.kind = kind, .where = where};
    if (!open_.empty())
        node.parent = open_.back().node->isMap() && !expectsKey() ? children_.back() : open_.back().node;
    return arena_.keep(node);
}

void TreeBuilder::spend(std::size_t weight, const Location& where) {
    values_ += weight;
    if (values_ > limits::VALUES)
        fail(SyntaxError::Kind::LimitReached, where,
             fmt::format("with every alias written out, there are more values than the limit of {}", limits::VALUES));
}

void TreeBuilder::fail(SyntaxError::Kind kind, const Location& where, std::string problem) {
    if (!error_)
        error_ = SyntaxError{kind, std::move(problem), where};
}

bool TreeBuilder::expectsKey() const {
    return !open_.empty() && open_.back().node->isMap() && (children_.size() - open_.back().firstChild) % 2 == 0;
}

std::string_view TreeBuilder::textFrom(std::size_t characterIndex) {
    if (characterIndex < cursorCharacter_)
        cursorCharacter_ = cursorByte_ = 0;
    for (; cursorCharacter_ < characterIndex && cursorByte_ < text_.size(); ++cursorCharacter_)
        do
            ++cursorByte_;
        while (cursorByte_ < text_.size() && (text_[cursorByte_] & 0xC0) == 0x80);
    return text_.substr(cursorByte_);
}

} // namespace fogwalk
