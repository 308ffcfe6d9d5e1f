#include "core/game/Rules.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

template <class Key>
bool allows(const std::vector<Key>& sorted, Key key) {
    return sorted.empty() || std::ranges::binary_search(sorted, key);
}

std::vector<RuleId> candidatesFor(const StateView& view, const Action& action, RoomId room) {
    return view.world().ruleIndex.candidates(action.verb, view.baseOf(action.item), view.baseOf(action.target),
                                             view.asWritten(room));
}

/// Who does `action`.
ThingId doerOf(const Action& action) {
    return action.actor ? action.actor : PLAYER;
}

/// Whether an action can do with `object` what it has to, for a rule that has `named` the object or else left it open.
///
/// What a verb holds must be portable, and what it parts the player from must be theirs and not essential. A rule
/// that names a fixed or an essential thing means just that thing, and so is excused.
bool canServe(const StateView& view, ThingId doer, ThingId object, bool named, bool isHeld, bool isPartedWith,
              Timing timing) {
    if (!object || (!isHeld && !isPartedWith))
        return true;
    if (view[object].traits.fixed)
        return named || (view[object].traits.liquid && !isPartedWith);
    if (!isPartedWith || timing == Timing::After)
        return true;
    return view.isWithin(object, doer) && (named || !findAmong(view, object, &Traits::essential));
}

/// Which object of `action` cannot serve in a rule that is about its verb.
Mismatch unfitObjectOf(const StateView& view, const ActionPattern& when, const Action& action) {
    const Verb& verb = view[action.verb];
    const auto isNamed = [&](const std::vector<ThingId>& named, ThingId object) {
        return !named.empty() || contains(when.npcs, view.baseOf(object));
    };
    if (when.verbs.empty())
        return Mismatch::None;
    if (!canServe(view, doerOf(action), action.item, isNamed(when.items, action.item),
                  verb.holdsItem && verb.action() != ActionKind::Eat, partsWithItem(view.world(), action.verb),
                  when.timing))
        return Mismatch::Item;
    return canServe(view, doerOf(action), action.target, isNamed(when.targets, action.target), verb.holdsTarget, false,
                    when.timing)
               ? Mismatch::None
               : Mismatch::Target;
}

/// The free words of `action`, folded even if its verb takes them as they were typed.
std::string heardWordsOf(const StateView& view, const Action& action) {
    const auto isRaw = [](const Pattern& pattern) { return pattern.parts.back().slot == Pattern::Slot::Raw; };
    return findIf(view[action.verb].patterns, isRaw) ? join(foldedWords(action.words), " ") : action.words;
}

/// Whether `words` have `phrase`. If that has a number they have no other, so that no list of guesses opens a lock.
bool spells(std::string_view words, std::string_view phrase) {
    const auto numbersIn = [](std::string_view text) {
        return std::ranges::count_if(split(text, ' '), [](std::string_view word) {
            return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
        });
    };
    return mentionsPhrase(words, phrase) && (numbersIn(phrase) == 0 || numbersIn(words) == numbersIn(phrase));
}

/// Which of the circumstances that `when` asks for is not so for `action`.
Mismatch unmetCircumstanceOf(const StateView& view, const ActionPattern& when, const Action& action) {
    if (!allows(when.actors, doerOf(action)))
        return Mismatch::Actor;
    if (!when.manners.empty() && !contains(when.manners, action.manner))
        return Mismatch::Manner;
    if (when.inDark && canSee(view))
        return Mismatch::Dark;
    const auto isFar = [&](ThingId object) { return object && isDistant(view, object); };
    return when.fromAfar && !isFar(action.item) && !isFar(action.target) ? Mismatch::Distance : Mismatch::None;
}

/// The first key of `when`, which may be an exception, that `action` in `room` does not fit.
Mismatch unfitKeyOf(const StateView& view, const ActionPattern& when, const Action& action, RoomId room) {
    const auto typed = [&](const std::string& phrase) { return spells(heardWordsOf(view, action), phrase); };
    const auto fits = [&](const ActionPattern& exception) {
        return unfitKeyOf(view, exception, action, room) == Mismatch::None;
    };
    const ThingId item = view.baseOf(action.item);
    const ThingId target = view.baseOf(action.target);
    if (!when.verbs.empty() && !contains(when.verbs, action.verb))
        return Mismatch::Verb;
    if (!allows(when.items, item))
        return Mismatch::Item;
    if (!allows(when.targets, target))
        return Mismatch::Target;
    if (!allows(when.npcs, item) && !allows(when.npcs, target))
        return Mismatch::Npc;
    if (!allows(when.rooms, view.asWritten(room)))
        return Mismatch::Room;
    if (!when.directions.empty() && !contains(when.directions, action.direction))
        return Mismatch::Direction;
    if (!when.words.empty() && std::ranges::none_of(when.words, typed))
        return Mismatch::Words;
    if (const Mismatch unmet = unmetCircumstanceOf(view, when, action); unmet != Mismatch::None)
        return unmet;
    return std::ranges::any_of(when.exceptions, fits) ? Mismatch::Exception : Mismatch::None;
}

