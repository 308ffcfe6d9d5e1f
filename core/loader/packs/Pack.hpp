#pragma once

#include "core/base/EnumNames.hpp"
#include "core/loader/packs/PackFiles.hpp"
#include "core/yaml/Reader.hpp"

namespace fogwalk {

/// The top-level keys that hold entries by id, and that several files may add to.
enum class Section {
    Rooms,
    Regions,
    Items,
    Npcs,
    Counters,
    Combinations,
    Rules,
    Quests,
    Endings,
    Hints,
    IntendedDeadEnds,
    Verbs,
    Attributes,
    Resources,
    Classes,
    Slots,
    Abilities,
    Statuses,
    Affixes,
    Creatures,
    Loot,
    Dungeons,
    Kinds,
    Properties,
    Questions,
    Secrets,
    Offers,
    Lists,
    Scenery,
    Messages,
    Words,
    Rpg
};

/// Whether the ids of a section mean the same in every pack, and so are never qualified.
constexpr bool hasSharedIds(Section section) {
    return section == Section::Scenery || section == Section::Messages || section == Section::Words ||
           section == Section::Rpg;
}

/// The sections' keys.
inline constexpr EnumNames<Section, 32> SECTIONS{{"rooms",
                                                  "regions",
                                                  "items",
                                                  "npcs",
                                                  "counters",
                                                  "combinations",
                                                  "rules",
                                                  "quests",
                                                  "endings",
                                                  "hints",
                                                  "intendedDeadEnds",
                                                  "verbs",
                                                  "attributes",
                                                  "resources",
                                                  "classes",
                                                  "slots",
                                                  "abilities",
                                                  "statuses",
                                                  "affixes",
                                                  "creatures",
                                                  "loot",
                                                  "dungeons",
                                                  "kinds",
                                                  "properties",
                                                  "questions",
                                                  "secrets",
                                                  "offers",
                                                  "lists",
                                                  "scenery",
                                                  "messages",
                                                  "words",
                                                  "rpg"}};

/// The files of a world, a mod or a bundled pack, read as one: each key and each id is there once.
struct Pack {
    /// Joins the documents in `source`, and reports whatever two of them both define.
    Pack(PackFiles source, const yaml::Reader& reader, yaml::NodeArena& arena);

    /// The entries of a section, in file order.
    const std::vector<yaml::Entry>& operator[](Section section) const {
        return sections[static_cast<std::size_t>(section)];
    }

    /// Its `id`, with a hash after it if that was made from a name which it does not spell in full.
    std::string uniqueId() const;

    /// Whether it has a start, and so is no mod.
    bool isWorld() const { return header->find("startRoom") != nullptr; }

    /// The text under a top-level `key`, on one line; empty if there is none.
    std::string headerLine(std::string_view key) const;
    /// Its `title`, or else one made from its id.
    std::string title() const;

    /// The ids that it `requires`.
    std::vector<const yaml::Node*> requirements() const;

    PackFiles files;          ///< Where it came from.
    std::string id;           ///< Its `id`, or else one made from the name of its file or folder.
    const yaml::Node* header; ///< A map of the top-level keys. Those of sections lead to one file's part only.
    std::array<std::vector<yaml::Entry>, SECTIONS.all.size()> sections; ///< By section, its entries.
};

} // namespace fogwalk
