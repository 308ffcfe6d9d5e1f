#pragma once

#include "core/loader/WorldFiles.hpp"
#include "core/yaml/Reader.hpp"

namespace fogwalk {

/// The top-level keys that hold entries by id, and that several files may add to.
enum class Section {
    Rooms,
    Regions,
    Items,
    Npcs,
    Scenery,
    Counters,
    Combinations,
    Rules,
    Quests,
    Endings,
    Verbs,
    Messages,
    Words
};

/// The sections' keys.
inline constexpr EnumNames<Section, 13> SECTIONS{{"rooms", "regions", "items", "npcs", "scenery", "counters",
                                                  "combinations", "rules", "quests", "endings", "verbs", "messages",
                                                  "words"}};

/// The files of a world or pack, read as one: however they were split, each key and each id is there once.
class Pack {
public:
    /// Joins the documents in `files`, and reports whatever two of them both define.
    Pack(const PackFiles& files, const Reader& reader, NodeArena& arena);

    /// A map of the top-level keys. Those of sections lead to one file's part only.
    const Node& header() const { return *header_; }
    /// The entries of a section, in file order.
    const std::vector<Entry>& operator[](Section section) const { return sections_[static_cast<std::size_t>(section)]; }

    /// Puts the entries of `base` ahead of this pack's. An entry of this pack with the same id changes that one.
    void layOver(const Pack& base, const Reader& reader, NodeArena& arena);

private:
    const Node* header_;                                           ///< The top-level keys.
    std::array<std::vector<Entry>, SECTIONS.all.size()> sections_; ///< By section.
};

} // namespace fogwalk