Mismatch mismatchOf(const StateView& view, const ActionPattern& when, const Action& action, RoomId room) {
    if (action.actor && when.actors.empty())
        return Mismatch::Actor;
    const Mismatch mismatch = unfitKeyOf(view, when, action, room);
    return mismatch == Mismatch::None ? unfitObjectOf(view, when, action) : mismatch;
}

bool matches(const StateView& view, RuleId id, Timing timing, const Action& action, RoomId room) {
    const Rule& rule = view.world().rules[id];
    const auto& when = std::get<ActionPattern>(rule.when);
    return when.timing == timing && view.heeds(id) && mismatchOf(view, when, action, room) == Mismatch::None &&
           isReady(view, rule, action.objects());
}

/// Tells the turn's tracer of `rule`, if it has that `timing`.
void traceRule(const Turn& turn, RuleId rule, Timing timing, const Action& action, RoomId room, bool isTooLate) {
    const auto& when = std::get<ActionPattern>(turn.world().rules[rule].when);
    if (const Mismatch mismatch = mismatchOf(turn, when, action, room); when.timing == timing)
        (*turn.tracer())(turn, rule, isTooLate&& mismatch == Mismatch::None ? Mismatch::Overtaken : mismatch,
                         action.objects());
}

} // namespace

bool isReady(const StateView& view, const Rule& rule, Objects objects) {
    return !(rule.once && view.get(field::DONE, rule.once)) && holds(view, rule.test, objects);
}

RuleId replacementFor(const StateView& view, const Action& action) {
    const RoomId room = action.actor ? view.locate(action.actor) : view.here();
    for (const RuleId rule : candidatesFor(view, action, room))
        if (matches(view, rule, Timing::Instead, action, room))
            return rule;
    return {};
}

bool hasOwnRule(const StateView& view, const Action& action) {
    const RuleId rule = replacementFor(view, action);
    return rule && std::ranges::all_of(std::array{action.item, action.target}, [&](ThingId object) {
               return !object || std::ranges::binary_search(view.world().ruleIndex.naming(view.baseOf(object)), rule);
           });
}

bool concernsAnyRule(const StateView& view, const Action& action) {
    const World& world = view.world();
    return std::ranges::any_of(candidatesFor(view, action, view.here()), [&](RuleId rule) {
        const Timing timing = std::get<ActionPattern>(world.rules[rule].when).timing;
        return matches(view, rule, timing, action, view.here());
    });
}

bool concernsParticularRule(const StateView& view, const Action& action) {
    return std::ranges::any_of(candidatesFor(view, action, view.here()), [&](RuleId rule) {
        const auto& when = std::get<ActionPattern>(view.world().rules[rule].when);
        const bool onlyWatches = !when.replaces() && when.verbs.empty() && when.words.empty();
        return !onlyWatches && matches(view, rule, when.timing, action, view.here());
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

Replacement fireReplacements(Turn& turn, const Action& action,
                             const std::function<bool(const ActionPattern&)>& filter) {
    const RoomId room = turn.roomOf(doerOf(action));
    Replacement result = Replacement::None;
    for (const RuleId rule : candidatesFor(turn, action, room)) {
        if (filter && !filter(std::get<ActionPattern>(turn.world().rules[rule].when)))
            continue;
        if (turn.tracer())
            traceRule(turn, rule, Timing::Instead, action, room, result == Replacement::Whole);
        if (result == Replacement::Whole || !matches(turn, rule, Timing::Instead, action, room))
            continue;
        // This action may be performed by a rule that has already said to continue.
        const bool outer = turn.letContinue(false);
        fire(turn, rule, action);
        result = turn.letContinue(outer) && !turn.stopped() ? Replacement::Partial : Replacement::Whole;
    }
    return result;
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
                (*turn.tracer())(turn, rule, Mismatch::None, {});
            if (turn.heeds(rule) && !turn.stopped() && isReady(turn, turn.world().rules[rule]))
                fire(turn, rule);
        }
    }
}

std::vector<MannerId> mannersTestedFor(const World& world, VerbId verb) {
    std::vector<VerbId> verbs{verb, world.verbFor(ActionKind::Go)};
    const std::optional<ActionKind> kind = world.verbs[verb].action();
    verbs.resize(kind == ActionKind::Enter || kind == ActionKind::Leave || kind == ActionKind::Climb ? 2 : 1);
    append(verbs, world.verbs[verb].similar);
    std::vector<MannerId> manners;
    for (const RuleId rule : world.rules) {
        const auto* when = std::get_if<ActionPattern>(&world.rules[rule].when);
        if (!when || (when->manners.empty() && when->exceptions.empty()) ||
            (!when->verbs.empty() && !overlaps(when->verbs, verbs)))
            continue;
        append(manners, when->manners);
        for (const ActionPattern& exception : when->exceptions)
            append(manners, exception.manners);
    }
    sortUnique(manners);
    return manners;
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
