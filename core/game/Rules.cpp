#include "core/game/Rules.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Effects.hpp"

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
    return when.words.empty() || std::ranges::any_of(when.words, typed) ? Misfit::None : Misfit::Words;
}

bool matches(const Scene& scene, RuleId id, Timing timing, const Action& action, RoomId room) {
    const Rule& rule = scene.world().rules[id];
    const auto& when = std::get<ActionPattern>(rule.when);
    return when.timing == timing && misfitOf(scene, when, action, room) == Misfit::None &&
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
            if (const Unwatched idle(turn.watcher(), rule); !turn.stopped() && isReady(turn, turn.world().rules[rule]))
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
