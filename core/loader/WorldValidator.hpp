#pragma once

#include "core/loader/KindSet.hpp"
#include "core/loader/SourceMap.hpp"
#include "core/loader/StartPlaces.hpp"
#include "core/loader/packs/NameResolver.hpp"
#include "core/model/IdText.hpp"
#include "core/model/World.hpp"
#include "core/yaml/Fields.hpp"
#include "core/yaml/Reader.hpp"

#include <functional>

namespace fogwalk {

/// What the id of a question starts with among the dialogues.
inline constexpr std::string_view QUESTION_PREFIX = "player/you/";

/// Checks every id and reference while a world is read, and turns each into a typed id.
///
/// Entries are declared before any is read, so a reference may point ahead. A wrong one is reported with the closest
/// right one and comes back as none; reading goes on, so that all faults are found in one run.
class WorldValidator : public yaml::Reader {
public:
    /// Where in the world the reading is.
    struct Context {
        std::string_view section;        ///< The key of the section; empty in the header.
        std::string_view entry;          ///< The id of the entry.
        bool hasObjects = true;          ///< Whether what is read may run as part of a command with objects.
        ActionPattern* action = nullptr; ///< What the rule waits for whose effects are read, if that is an action.
        int selections = 0;              ///< How many selections it is inside of.
        std::map<std::string, int> variations; ///< How many variations the entry has at each path.
    };

    /// Checks against `world`. If the files are not `whole`, missing entries go unreported: they may be in the rest.
    WorldValidator(World& world, SourceMap& sourceMap, const NameResolver& names, yaml::Diagnostics& diagnostics,
                   bool whole);

    /// Where the world's parts are written.
    SourceMap& sourceMap() { return sourceMap_; }

    /// Where the reading is.
    Context& context() { return context_; }

    /// The author's kinds.
    KindSet& kinds() { return kinds_; }

    /// The section, the entry and the further keys that lead to `node`, with slashes between them. For a key of a kind,
    /// the entry is the one that is being read.
    std::string pathOf(const yaml::Node& node) const;

    /// Warns of something at `node` that can never take effect. Only an author's tools are told.
    void advise(const yaml::Node& node, std::string_view message) const;

    /// Advises that `key`, if it is among `fields`, can never take effect for that `reason`, unless it `works`.
    void adviseUnless(bool works, const yaml::Fields& fields, std::string_view key, std::string_view reason) const;

    /// Leaves `task` until all entries have been read.
    void afterReading(std::function<void()> task) { tasks_.push_back(std::move(task)); }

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
    /// The rooms that `node` names: one, those of a kind, or a list of such.
    std::vector<RoomId> rooms(const yaml::Node& node);

    /// The kind that `node` names.
    KindId kind(const yaml::Node& node) { return entry(world_.kinds, node, "kind"); }

    /// The things of the kind that `node` names, of which there must be some.
    std::vector<ThingId> thingsOfKind(const yaml::Node& node);

    /// The node that names a kind if `node` is `{kind: ID}`, or is the id of a kind that `isTaken` by no entry.
    const yaml::Node* kindIn(const yaml::Node& node, bool isTaken) const;

    /// The property that `node` names.
    PropertyId property(const yaml::Node& node) { return entry(world_.properties, node, "property"); }

    /// The direction that `node` spells or abbreviates.
    std::optional<Direction> direction(const yaml::Node& node) const;

    /// The NPC that `node` names.
    ThingId npc(const yaml::Node& node);
    /// The item that `node` names.
    ThingId item(const yaml::Node& node) { return entry(world_.things, node, "item"); }
    /// The one thing that `node` names: an item, else an NPC, else scenery, else `player`.
    ThingId thing(const yaml::Node& node);
    /// Like `thing`, but `$item` and `$target` stand for the objects of the command.
    ThingRef thingRef(const yaml::Node& node);
    /// Like `thingRef`, but a thing that is named outright is an NPC or `player`.
    ThingRef actorRef(const yaml::Node& node);

    /// The thing with that `role`, which `node` speaks of.
    ThingRef role(ThingRef::Role role, const yaml::Node& node) const;

    /// The things that go by the name at `node`; empty, without a report, if there are none.
    std::vector<ThingId> thingsCalled(const yaml::Node& node) const;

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
    std::vector<std::function<void()>> tasks_;     ///< Done at the end.
    KindSet kinds_;                                ///< See `kinds()`.
    Context context_;                              ///< See `context()`.
};

} // namespace fogwalk
