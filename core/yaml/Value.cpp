#include "core/yaml/Value.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/yaml/Reader.hpp"

#include <yaml-cpp/emitter.h>

namespace fogwalk::yaml {

/// Hands a value to yaml-cpp's emitter.
class Value::Writer {
public:
    /// The text of `root`, and after it that of `comment`.
    std::string write(const Value& root, std::string_view comment) {
        emit(root, 0, false);
        if (!comment.empty())
            emitter_ << YAML::Newline << YAML::Newline << YAML::Comment(std::string(comment));
        return {emitter_.c_str(), emitter_.size()};
    }

private:
    /// A list or a map that would pass this column gets a line for each part.
    static constexpr std::size_t COLUMNS = 110;
    /// A longer key gets a question mark, as YAML limits the others to 1,024 characters with their escapes.
    static constexpr std::size_t LONGEST_SIMPLE_KEY = 250;

    /// Whether some reader of YAML would take `text` without quotes for something else.
    static bool isAmbiguous(std::string_view text, bool inBrackets) {
        // Our own reader takes a no-break space near the start of a line for indentation.
        return parseBoolean(text) || text == "<<" || text.find("\u00a0") != std::string_view::npos ||
               text.starts_with("...") || text.starts_with("---") ||
               (inBrackets && text.find(':') != std::string_view::npos);
    }

    /// Writes a scalar. The emitter adds the quotes that the syntax needs.
    void emitScalar(std::string_view text, bool quoted) {
        if (quoted)
            emitter_ << YAML::DoubleQuoted;
        emitter_ << printable(text);
    }

    /// Writes `value`, which lies `depth` levels down.
    void emit(const Value& value, std::size_t depth, bool inBrackets) {
        if (value.kind_ == Kind::Null) {
            emitter_ << YAML::Null;
            return;
        }
        if (!value.hasParts())
            return emitScalar(value.text_, value.kind_ == Kind::Quoted ||
                                               (value.kind_ == Kind::Text &&
                                                (parseInteger(value.text_) || isAmbiguous(value.text_, inBrackets))));
        inBrackets = inBrackets || value.layout_ == Layout::Line || value.entries_.empty() ||
                     (value.layout_ == Layout::ByWidth && depth > 1 && 2 * depth + value.width() < COLUMNS);
        const bool isMap = value.kind_ == Kind::Map;
        emitter_ << (inBrackets ? YAML::Flow : YAML::Block) << (isMap ? YAML::BeginMap : YAML::BeginSeq);
        for (const auto& [key, part] : value.entries_) {
            if (key.size() > LONGEST_SIMPLE_KEY)
                emitter_ << YAML::LongKey;
            if (isMap)
                emitScalar(key, isAmbiguous(key, inBrackets));
            emit(part, depth + 1, inBrackets);
        }
        emitter_ << (isMap ? YAML::EndMap : YAML::EndSeq);
    }

    YAML::Emitter emitter_; ///< Holds the text so far.
};

Value Value::of(const Node& node) {
    if (node.isEmpty() || node.isScalar())
        return node.isEmpty() ? null() : word(node.text);
    Value value(node.isList() ? Kind::List : Kind::Map, "");
    for (const Node* item : node.items)
        value.push(of(*item));
    for (const Entry& entry : node.entries)
        value.put(entry.key->text, of(*entry.value));
    return value;
}

Value Value::map(std::initializer_list<std::pair<std::string_view, Value>> entries) {
    Value map;
    for (const auto& [key, value] : entries)
        map.add(key, value);
    return map;
}

Value& Value::operator[](std::string_view key) {
    if (auto* known = findIf(entries_, [&](const auto& entry) { return entry.first == key; }))
        return known->second;
    return entries_.emplace_back(key, Value()).second;
}

void Value::add(std::string_view key, Value value) {
    if (!value.empty())
        put(key, std::move(value));
}

void Value::push(Value item) {
    kind_ = Kind::List;
    put("", std::move(item));
}

bool Value::operator==(const Value& other) const {
    const bool areScalars = !hasParts() && !other.hasParts() && kind_ != Kind::Null && other.kind_ != Kind::Null;
    return (areScalars || kind_ == other.kind_) && text_ == other.text_ && entries_ == other.entries_;
}

std::string Value::document(std::string_view comment) const {
    return Writer().write(*this, comment) + "\n";
}

std::string Value::line() const {
    return Writer().write(onOneLine(), "");
}

Value Value::laidOut(Layout layout) && {
    layout_ = layout;
    return std::move(*this);
}

std::size_t Value::width() const {
    std::size_t columns = text_.size() + 4;
    for (const auto& [key, part] : entries_)
        columns += key.size() + part.width();
    return columns;
}

} // namespace fogwalk::yaml
