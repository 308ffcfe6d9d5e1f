#pragma once

#include "core/import/Draft.hpp"
#include "core/import/trizbort/TrizbortMap.hpp"

#include <span>

namespace fogwalk::trizbort {

/// Makes the items and the NPCs of a world of the objects of a map.
class Things {
public:
    /// What starts in a room itself, by id.
    struct Contents {
        std::vector<std::string> items;  ///< The things.
        std::vector<std::string> people; ///< The NPCs.
    };

    /// Adds to `draft`, which must outlive it.
    explicit Things(Draft& draft) : draft_(draft) {}

    /// Adds the `objects` of one room.
    Contents add(std::span<const TrizbortMap::Object> objects);
    /// The id of the first item with that `name`; empty if there is none.
    std::string itemCalled(std::string_view name) const;

private:
    Draft& draft_;               ///< Gets the entries.
    StringMap<std::string> ids_; ///< Those of the items, by their folded names.
};

} // namespace fogwalk::trizbort
