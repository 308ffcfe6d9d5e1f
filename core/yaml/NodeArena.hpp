#pragma once

#include "core/yaml/Node.hpp"

#include <memory>
#include <memory_resource>

namespace fogwalk::yaml {

/// Owns nodes and their texts and lists, and frees them all at once.
class NodeArena {
public:
    /// A copy of `node` that lives as long as the arena.
    Node* keep(const Node& node) { return keep(std::span<const Node>(&node, 1)).data(); }

    /// A copy of `text` that lives as long as the arena.
    std::string_view keep(std::string_view text) { return {keep(std::span<const char>(text)).data(), text.size()}; }

    /// A copy of `values` that lives as long as the arena. Their destructors never run.
    template <class T>
    std::span<T> keep(std::span<const T> values) {
        T* copy = std::pmr::polymorphic_allocator<T>(&memory_).allocate(values.size());
        std::uninitialized_copy(values.begin(), values.end(), copy);
        return {copy, values.size()};
    }

private:
    std::pmr::monotonic_buffer_resource memory_; ///< Holds everything.
};

} // namespace fogwalk::yaml
