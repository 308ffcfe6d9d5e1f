#include "core/yaml/TreeBuilder.hpp"

#include "core/yaml/Limits.hpp"
#include "core/yaml/Value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace fogwalk::yaml {
namespace {

constexpr std::string_view MERGE_KEY = "<<";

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

void TreeBuilder::addScalar(const Node& scalar, std::size_t anchor) {
    Node* node = makeNode(scalar);
    node->text = arena_.keep(scalar.text);
    const Subtree subtree{node, 1 + scalar.text.size() / limits::BYTES_PER_VALUE};
    spend(subtree.weight, scalar.where);
    attach(subtree, anchor);
}

void TreeBuilder::addAlias(std::size_t anchor, const Location& where) {
    const Subtree subtree = anchors_.at(anchor);
    if (!subtree.node)
        throw SyntaxError{SyntaxError::Kind::LimitReached,
                          "this alias stands inside its own anchor, which makes a cycle; remove it", where};
    if (open_.size() + subtree.height > limits::NESTING)
        throw SyntaxError{SyntaxError::Kind::LimitReached,
                          fmt::format("this alias nests lists and maps deeper than the limit of {}", limits::NESTING),
                          where};
    spend(subtree.weight, where);
    attach(subtree, 0);
}

void TreeBuilder::open(Node::Kind kind, const Location& where, std::size_t anchor, bool bracketed) {
    if (open_.size() == limits::NESTING)
        throw tooDeep(where);
    if (anchor != 0)
        anchors_[anchor] = {};
    open_.push_back({makeNode({.kind = kind, .where = where}), anchor, bracketed, children_.size(), values_});
    spend(1, where);
}

void TreeBuilder::close() {
    const Open closed = open_.back();
    open_.pop_back();
    const auto children = std::span<const Node* const>(children_).subspan(closed.firstChild);
    if (closed.node->isList())
        closed.node->items = arena_.keep(children);
    else
        closed.node->entries = arena_.keep(std::span<const Entry>(entriesOf(children)));
    children_.resize(closed.firstChild);
    attach({closed.node, values_ - closed.valuesBefore, closed.height}, closed.anchor);
}

void TreeBuilder::dropKey() {
    const Node& key = *children_.back();
    children_.pop_back();
    if (!open_.back().bracketed)
        throw SyntaxError{SyntaxError::Kind::NoColon, "", key.where};
    const Node* before = children_.size() > open_.back().firstChild ? children_.back() : nullptr;
    diagnostics_.error(
        key.where, before && before->isScalar() && key.text.find(':') == std::string_view::npos
                       ? fmt::format("inside braces, the comma ended the text before `{}`; quote the whole text: {}",
                                     key.text, Value::quoted(fmt::format("{}, {}", before->text, key.text)).line())
                       : fmt::format("`{}` needs a colon, a space and a value", key.text));
}

bool TreeBuilder::expectsKey() const {
    return !open_.empty() && open_.back().node->isMap() && (children_.size() - open_.back().firstChild) % 2 == 0;
}

const Node* TreeBuilder::pendingKey() const {
    return !open_.empty() && open_.back().node->isMap() && !expectsKey() ? children_.back() : nullptr;
}

const Node* TreeBuilder::innermostBracketed() const {
    return !open_.empty() && open_.back().bracketed ? open_.back().node : nullptr;
}

SyntaxError TreeBuilder::tooDeep(const Location& where) {
    return {SyntaxError::Kind::LimitReached,
            fmt::format("lists and maps are nested deeper than the limit of {}; is a closing bracket missing?",
                        limits::NESTING),
            where};
}

SyntaxError TreeBuilder::tooMany(const Location& where) {
    return {SyntaxError::Kind::LimitReached,
            fmt::format("with every alias written out, there are more values than the limit of {}", limits::VALUES),
            where};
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

void TreeBuilder::attach(const Subtree& subtree, std::size_t anchor) {
    if (anchor != 0)
        anchors_[anchor] = subtree;
    if (open_.empty()) {
        if (!subtree.node->isEmpty())
            roots_.push_back(subtree.node);
        return;
    }
    if (expectsKey() && !subtree.node->isScalar())
        throw SyntaxError{SyntaxError::Kind::Misread, "a list or a map stands where a key belongs",
                          subtree.node->where};
    open_.back().height = std::max(open_.back().height, subtree.height + 1);
    children_.push_back(subtree.node);
}

Node* TreeBuilder::makeNode(Node node) {
    if (!open_.empty())
        node.parent = pendingKey() ? pendingKey() : open_.back().node;
    return arena_.keep(node);
}

void TreeBuilder::spend(std::size_t weight, const Location& where) {
    values_ += weight;
    if (values_ > limits::VALUES)
        throw tooMany(where);
}

} // namespace fogwalk::yaml
