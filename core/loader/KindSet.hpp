#pragma once

#include "core/loader/packs/Patcher.hpp"
#include "core/model/Ids.hpp"
#include "core/yaml/NodeArena.hpp"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace fogwalk {

class WorldValidator;

/// The author's kinds while a world is read. An entry is its kinds' keys, patched with its own as a mod would patch
/// them.
class KindSet {
public:
    /// Declares kinds in the world of `validator`, and reports to that.
    KindSet(WorldValidator& validator, const NameResolver& names);

    /// Declares the kinds with these `entries`, and checks what they extend.
    void declare(std::span<const yaml::Entry> entries);

    /// The kinds of the entry with that `value`, each after those that it extends.
    std::vector<KindId> kindsOf(const yaml::Node& value);

    /// `entry` with the keys of its kinds.
    yaml::Entry applyTo(const yaml::Entry& entry);

    /// Counts `thing` among the members of the kinds of the entry with that `value`.
    void enlist(const yaml::Node& value, ThingId thing);

    /// The same for a room.
    void enlist(const yaml::Node& value, RoomId room);

    /// The phrases by which the player can name the members of `kind`.
    std::vector<std::string> phrasesOf(KindId kind) const;

private:
    /// One kind.
    struct Definition {
        yaml::Entry written;    ///< As it is in the files.
        const yaml::Node* keys; ///< Those that its members get.
        bool isSecret = false;  ///< Whether its id is kept from the player.
    };

    /// Adds the kinds that `value` names to `found`, after what they extend. `open` are those that led here.
    void addKindsOf(const yaml::Node& value, std::vector<KindId>& open, std::vector<KindId>& found);

    WorldValidator& validator_;                             ///< Has the world, and reports.
    yaml::NodeArena arena_;                                 ///< Keeps the merged entries.
    Patcher patcher_;                                       ///< Merges them.
    std::vector<Definition> definitions_;                   ///< By kind.
    std::map<const yaml::Node*, const yaml::Node*> merged_; ///< By the value of an entry, what its kinds make of it.
};

} // namespace fogwalk
