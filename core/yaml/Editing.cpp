#include "core/yaml/Editing.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Files.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/Documents.hpp"
#include "core/yaml/Limits.hpp"
#include "core/yaml/SyntaxAdvice.hpp"

#include <fmt/core.h>

namespace fogwalk {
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

/// The lines that hold `value` under `keys`, indented by `indent`.
std::string linesFor(KeyChain keys, std::string_view value, std::size_t indent) {
    const std::string start = std::string(indent, ' ') + scalarText(keys.front());
    return keys.size() == 1 ? fmt::format("{}: {}\n", start, value)
                            : fmt::format("{}:\n{}", start, linesFor(keys.subspan(1), value, indent + 2));
}

/// All of `map`, one key to a line, with `value` under `keys` if there are any.
std::string rewritten(const Node& map, KeyChain keys, std::string_view value, std::size_t indent) {
    std::string text;
    for (const Entry& entry : map.entries) {
        text += std::string(indent, ' ') + scalarText(entry.key->text) + ":";
        if (keys.empty() || entry.key->text != keys.front())
            text += fmt::format(" {}\n", flowText(*entry.value));
        else if (keys.size() == 1)
            text += fmt::format(" {}\n", value);
        else
            text += "\n" + rewritten(*entry.value, keys.subspan(1), value, indent + 2);
    }
    return keys.empty() || map.find(keys.front()) ? text : text + linesFor(keys, value, indent);
}

/// All documents of `file`, without their comments and layout, and with `value` under `keys` if there are any.
std::string rewritten(const ParsedFile& file, KeyChain keys = {}, std::string_view value = {}) {
    std::string text;
    for (const Node* root : file.content.roots)
        if (root != &file.root())
            text += flowText(*root) + "\n---\n";
    return text + rewritten(file.root(), keys, value, 0);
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
std::string spliced(const ParsedFile& file, KeyChain keys, std::string_view value) {
    std::string_view source = file.content.file->text();
    source.remove_suffix(source.ends_with('\n') ? 1 : 0);
    const std::vector<std::string_view> lines = split(source, '\n');
    const Node* map = &file.root();
    for (; keys.size() > 1 && !map->entriesUnder(keys.front()).empty(); keys = keys.subspan(1))
        map = map->find(keys.front());
    const Entry* old = findIf(map->entries, [&](const Entry& entry) { return entry.key->text == keys.front(); });
    const Node& anchor = *(old ? old : &map->entries.back())->key;
    const std::size_t last = lastLineOf(anchor, lines);

    std::string added = linesFor(keys, value, anchor.where.column - 1);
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

std::string scalarText(std::string_view text) {
    const auto isPlain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    };
    return !text.empty() && text != "null" && std::ranges::all_of(text, isPlain) ? std::string(text) : yamlQuoted(text);
}

std::string flowText(const Node& node) {
    const auto entryText = [](const Entry& entry) { return flowText(*entry.key) + ": " + flowText(*entry.value); };
    if (node.isList())
        return "[" + join(mapped(node.items, [](const Node* item) { return flowText(*item); }), ", ") + "]";
    if (node.isMap())
        return "{" + join(mapped(node.entries, entryText), ", ") + "}";
    return node.isScalar() ? scalarText(node.text) : "~";
}

void setInYamlFile(const std::filesystem::path& path, KeyChain keys, const ValueMaker& value, std::string_view blank) {
    const FolderLock lock(path);
    std::error_code error;
    std::optional<ParsedFile> file(std::filesystem::exists(path, error) ? readFile(path, limits::FILE_BYTES) : "");
    const bool damaged = file->diagnostics.failed() || (!file->root().isMap() && !file->root().isEmpty());
    if (file->root().entries.empty()) {
        // A file of comments keeps them.
        const std::string comments(damaged || file->root().isMap() ? "" : trim(file->content.file->text()));
        file.emplace(fmt::format("{}{}{}", comments, comments.empty() ? "" : "\n", blank));
    }
    const Node* map = &file->root();
    for (const std::string_view key : keys.first(keys.size() - 1))
        if (map = map ? map->find(key) : nullptr; map && !map->isMap() && !map->isEmpty())
            throw FileError("change", path, fmt::format("`{}` does not hold `key: value` entries", key));

    const std::string newValue = value(file->root());
    const std::string whole = rewritten(*file, keys, newValue);
    const std::string edited = file->root().entries.empty() ? "" : spliced(*file, keys, newValue);
    const ParsedFile check(edited);
    if (!damaged && !check.diagnostics.failed() && rewritten(check) == rewritten(ParsedFile(whole)))
        writeAtomically(path, edited);
    else
        writeAtomically(path, whole, {std::filesystem::path(path) += ".bak"});
}

} // namespace fogwalk
