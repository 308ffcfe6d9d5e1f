#pragma once

#include "core/loader/SourceMap.hpp"
#include "core/loader/StartPlaces.hpp"
#include "core/loader/packs/NameResolver.hpp"
#include "core/model/IdText.hpp"
#include "core/model/World.hpp"
#include "core/yaml/Reader.hpp"

namespace fogwalk {

/// The parts that a thing can play, as texts and, after a `$`, conditions and effects name them.
inline constexpr EnumNames<ThingRef::Role, 4> ROLES{{"-", "item", "target", "user"}};

/// Checks every id and reference while a world is read, and turns each into a typed id.
///
/// Entries are declared before any is read, so a reference may point ahead. A wrong one is reported with the closest
/// right one and comes back as none; reading goes on, so that all faults are found in one run.
class WorldValidator : public yaml::Reader {
public:
    /// Checks against `world`. If the files are not `whole`, missing entries go unreported: they may be in the rest.
    WorldValidator(World& world, SourceMap& sourceMap, const NameResolver& names, yaml::Diagnostics& diagnostics,
                   bool whole);

    /// Where the world's parts are written.
    SourceMap& sourceMap() { return sourceMap_; }

    /// Records that `node` waits for `entry`, and hands that back.
    template <class Key>
    Key needed(Key entry, const yaml::Node& node) {
        return sourceMap_.record(Reference::Needs, entry, node.where);
    }

    /// Records that `node` brings `entry` about, and hands that back.
    template <class Key>
    Key provided(Key entry, const yaml::Node& node) {
        return sourceMap_.record(Reference::Provides, entry, node.where);
    }

    /// The world that is being filled in.
    World& world() { return world_; }

    /// The id at `node`, which is reported if it does not match the pattern.
    std::string_view id(const yaml::Node& node) const;
    /// The id at `node` with its pack, which is reported if it does not match the pattern.
    std::string qualifiedId(const yaml::Node& node) const;

    /// What the names in the files stand for.
    const NameResolver& names() const { return names_; }

    /// Records that `thing` is scenery that rules call `key`.
    void declareScenery(std::string_view key, ThingId thing);

    /// The entry of `registry` that `node` names. `kind` is what messages call such an entry.
    template <class Key, class Definition>
    Key entry(const Registry<Key, Definition>& registry, const yaml::Node& node, std::string_view kind,
              std::string_view prefix = {}) {
        return lookUp(registry, node, names_.idOf(node), kind, prefix);
    }

    /// Like `entry`, for a key that is never qualified. `owner` is the start of its id.
    template <class Key, class Definition>
    Key part(const Registry<Key, Definition>& registry, const yaml::Node& node, std::string_view kind,
             std::string_view owner) {
        return lookUp(registry, node, node.text, kind, owner);
    }

    /// The room that `node` names.
    RoomId room(const yaml::Node& node) { return entry(world_.rooms, node, "room"); }
    /// The NPC that `node` names.
    ThingId npc(const yaml::Node& node);
    /// The item that `node` names.
    ThingId item(const yaml::Node& node) { return entry(world_.things, node, "item"); }
    /// The one thing that `node` names: an item, else an NPC, else scenery, else `player`.
    ThingId thing(const yaml::Node& node);
    /// Like `thing`, but `$item` and `$target` stand for the objects of the command.
    ThingRef thingRef(const yaml::Node& node);
    /// All things that `node` names, as several rooms may have scenery with one key.
    std::vector<ThingId> things(const yaml::Node& node);
    /// The exit that `{room, exit}` names.
    ExitId exit(const yaml::Node& room, const yaml::Node& exit);
    /// The verbs that `node` names, by id or by a way to type them. Verbs must have been read.
    std::vector<VerbId> verbs(const yaml::Node& node);

    /// The flag that `node` names. Flags, counters, timers and events exist by being mentioned.
    FlagId flag(const yaml::Node& node);
    /// The counter that `node` names.
    CounterId counter(const yaml::Node& node) { return world_.counters.declare(qualifiedId(node)); }
    /// The timer that `node` names.
    TimerId timer(const yaml::Node& node) { return world_.timers.declare(qualifiedId(node)); }
    /// The event that `node` names.
    EventId event(const yaml::Node& node);

    /// The item, NPC or creature that `node` names, as `ID` or `{id, count}`. None if a mod's is skipped.
    ThingCount batch(const yaml::Node& node, Section section);

    /// The ability that `node` names, which the player can then come to have.
    AbilityId playerAbility(const yaml::Node& node);

    /// Records that there can be many of `thing`, if it is known.
    void makeCommon(ThingId thing);

    /// Records where a thing starts.
    void place(const StartPlaces::Listing& listing) { startPlaces_.add(listing); }
    /// Asks that `thing` turn out to have `trait`, which `what` describes, once all things have been read.
    void demand(ThingId thing, bool Traits::*trait, const yaml::Node& node, std::string_view what);
    /// Makes the checks that need the whole world.
    void finish();

private:
    /// A trait that some use of a thing relies on.
    struct Requirement {
        ThingId thing;          ///< The thing.
        bool Traits::*trait;    ///< The trait.
        const yaml::Node* node; ///< The use.
        std::string_view what;  ///< The trait in words, with the cure.
    };

    /// The entry with the id `prefix` and `name`, which `node` stands for.
    template <class Key, class Definition>
    Key lookUp(const Registry<Key, Definition>& registry, const yaml::Node& node, std::string_view name,
               std::string_view kind, std::string_view prefix) {
        if (!nameAt(node, kind))
            return {};
        // An id with a slash is the engine's own.
        const Key key =
            name.find('/') == std::string_view::npos ? registry.find(std::string(prefix).append(name)) : Key();
        if (!key && reportsUnknown()) {
            std::vector<std::string_view> known;
            for (const Key other : registry)
                if (const std::string_view otherId = registry[other].id; otherId.starts_with(prefix))
                    known.push_back(otherId.substr(prefix.size()));
            reportUnknown(node, kind, known);
        }
        return sourceMap_.record(Reference::Mentions, key, node.where);
    }

    /// The things that go by the name at `node`; empty, without a report, if there are none.
    std::vector<ThingId> thingsCalled(const yaml::Node& node) const;

    /// Warns of each bare flag of a mod that a pack which it requires has too.
    void checkFlags();

    /// The name of a `kind` of entry at `node`.
    std::optional<std::string_view> nameAt(const yaml::Node& node, std::string_view kind) const;
    /// Whether it is worth reporting one more unknown name.
    bool reportsUnknown() const;
    /// Reports that `node` names none of the `known` entries of its `kind`.
    void reportUnknown(const yaml::Node& node, std::string_view kind, std::span<const std::string_view> known) const;

    World& world_;                                 ///< What is being filled in.
    SourceMap& sourceMap_;                         ///< Where its parts are written.
    const NameResolver& names_;                    ///< What the names in the files stand for.
    std::map<FlagId, const yaml::Node*> modFlags_; ///< Where each flag that a mod names without its pack is first used.
    bool whole_;                                   ///< Whether all files were read to their end.
    StringMap<std::vector<ThingId>> scenery_;      ///< The scenery that each key stands for.
    StartPlaces startPlaces_;                      ///< Where things start.
    std::vector<Requirement> demands_;             ///< Checked at the end.
};

} // namespace fogwalk
