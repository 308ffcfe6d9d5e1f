#include "core/authoring/RuleLint.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Overloaded.hpp"
#include "core/game/Action.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/model/Condition.hpp"
#include "core/model/Effect.hpp"
#include "core/solver/VerbForms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

namespace fogwalk {
namespace {

using Shape = solver::VerbForms::Shape;

/// Whether `wide`, a list of a `when`, lets through all that `narrow` does. An empty one lets through anything.
template <class Key>
bool letsThrough(const std::vector<Key>& wide, const std::vector<Key>& narrow) {
    return wide.empty() ||
           (!narrow.empty() && std::ranges::all_of(narrow, [&](const Key& key) { return contains(wide, key); }));
}

/// Whether two lists of a `when` let anything through that is the same.
template <class Key>
bool overlap(const std::vector<Key>& one, const std::vector<Key>& other) {
    return one.empty() || other.empty() || std::ranges::find_first_of(one, other) != one.end();
}

/// Whether `condition` can hold only while the player cannot see.
bool needsDark(const Condition& condition) {
    const auto* all = std::get_if<condition::All>(&condition.test());
    return all ? std::ranges::any_of(all->parts, needsDark) : holdsOneOf<condition::Dark>(condition.test());
}

/// Whether `effect` leaves an action to go on as it would have.
bool isInert(const Effect& effect) {
    using namespace effect;
    return holdsOneOf<Say, SetFlag, Count, Write, SetTimer, Reveal, Send>(effect.change());
}

/// Whether `effect` takes `$number` or `$words`.
bool storesWhatIsTyped(const Effect& effect) {
    const auto* count = std::get_if<effect::Count>(&effect.change());
    const auto* write = std::get_if<effect::Write>(&effect.change());
    return (count && !count->amount) || (write && !write->text);
}

/// Whether each list of `wide` lets through all that the same list of `narrow` does.
bool fitsAll(const ActionPattern& wide, const ActionPattern& narrow) {
    return letsThrough(wide.verbs, narrow.verbs) && letsThrough(wide.items, narrow.items) &&
           letsThrough(wide.targets, narrow.targets) && letsThrough(wide.npcs, narrow.npcs) &&
           letsThrough(wide.rooms, narrow.rooms) && letsThrough(wide.directions, narrow.directions) &&
           letsThrough(wide.words, narrow.words) && letsThrough(wide.manners, narrow.manners);
}

/// Finds out why a rule can never take effect.
class RuleLinter {
public:
    /// Looks at the rules of `world`.
    RuleLinter(const World& world, const SourceMap& sourceMap) : world_(world), sourceMap_(sourceMap), forms_(world) {
        for (const RoomId room : world.rooms)
            hasDark_ |= !world.rooms[room].dark.isNever();
        for (const ThingId thing : world.things) {
            const Traits& traits = world.things[thing].traits;
            hasDark_ |= traits.enterable && traits.openable;
            hasRemote_ |= traits.remote;
        }
        hasDark_ |= world.floors.size() > 0;
    }

    /// Why the rule `id`, which waits for `when`, never takes effect; empty if it may.
    std::string flawIn(RuleId id, const ActionPattern& when) const {
        const Rule& rule = world_.rules[id];
        if (const RuleId earlier = shadowOver(id, when))
            return fmt::format("`{}` always takes its place; move it before that, or give that an `if` or `continue`",
                               world_.rules[earlier].id);
        std::string flaw = settingFlawIn(when);
        if (!flaw.empty())
            return flaw;
        for (const VerbId verb : when.verbs) {
            flaw = typingFlawIn(rule, when, verb);
            if (flaw.empty())
                flaw = hindranceFlawIn(rule, when, verb);
            if (flaw.empty())
                flaw = refusalFlawIn(rule, when, verb);
            if (flaw.empty())
                break;
        }
        return flaw;
    }

private:
    /// Why the world never is as `when` asks, whatever the verb; empty if it may be.
    std::string settingFlawIn(const ActionPattern& when) const {
        const auto isAll = [&](const ActionPattern& exception) {
            return !exception.inDark && !exception.fromAfar && exception.actors.empty() && fitsAll(exception, when);
        };
        if (std::ranges::any_of(when.exceptions, isAll))
            return "an exception leaves nothing of its `when`";
        if (when.inDark && !hasDark_)
            return "no room is ever dark";
        const auto mayBeFar = [&](const std::vector<ThingId>& things) { return anyIs(things, &Traits::remote); };
        const bool namesBoth = !when.items.empty() && !when.targets.empty();
        if (when.fromAfar &&
            !(when.items.empty() || when.targets.empty() ? hasRemote_ : mayBeFar(when.items) || mayBeFar(when.targets)))
            return namesBoth ? "neither of its objects has `seenFrom`" : "nothing has `seenFrom`";
        return "";
    }

