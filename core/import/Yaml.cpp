#include "core/import/Yaml.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Unicode.hpp"
#include "core/yaml/Reader.hpp"

#include <yaml.h>

#include <stdexcept>

namespace fogwalk {

/// Hands a value to libyaml, which chooses the quotes.
class Yaml::Emitter {
public:
    Emitter() {
        const auto write = [](void* text, unsigned char* bytes, std::size_t size) {
            static_cast<std::string*>(text)->append(bytes, bytes + size);
            return 1;
        };
        yaml_emitter_initialize(&emitter_);
        yaml_emitter_set_output(&emitter_, write, &text_);
        yaml_emitter_set_unicode(&emitter_, 1);
        yaml_emitter_set_width(&emitter_, COLUMNS);
    }
    Emitter(const Emitter&) = delete;
    Emitter& operator=(const Emitter&) = delete;
    ~Emitter() { yaml_emitter_delete(&emitter_); }

    std::string document(const Yaml& root) {
        emit(yaml_stream_start_event_initialize(&event_, YAML_UTF8_ENCODING));
        emit(yaml_document_start_event_initialize(&event_, nullptr, nullptr, nullptr, 1));
        value(root, 0);
        emit(yaml_document_end_event_initialize(&event_, 1));
        emit(yaml_stream_end_event_initialize(&event_));
        return text_;
    }

private:
    static constexpr int COLUMNS = 110;

    void emit(int initialised) {
        if (initialised == 0 || yaml_emitter_emit(&emitter_, &event_) == 0)
            throw std::runtime_error("cannot write YAML");
    }

    void scalar(std::string_view raw, bool isText) {
        const std::string text = printable(raw);
        const bool readsAsOther = contains(std::array{"", "~", "null", "<<"}, fold(text)) || parseBoolean(text);
        const std::vector<yaml_char_t> bytes(text.c_str(), text.c_str() + text.size() + 1);
        emit(yaml_scalar_event_initialize(&event_, nullptr, nullptr, bytes.data(), static_cast<int>(text.size()), 1, 1,
                                          (isText && readsAsOther) || text.find('\n') != std::string::npos
                                              ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                                              : YAML_ANY_SCALAR_STYLE));
    }

    void value(const Yaml& yaml, std::size_t depth) {
        if (yaml.kind_ <= Kind::Word)
            return scalar(yaml.text_, yaml.kind_ == Kind::Text);
        const bool isShort = depth > 1 && 2 * depth + yaml.width() < COLUMNS;
        const bool isList = yaml.kind_ == Kind::List;
        if (isList)
            emit(yaml_sequence_start_event_initialize(&event_, nullptr, nullptr, 1,
                                                      isShort ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE));
        else
            emit(yaml_mapping_start_event_initialize(&event_, nullptr, nullptr, 1,
                                                     isShort ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE));
        for (const Yaml& part : yaml.parts_) {
            if (!isList)
                scalar(part.key_, true);
            value(part, depth + 1);
        }
        emit(isList ? yaml_sequence_end_event_initialize(&event_) : yaml_mapping_end_event_initialize(&event_));
    }

    yaml_emitter_t emitter_{};
    yaml_event_t event_{};
    std::string text_;
};

Yaml Yaml::map(std::initializer_list<std::pair<std::string_view, Yaml>> entries) {
    Yaml map;
    for (const auto& [key, value] : entries)
        map.add(key, value);
    return map;
}

Yaml& Yaml::operator[](std::string_view key) {
    if (Yaml* known = findIf(parts_, [&](const Yaml& part) { return part.key_ == key; }))
        return *known;
    parts_.emplace_back().key_ = key;
    return parts_.back();
}

void Yaml::add(std::string_view key, Yaml value) {
    if (!value.empty())
        parts_.emplace_back(std::move(value)).key_ = key;
}

void Yaml::push(Yaml item) {
    kind_ = Kind::List;
    parts_.push_back(std::move(item));
}

std::string Yaml::text() const {
    return Emitter().document(*this);
}

std::size_t Yaml::width() const {
    std::size_t columns = key_.size() + text_.size() + 4;
    for (const Yaml& part : parts_)
        columns += part.width();
    return columns;
}

} // namespace fogwalk
