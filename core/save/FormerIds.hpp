#pragma once

#include "core/game/FieldDescriptors.hpp"
#include "core/model/World.hpp"

// Finds what an id in a save stands for in the world as it is now: the entry that still has that id, or else the one
// that `formerIds` leads to. An id that is a path, such as "room/hall/clock", is followed part by part.

namespace fogwalk {

/// The ids that `id` may have now, the likeliest first. `kinds` has the kind of each part; none for a fixed word.
std::vector<std::string> presentIds(const World& world, std::string_view id,
                                    std::span<const std::optional<IdKind>> kinds);

/// The entry of `registry` that `id` stands for now, if there is one.
template <class Key, class Definition>
Key findPresent(const World& world, const Registry<Key, Definition>& registry, std::string_view id,
                std::initializer_list<std::optional<IdKind>> kinds) {
    if (const Key same = registry.find(id))
        return same;
    for (const std::string& candidate : presentIds(world, id, kinds))
        if (const Key renamed = registry.find(candidate))
            return renamed;
    return {};
}

/// The thing that `id` stands for now, if there is one.
ThingId findPresentThing(const World& world, std::string_view id);
/// The item or creature that `id` stands for now, if there is one. An item whose affix is gone stands for the plain
/// one.
ThingId findPresentPrototype(const World& world, std::string_view id);

/// The position of the written entry of `domain` that `id` stands for now, if there is one.
std::optional<std::size_t> findPresent(const World& world, Domain domain, std::string_view id);

} // namespace fogwalk