    /// Whether any of `things` has that `trait`.
    bool anyIs(const std::vector<ThingId>& things, bool Traits::*trait) const {
        return std::ranges::any_of(things, [&](ThingId thing) { return world_.things[thing].traits.*trait; });
    }

    /// Why the dark, the distance or its actor's will always stops the verb `id` before `rule`; empty if none does.
    std::string hindranceFlawIn(const Rule& rule, const ActionPattern& when, VerbId id) const {
        const Verb& verb = world_.verbs[id];
        if (!verb.isAction())
            return "";
        const auto isWilling = [&](ThingId actor) {
            return !world_.things[actor].npc || world_.things[actor].npc->obeys;
        };
        if (!when.actors.empty())
            return when.timing == Timing::Instead || std::ranges::any_of(when.actors, isWilling) ||
                           sourceMap_.find(Reference::Provides, id) ||
                           isAnswered(when, id, [](const ActionPattern& other) { return !other.actors.empty(); })
                       ? ""
                       : "its actor never agrees to that; give them `obeys`";
        const auto isFixed = [&](ThingId item) {
            return world_.things[item].traits.fixed && world_.things[item].kind != Thing::Kind::Player &&
                   !world_.things[item].traits.door && !world_.things[item].traits.enterable;
        };
        const bool areFixed = !when.items.empty() && std::ranges::all_of(when.items, isFixed);
        const bool isInstead = when.timing == Timing::Instead;
        if ((verb.needsLight || (areFixed && when.inDark)) && (when.inDark || needsDark(rule.test)) &&
            !(when.inDark && isInstead) &&
            !isAnswered(when, id, [](const ActionPattern& other) { return other.inDark; }))
            return fmt::format("the dark refuses `{}` first; {}", verb.id,
                               when.inDark ? "remove its `timing`" : "put `dark: true` in its `when`");
        const auto isSeenFrom = [&](RoomId room) {
            return std::ranges::all_of(when.items, [&](ThingId item) {
                return contains(world_.rooms[room].distant, item) && world_.things[item].beginning.place != room &&
                       !sourceMap_.find(Reference::Provides, room);
            });
        };
        const bool isFar =
            when.fromAfar || (areFixed && !when.rooms.empty() && std::ranges::all_of(when.rooms, isSeenFrom));
        if (verb.touches && isFar && !(when.fromAfar && isInstead) &&
            !isAnswered(when, id, [](const ActionPattern& other) { return other.fromAfar; }))
            return fmt::format("the distance refuses `{}` first; {}", verb.id,
                               when.fromAfar ? "remove its `timing`" : "put `far: true` in its `when`");
        return "";
    }

