#pragma once

#include "core/base/Id.hpp"
#include "core/base/StringMap.hpp"

#include <string>
#include <vector>

namespace fogwalk {

/// All definitions of one kind, reached by dense id or by the string `id` that each of them has.
template <class Key, class Definition>
class Registry {
public:
    /// Counts through the ids.
    using Cursor = typename IdRange<Key>::Cursor;

    /// The entry called `id`, which is added blank if it is new.
    Key declare(std::string_view id) {
        const auto [entry, isNew] = keys_.try_emplace(std::string(id), definitions_.size());
        if (isNew)
            definitions_.emplace_back().id = id;
        return entry->second;
    }

    /// The entry called `id`, or none.
    Key find(std::string_view id) const {
        const auto entry = keys_.find(id);
        return entry == keys_.end() ? Key() : entry->second;
    }

    /// The definition called `id`, which has been declared, to be filled in while loading.
    Definition& named(std::string_view id) { return (*this)[find(id)]; }

    /// Makes room for `count` entries.
    void reserve(std::size_t count) { definitions_.reserve(count); }
    /// The definition behind `key`.
    const Definition& operator[](Key key) const { return definitions_[key.index()]; }
    /// The definition behind `key`, to be filled in while loading.
    Definition& operator[](Key key) { return definitions_[key.index()]; }
    /// The number of entries.
    std::size_t size() const { return definitions_.size(); }
    /// The first id; a loop over a registry yields its ids in order.
    Cursor begin() const { return {0}; }
    /// Past the last id.
    Cursor end() const { return {size()}; }

private:
    std::vector<Definition> definitions_; ///< By dense id.
    StringMap<Key> keys_;                 ///< By string id.
};

/// A definition that is nothing but its name, such as a flag.
struct Named {
    std::string id; ///< The name.
};

} // namespace fogwalk
