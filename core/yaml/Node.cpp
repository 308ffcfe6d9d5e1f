#include "core/yaml/Node.hpp"

namespace fogwalk::yaml {

const Node* Node::find(std::string_view key) const {
    for (const Entry& entry : entries)
        if (entry.key->text == key)
            return entry.value;
    return nullptr;
}

std::span<const Entry> Node::entriesUnder(std::string_view key) const {
    const Node* part = find(key);
    return part ? part->entries : std::span<const Entry>();
}

std::string Node::keys() const {
    std::string chain;
    for (const Node* above = parent; above; above = above->parent)
        if (above->isScalar())
            chain = std::string(above->text).append(chain.empty() ? "" : " > ").append(chain);
    return chain;
}

} // namespace fogwalk::yaml