    /// Why no command with the verb `id` fits `rule`, which waits for `when`; empty if one does.
    std::string typingFlawIn(const Rule& rule, const ActionPattern& when, VerbId id) const {
        using enum ActionKind;
        const Verb& verb = world_.verbs[id];
        if (!verb.isAction() || sourceMap_.find(Reference::Provides, id))
            return "";
        if (verb.direction)
            return fmt::format("`{}` is only another way to type a direction; write `verb: {}, direction: {}`", verb.id,
                               world_.verbs[world_.standardVerbFor(verb)].id, DIRECTIONS[*verb.direction]);
        const auto lacks = [&](std::string_view part, std::string_view slot) {
            return fmt::format("`{}` cannot be typed with {}; give it a pattern with `<{}>`", verb.id, part, slot);
        };
        const bool namesObject = !when.items.empty() || !when.targets.empty() || !when.npcs.empty();
        if ((!when.words.empty() || std::ranges::any_of(rule.effects, storesWhatIsTyped)) &&
            !canHave(id, namesObject, [](const Shape& shape) { return shape.words != Shape().words; }))
            return lacks("free words", "words");
        if (contains(std::array{Go, Enter, Leave, Climb}, verb.action()))
            return "";
        if (!when.directions.empty() && !canHave(id, namesObject, &Shape::direction))
            return lacks("a direction", "direction");
        if (namesObject && !forms_.isMute(id) && !canHave(id, true, &Shape::target))
            return lacks("an object", "item");
        return "";
    }

    /// Whether `verb`, or a verb that turns into it, has a shape that passes `test`. A similar verb passes a command
    /// with an object on only to a rule that `namesObject`.
    template <class Test>
    bool canHave(VerbId verb, bool namesObject, const Test& test) const {
        const auto has = [&](VerbId each, bool mayHaveItem) {
            return std::ranges::any_of(forms_.shapesOf(each), [&](const Shape& shape) {
                return std::invoke(test, shape) && (mayHaveItem || !shape.item);
            });
        };
        const bool onlyReplies = contains(std::array{ActionKind::Reply, ActionKind::Wait}, world_.verbs[verb].action());
        return has(verb, true) || std::ranges::any_of(forms_.sourcesOf(verb), [&](VerbId source) {
                   return onlyReplies ? contains(world_.verbs[source].similar, verb) && has(source, namesObject)
                                      : has(source, true);
               });
    }

    /// Why each command with the verb `id` that fits `when` is refused without `rule`; empty if that is not so.
    std::string refusalFlawIn(const Rule& rule, const ActionPattern& when, VerbId id) const {
        const Verb& verb = world_.verbs[id];
        if (!when.actors.empty() || !verb.isAction())
            return "";

        if (when.timing == Timing::Instead || !isAlwaysRefused(when, id))
            return "";
        const auto mayPass = [&](VerbId other) {
            return isAnswered(when, other, [](const ActionPattern& /*any*/) { return true; }) ||
                   hasOwnResult(when, other);
        };
        const auto isNamedBy = [&](const ActionPattern& other) {
            return when.items.empty() || !other.items.empty() || !other.targets.empty() || !other.npcs.empty();
        };
        const auto mayStandIn = [&](VerbId other) {
            return isAnswered(when, other, isNamedBy) || hasOwnResult(when, other);
        };
        if (when.timing == Timing::Before && (!std::ranges::all_of(rule.effects, isInert) || mayPass(id) ||
                                              std::ranges::any_of(verb.similar, mayStandIn)))
            return "";
        return fmt::format("`{}` is always refused there, which takes the turn back; remove its `timing`", verb.id);
    }

    /// Whether the engine can do anything of its own with the verb `id` and the items of `when`.
    bool hasOwnResult(const ActionPattern& when, VerbId id) const {
        using enum ActionKind;
        const Verb& verb = world_.verbs[id];
        const auto isUsedUp = [&](ThingId item) { return world_.things[item].gear.use != nullptr; };
        if (when.items.empty() ? world_.isRpg() : std::ranges::any_of(when.items, isUsedUp))
            return true;
        if (verb.action() == Reply)
            return false;
        constexpr std::array BY_TRAIT{Drink, Fill, Pour, Wear, TakeOff, Open, Close, Lock, Unlock, SwitchOn, SwitchOff};
        return !contains(BY_TRAIT, verb.action()) || when.items.empty() ||
               findIf(when.items, [&](ThingId item) { return definitionOf(verb).item(world_.things[item]); });
    }

