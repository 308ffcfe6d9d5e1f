#pragma once

#include "core/model/World.hpp"
#include "core/yaml/Reader.hpp"

namespace fogwalk {

/// Whether `id` matches `^[a-z][a-z0-9_]*$`.
bool isValidId(std::string_view id);
/// The valid id that comes closest to `text`.
std::string makeId(std::string_view text);
/// `id` with spaces for underscores.
std::string nameFromId(std::string_view id);

/// Checks every id and reference while a world is read, and turns each into a typed id.
///
/// Entries are declared before any is read, so a reference may point ahead. A wrong one is reported with the closest
/// right one and comes back as none; reading goes on, so that all faults are found in one run.
class WorldValidator : public Reader {
public:
    /// Checks against `world`. If the files are not `whole`, missing entries go unreported: they may be in the rest.
    WorldValidator(World& world, Diagnostics& diagnostics, bool whole);

    /// The world that is being filled in.
    World& world() { return world_; }

    /// The id at `node`, which is reported if it does not match the pattern.
    std::string_view id(const Node& node) const;
    /// Records that `thing` is scenery that rules call `key`.
    void declareScenery(std::string_view key, ThingId thing);

    /// The entry of `registry` that `node` names. `kind` is what messages call such an entry.
    template <class Key, class Definition>
    Key entry(const Registry<Key, Definition>& registry, const Node& node, std::string_view kind,
              std::string_view prefix = {}) {
        const std::optional<std::string_view> name = nameAt(node, kind);
        const Key key = name ? registry.find(std::string(prefix).append(*name)) : Key();
        if (name && !key && reportsUnknown()) {
            std::vector<std::string_view> known;
            for (const Key other : registry)
                if (const std::string_view otherId = registry[other].id; otherId.starts_with(prefix))
                    known.push_back(otherId.substr(prefix.size()));
            reportUnknown(node, kind, known);
        }
        return key;
    }

    /// The room that `node` names.
    RoomId room(const Node& node) { return entry(world_.rooms, node, "room"); }
    /// The NPC that `node` names.
    ThingId npc(const Node& node);
    /// The item that `node` names.
    ThingId item(const Node& node) { return entry(world_.things, node, "item"); }
    /// The one thing that `node` names: an item, else an NPC, else scenery, else `player`.
    ThingId thing(const Node& node);
    /// Like `thing`, but `$item` and `$target` stand for the objects of the command.
    ThingRef thingRef(const Node& node);
    /// All things that `node` names, as several rooms may have scenery with one key.
    std::vector<ThingId> things(const Node& node);
    /// The things that go by `name`; empty, without a report, if there are none.
    std::vector<ThingId> thingsCalled(std::string_view name) const;
    /// The exit that `{room, exit}` names.
    ExitId exit(const Node& room, const Node& exit);
    /// The verbs that `node` names, by id or by a way to type them. Verbs must have been read.
    std::vector<VerbId> verbs(const Node& node);

    /// The flag that `node` names. Flags, counters, timers and events exist by being mentioned.
    FlagId flag(const Node& node) { return world_.flags.declare(id(node)); }
    /// The counter that `node` names.
    CounterId counter(const Node& node) { return world_.counters.declare(id(node)); }
    /// The timer that `node` names.
    TimerId timer(const Node& node) { return world_.timers.declare(id(node)); }
    /// The event that `node` names.
    EventId event(const Node& node);

    /// Records that `holder` lists the thing at `node`, which nothing else may do.
    void place(ThingId thing, Place holder, const Node& node);
    /// Asks that `thing` turn out to have `trait`, which `what` describes, once all things have been read.
    void demand(ThingId thing, bool Traits::*trait, const Node& node, std::string_view what);
    /// Makes the checks that need the whole world.
    void finish();

private:
    /// A trait that some use of a thing relies on.
    struct Demand {
        ThingId thing;         ///< The thing.
        bool Traits::*trait;   ///< The trait.
        const Node* node;      ///< The use.
        std::string_view what; ///< The trait in words, with the cure.
    };

    /// The name of a `kind` of entry at `node`.
    std::optional<std::string_view> nameAt(const Node& node, std::string_view kind) const;
    /// Whether it is worth reporting one more unknown name.
    bool reportsUnknown() const;
    /// Reports that `node` names none of the `known` entries of its `kind`.
    void reportUnknown(const Node& node, std::string_view kind, std::span<const std::string_view> known) const;
    /// Reports things that hold each other.
    void checkContainment();

    World& world_;                            ///< What is being filled in.
    bool whole_;                              ///< Whether all files were read to their end.
    StringMap<std::vector<ThingId>> scenery_; ///< By key.
    std::vector<const Node*> listings_;       ///< For each thing, where it is listed.
    int listed_ = 0;                          ///< How many things have been listed.
    std::vector<Demand> demands_;             ///< Checked at the end.
};

} // namespace fogwalk
