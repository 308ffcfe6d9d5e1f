#include "core/yaml/Editing.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/platform/Files.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/Documents.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

namespace fogwalk::yaml {
namespace {

using KeyChain = std::span<const std::string_view>;

/// A file's text as a tree, with what owns that.
struct ParsedFile {
    /// Parses `bytes`.
    explicit ParsedFile(std::string_view bytes) : content(documents.parse(bytes, "", "")) {}

    /// The map that an edit goes into. Of several documents that is the last, as its values win.
    const Node& root() const { return content.roots.empty() ? nothing : *content.roots.back(); }

    Diagnostics diagnostics;          ///< What is wrong with the text.
    Documents documents{diagnostics}; ///< Owns the nodes.
    Documents::Content content;       ///< The text and its documents.
    Node nothing;                     ///< The root of a file without a document.
};

/// `map` with `value` under `keys`. The maps on the way get one key to a line, and all else stays on the line of its
/// key.
Value withValue(const Node& map, KeyChain keys, const Value& value) {
    Value result;
    for (const Entry& entry : map.entries)
        result.put(entry.key->text, Value::of(*entry.value).onOneLine());
    const Node* inner = map.find(keys.front());
    result[keys.front()] =
        keys.size() == 1 ? value.onOneLine() : withValue(inner ? *inner : Node(), keys.subspan(1), value);
    return std::move(result).asBlock();
}

/// The documents of `file`, without their comments and layout.
std::vector<Value> documentsOf(const ParsedFile& file) {
    return mapped(file.content.roots, [](const Node* root) { return Value::of(*root); });
}

/// The number of the last line that belongs to the entry of `key`: those below it that are indented further do.
std::size_t lastLineOf(const Node& key, std::span<const std::string_view> lines) {
    std::size_t last = key.where.line;
    for (std::size_t number = last + 1; number <= lines.size(); ++number) {
        const std::string_view words = trim(lines[number - 1]);
        if (words.empty() || words.starts_with('#'))
            continue;
        if (lines[number - 1].find_first_not_of(' ') < key.where.column && !words.starts_with("- "))
            break;
        last = number;
    }
    return last;
}

/// The text of `file` with `value` under `keys`, on the assumption that each key on the way starts a line.
std::string spliced(const ParsedFile& file, KeyChain keys, const Value& value) {
    std::string_view source = file.content.file->text();
    source.remove_suffix(source.ends_with('\n') ? 1 : 0);
    const std::vector<std::string_view> lines = split(source, '\n');
    const Node* map = &file.root();
    for (; keys.size() > 1 && !map->entriesUnder(keys.front()).empty(); keys = keys.subspan(1))
        map = map->find(keys.front());
    const Entry* old = findIf(map->entries, [&](const Entry& entry) { return entry.key->text == keys.front(); });
    const Node& anchor = *(old ? old : &map->entries.back())->key;
    const std::size_t last = lastLineOf(anchor, lines);

    const std::string entry = withValue(Node(), keys, value).document();
    std::string added;
    for (const std::string_view line : split(trim(entry), '\n'))
        added.append(anchor.where.column - 1, ' ').append(line).append("\n");
    const std::string_view oldLine = old ? file.content.file->line(anchor.where.line) : "";
    if (const std::size_t comment = oldLine.find(" #"); comment != std::string_view::npos)
        added.insert(added.find('\n'), oldLine.substr(oldLine.find_last_not_of(' ', comment) + 1));
    std::string text;
    for (std::size_t number = 1; number <= lines.size(); ++number) {
        if (!old || number < anchor.where.line || number > last)
            text.append(lines[number - 1]).append("\n");
        if (number == last)
            text += added;
    }
    return text;
}

} // namespace

void setInYamlFile(const std::filesystem::path& path, KeyChain keys, const ValueMaker& value, const Value& blank) {
    const FolderLock lock(path);
    std::error_code error;
    std::optional<ParsedFile> file(std::filesystem::exists(path, error) ? readFile(path, limits::FILE_BYTES) : "");
    const bool damaged = file->diagnostics.failed() || (!file->root().isMap() && !file->root().isEmpty());
    if (file->root().entries.empty()) {
        // A file of comments keeps them.
        const std::string comments(damaged || file->root().isMap() ? "" : trim(file->content.file->text()));
        file.emplace(fmt::format("{}{}{}", comments, comments.empty() ? "" : "\n", blank.document()));
    }
    const Node* map = &file->root();
    for (const std::string_view key : keys.first(keys.size() - 1))
        if (map = map ? map->find(key) : nullptr; map && !map->isMap() && !map->isEmpty())
            throw FileError("change", path, fmt::format("`{}` does not hold `key: value` entries", key));

    const Value newValue = value(file->root());
    std::vector<Value> documents = documentsOf(*file);
    documents.resize(std::max<std::size_t>(documents.size(), 1));
    documents.back() = withValue(file->root(), keys, newValue);
    const std::string whole = join(mapped(documents, [](const Value& each) { return each.document(); }), "---\n");
    const bool hasLines = !file->root().entries.empty() && !file->content.file->text().empty();
    const std::string edited = hasLines ? spliced(*file, keys, newValue) : "";
    const ParsedFile check(edited);
    if (!damaged && !check.diagnostics.failed() && documentsOf(check) == documents)
        writeAtomically(path, edited);
    else
        writeAtomically(path, whole, {std::filesystem::path(path) += ".bak"});
}

} // namespace fogwalk::yaml