    /// Whether the usual result of the verb `id` is a refusal for all that `when` waits for.
    bool isAlwaysRefused(const ActionPattern& when, VerbId id) const {
        const Verb& verb = world_.verbs[id];
        return (verb.refuses || !definitionOf(verb).mayPassTurn) && !hasOwnResult(when, id);
    }

    /// Whether a rule that passes `test` may replace `verb` for an item of `when`.
    template <class Test>
    bool isAnswered(const ActionPattern& when, VerbId verb, const Test& test) const {
        return std::ranges::any_of(mapped(world_.rules, std::identity()), [&](RuleId id) {
            const auto* other = std::get_if<ActionPattern>(&world_.rules[id].when);
            return other && other->timing == Timing::Instead && overlap(other->verbs, {verb}) && test(*other) &&
                   (overlap(other->items, when.items) ||
                    (!other->targets.empty() && overlap(other->targets, when.items)));
        });
    }

    /// An earlier rule of the same pack that replaces every action which `when`, that of the rule `id`, would.
    RuleId shadowOver(RuleId id, const ActionPattern& when) const {
        if (when.timing != Timing::Instead || when.inDark || when.fromAfar)
            return {};
        const auto first = []<class Key>(const std::vector<Key>& keys) { return keys.empty() ? Key() : keys.front(); };
        const auto packOf = [&](RuleId rule) {
            return std::string_view(world_.rules[rule].id).substr(0, world_.rules[rule].id.find(':') + 1);
        };
        const VerbId verb = when.verbs.empty() ? world_.verbFor(ActionKind::Wait) : when.verbs.front();
        for (const RuleId other : world_.ruleIndex.candidates(verb, first(when.items.empty() ? when.npcs : when.items),
                                                              first(when.targets), first(when.rooms)))
            if (const Rule& rule = world_.rules[other]; other < id && packOf(other) == packOf(id) &&
                                                        rule.test.isAlways() && !rule.once &&
                                                        covers(std::get<ActionPattern>(rule.when), when))
                return other;
        return {};
    }

    /// Whether a rule that waits for `wide` replaces all that fits `narrow`.
    bool covers(const ActionPattern& wide, const ActionPattern& narrow) const {
        // A rule that leaves an object open passes over what its verb cannot hold or part with.
        const auto isChoosy = [&](VerbId id) {
            const Verb& verb = world_.verbs[id];
            return ((verb.holdsItem || partsWithItem(world_, id)) && wide.items.empty() && !narrow.items.empty()) ||
                   (verb.holdsTarget && wide.targets.empty() && !narrow.targets.empty());
        };
        return wide.replaces() && wide.exceptions.empty() && !wide.inDark && !wide.fromAfar &&
               wide.actors == narrow.actors && fitsAll(wide, narrow) &&
               (wide.verbs.empty() || std::ranges::none_of(narrow.verbs, isChoosy));
    }

    const World& world_;         ///< What is looked at.
    const SourceMap& sourceMap_; ///< Knows which verbs effects perform.
    solver::VerbForms forms_;    ///< How each verb can be typed.
    bool hasDark_ = false;       ///< Whether the player can ever be in the dark.
    bool hasRemote_ = false;     ///< Whether anything is seen from another room.
};

} // namespace

void lintRules(const World& world, const SourceMap& sourceMap, yaml::Diagnostics& diagnostics) {
    const RuleLinter linter(world, sourceMap);
    for (const RuleId id : world.rules) {
        const auto* when = std::get_if<ActionPattern>(&world.rules[id].when);
        const yaml::Location* where = sourceMap.find(Reference::Defines, id);
        if (const std::string flaw = when && where ? linter.flawIn(id, *when) : ""; where && !flaw.empty())
            diagnostics.add(Severity::Warning, *where,
                            fmt::format("the rule `{}` never takes effect, as {}", world.rules[id].id, flaw));
    }
}

} // namespace fogwalk
