#include "core/yaml/Node.hpp"

namespace fogwalk {

const Node* Node::find(std::string_view key) const {
    for (const Entry& entry : entries)
        if (entry.key->text == key)
            return entry.value;
    return nullptr;
}

std::string Node::keys() const {
    std::string chain;
    for (const Node* above = parent; above; above = above->parent)
        if (above->isScalar())
            chain = std::string(above->text).append(chain.empty() ? "" : " > ").append(chain);
    return chain;
}

} // namespace fogwalk
