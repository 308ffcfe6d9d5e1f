#include "core/game/Rules.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"

namespace fogwalk {
namespace {

template <class Key>
bool allows(const std::vector<Key>& sorted, Key key) {
    return sorted.empty() || std::ranges::binary_search(sorted, key);
}

/// What rules know `room` as. A generated one goes by its floor's landing, which is in the same region.
RoomId asWritten(const Scene& scene, RoomId room) {
    return scene[room].floor ? scene.world().floors[scene[room].floor].landing : room;
}

std::vector<RuleId> candidatesFor(const Scene& scene, const Action& action, RoomId room) {
    return scene.world().ruleIndex.candidates(action.verb, scene.kindOf(action.item), scene.kindOf(action.target),
                                              asWritten(scene, room));
}

/// Whether an action can do with `object` what it has to, for a rule that has `named` the object or else left it open.
///
/// What a verb holds must be portable, and what it parts the player from must be theirs and not essential. A rule
/// that names a fixed or an essential thing means just that thing, and so is excused.
bool canServe(const Scene& scene, ThingId object, bool named, bool isHeld, bool isPartedWith, Timing timing) {
    if (!object || (!isHeld && !isPartedWith))
        return true;
    if (scene[object].traits.fixed)
        return named;
    if (!isPartedWith || timing == Timing::After)
        return true;
    return scene.isWithin(object, PLAYER) && (named || !findAmong(scene, object, &Traits::essential));
}

/// Which object of `action` cannot serve in a rule that is about its verb.
Misfit unfitObjectOf(const Scene& scene, const ActionPattern& when, const Action& action) {
    const Verb& verb = scene[action.verb];
    const auto isNamed = [&](const std::vector<ThingId>& named, ThingId object) {
        return !named.empty() || contains(when.npcs, scene.kindOf(object));
    };
    if (when.verbs.empty())
        return Misfit::None;
    if (!canServe(scene, action.item, isNamed(when.items, action.item),
                  verb.holdsItem && verb.action() != ActionKind::Eat, partsWithItem(scene.world(), action.verb),
                  when.timing))
        return Misfit::Item;
    return canServe(scene, action.target, isNamed(when.targets, action.target), verb.holdsTarget, false, when.timing)
               ? Misfit::None
               : Misfit::Target;
}

Misfit misfitOf(const Scene& scene, const ActionPattern& when, const Action& action, RoomId room) {
    const auto typed = [&](const std::string& phrase) { return mentionsPhrase(action.words, phrase); };
    const ThingId item = scene.kindOf(action.item);
    const ThingId target = scene.kindOf(action.target);
    if (!when.verbs.empty() && !contains(when.verbs, action.verb))
        return Misfit::Verb;
    if (!allows(when.items, item))
        return Misfit::Item;
    if (!allows(when.targets, target))
        return Misfit::Target;
    if (!allows(when.npcs, item) && !allows(when.npcs, target))
        return Misfit::Npc;
    if (!allows(when.rooms, asWritten(scene, room)))
        return Misfit::Room;
    if (when.direction && when.direction != action.direction)
        return Misfit::Direction;
    if (!when.words.empty() && std::ranges::none_of(when.words, typed))
        return Misfit::Words;
    return unfitObjectOf(scene, when, action);
}

bool matches(const Scene& scene, RuleId id, Timing timing, const Action& action, RoomId room) {
    const Rule& rule = scene.world().rules[id];
    const auto& when = std::get<ActionPattern>(rule.when);
    return when.timing == timing && scene.heeds(id) && misfitOf(scene, when, action, room) == Misfit::None &&
           isReady(scene, rule, action.objects());
}

/// Tells the turn's tracer of `rule`, if it has that `timing`.
void traceRule(const Turn& turn, RuleId rule, Timing timing, const Action& action, RoomId room, bool isTooLate) {
    const auto& when = std::get<ActionPattern>(turn.world().rules[rule].when);
    if (const Misfit misfit = misfitOf(turn, when, action, room); when.timing == timing)
        (*turn.tracer())(turn, rule, isTooLate&& misfit == Misfit::None ? Misfit::Overtaken : misfit, action.objects());
}

} // namespace

bool isReady(const Scene& scene, const Rule& rule, Objects objects) {
    return !(rule.once && scene.get(field::DONE, rule.once)) && holds(scene, rule.test, objects);
}

RuleId replacementFor(const Scene& scene, const Action& action) {
    for (const RuleId rule : candidatesFor(scene, action, scene.here()))
        if (matches(scene, rule, Timing::Instead, action, scene.here()))
            return rule;
    return {};
}

bool hasOwnRule(const Scene& scene, const Action& action) {
    const RuleId rule = replacementFor(scene, action);
    return rule && std::ranges::all_of(std::array{action.item, action.target}, [&](ThingId object) {
               return !object || std::ranges::binary_search(scene.world().ruleIndex.naming(scene.kindOf(object)), rule);
           });
}

bool concernsAnyRule(const Scene& scene, const Action& action) {
    const World& world = scene.world();
    return std::ranges::any_of(candidatesFor(scene, action, scene.here()), [&](RuleId rule) {
        const Timing timing = std::get<ActionPattern>(world.rules[rule].when).timing;
        return matches(scene, rule, timing, action, scene.here());
    });
}

void fire(Turn& turn, RuleId rule, const Action& cause) {
    const Rule& definition = turn.world().rules[rule];
    if (!turn.admit(rule))
        return;
    if (definition.once)
        turn.set(field::DONE, definition.once, true);
    apply(turn, definition.effects, cause, definition.ambient);
}

bool fireReplacement(Turn& turn, const Action& action) {
    const RuleId first = replacementFor(turn, action);
    if (turn.tracer())
        for (const RuleId rule : candidatesFor(turn, action, turn.here()))
            traceRule(turn, rule, Timing::Instead, action, turn.here(), first && rule > first);
    if (first)
        fire(turn, first, action);
    return static_cast<bool>(first);
}

void fireAll(Turn& turn, Timing timing, const Action& action, RoomId room) {
    for (const RuleId rule : candidatesFor(turn, action, room)) {
        if (turn.stopped())
            return;
        if (turn.tracer())
            traceRule(turn, rule, timing, action, room, false);
        if (matches(turn, rule, timing, action, room))
            fire(turn, rule, action);
    }
}

void drainTriggers(Turn& turn) {
    while (const std::optional<Trigger> trigger = turn.nextTrigger()) {
        for (const RuleId rule : turn.world().ruleIndex.waitingFor(*trigger)) {
            if (turn.tracer() && !turn.stopped())
                (*turn.tracer())(turn, rule, Misfit::None, {});
            if (turn.heeds(rule) && !turn.stopped() && isReady(turn, turn.world().rules[rule]))
                fire(turn, rule);
        }
    }
}

bool mentionsPhrase(std::string_view words, std::string_view phrase) {
    for (std::size_t at = words.find(phrase); at != std::string_view::npos; at = words.find(phrase, at + 1)) {
        const std::size_t end = at + phrase.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return true;
    }
    return false;
}

} // namespace fogwalk
