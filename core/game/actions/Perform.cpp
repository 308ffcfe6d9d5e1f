#include "core/game/actions/Perform.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/actions/Orders.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

bool reach(Turn& turn, ThingId thing) {
    while (const ThingId barrier = barrierTo(turn, thing))
        if (!openFirst(turn, barrier))
            return false;
    return true;
}

/// Whether `object` is given, but is nothing that the player can do anything with now.
bool isGone(const StateView& view, ThingId object) {
    return object && !isInScope(view, object) && !view.exitThrough(object) && !isGuessedAt(view, object);
}

/// What stands in the way of an action, unless a rule that says so answers it.
struct Hindrances {
    bool dark = false; ///< It needs light, or is about a thing that is only guessed at.
    ThingId distant;   ///< The object in another room that it would have to touch, if any.

    /// Whether a rule that waits for `when` is one for these.
    bool areMetBy(const ActionPattern& when) const { return (dark && when.inDark) || (distant && when.fromAfar); }
};

Hindrances hindrancesTo(const StateView& view, const Action& action) {
    Hindrances hindrances{view[action.verb].needsLight && !canSee(view)};
    for (const ThingId object : {action.target, action.item}) {
        hindrances.dark |= object && isGuessedAt(view, object) && !view.exitThrough(object);
        if (object && view[action.verb].touches && isDistant(view, object) && !view.exitThrough(object))
            hindrances.distant = object;
    }
    return hindrances;
}

/// Lets the rules for the `hindrances` answer `action`, refuses it if none does, and says whether it can go on.
bool overcome(Turn& turn, const Action& action, const Hindrances& hindrances) {
    if (!hindrances.dark && !hindrances.distant)
        return true;
    const Replacement answer =
        fireReplacements(turn, action, [&](const ActionPattern& when) { return hindrances.areMetBy(when); });
    if (answer == Replacement::None)
        turn.refuse(hindrances.dark ? "tooDark"_msg : "tooFar"_msg, {hindrances.distant});
    return answer == Replacement::Partial;
}

bool wantsAnAnswer(const Verb& verb) {
    using enum ActionKind;
    return contains(std::array{Talk, Ask, Tell, Give, Follow, Stay}, verb.action());
}

/// Refuses `action` if it cannot even be tried, and says whether it can.
bool isPossible(Turn& turn, const Action& action) {
    if (isGone(turn, action.item) || isGone(turn, action.target))
        turn.refuse("notInScope"_msg);
    if (const int count = action.count.value_or(1);
        count < 1 || (count > 1 && !definitionOf(turn[action.verb]).takesCount))
        turn.refuse(count < 1 ? "noQuantity"_msg : "oneAtATime"_msg);
    for (const ThingId object : {action.item, action.target})
        if (isSpeechless(turn, object) && wantsAnAnswer(turn[action.verb]))
            turn.refuse("companionIsDown"_msg, {object});
    return !turn.stopped();
}

/// Gets at the objects, and says whether the action can go on.
bool prepare(Turn& turn, const Action& action) {
    const Verb& verb = turn[action.verb];
    for (const auto& [object, held] :
         {std::pair(action.item, verb.holdsItem), std::pair(action.target, verb.holdsTarget)}) {
        if (!object || turn.stopped())
            continue;
        if ((verb.touches && !reach(turn, object)) || (held && !turn[object].traits.fixed && !takeFirst(turn, object)))
            return false;
    }
    return !turn.stopped();
}

/// `action` with the second object that a rule for it needs, if exactly one such thing is at hand.
std::optional<Action> withObviousTarget(const StateView& view, Action action) {
    if (!action.item || action.target)
        return std::nullopt;
    std::vector<ThingId> partners;
    for (const RuleId rule : view.world().ruleIndex.naming(view.baseOf(action.item)))
        if (const auto& when = std::get<ActionPattern>(view.world().rules[rule].when);
            when.timing == Timing::Instead && (when.verbs.empty() || contains(when.verbs, action.verb)))
            for (const std::vector<ThingId>* named : {&when.items, &when.targets, &when.npcs})
                append(partners, *named);
    if (partners.empty())
        return std::nullopt;
    std::vector<ThingId> targets =
        thingsInScope(view, [&](const Thing& thing) { return contains(partners, thing.base); });
    std::erase_if(targets, [&](ThingId target) {
        action.target = target;
        return target == action.item || !hasOwnRule(view, action);
    });
    action.target = targets.size() == 1 ? targets.front() : ThingId();
    return action.target ? std::optional(action) : std::nullopt;
}

/// The same wish in the words that the world has an answer to, if there are such.
std::optional<Action> rephrased(const StateView& view, const Action& action) {
    for (const VerbId verb : view[action.verb].similar) {
        Action other = action;
        other.verb = verb;
        // What lies on a table is no answer to what lies under it.
        if (hasOwnRule(view, other) || (view[verb].action() != ActionKind::Search && hasUsualResult(view, other)))
            return other;
        std::swap(other.item, other.target);
        if (other.item && other.target && hasOwnRule(view, other))
            return other;
    }
    return std::nullopt;
}

/// The verb of the world's own that the free words of `action` spell, as a magic word that is said.
std::optional<Action> spokenVerb(const StateView& view, const Action& action) {
    const std::vector<std::string> words = foldedWords(action.words);
    const auto spells = [&](const Pattern& pattern) {
        return pattern.parts.size() == 1 && contains(pattern.parts.front().choices, words);
    };
    for (const VerbId verb : view.world().verbs)
        if (const Verb& own = view[verb]; !words.empty() && !own.standard && own.action() == ActionKind::Reply &&
                                          std::ranges::any_of(own.patterns, spells))
            return Action{verb};
    return std::nullopt;
}

/// Does something better than `action`, which would come to nothing, and says whether there was something.
bool redirect(Turn& turn, const Action& action) {
    std::optional<Action> other = withObviousTarget(turn, action);
    if (other)
        turn.aside("assumedTool"_msg, other->messageArgs());
    else
        other = rephrased(turn, action);
    if (!other && !action.item && !action.words.empty())
        other = spokenVerb(turn, action);
    if (other)
        perform(turn, *other);
    return other.has_value();
}

void performSteps(Turn& turn, const Action& action) {
    const RoomId room = turn.here();
    if (!isPossible(turn, action))
        return;
    const Hindrances hindrances = hindrancesTo(turn, action);
    if (!overcome(turn, action, hindrances) || !prepare(turn, action))
        return;
    const auto isMoot = [&] {
        return turn.stopped() || turn.here() != room || isGone(turn, action.item) || isGone(turn, action.target);
    };
    fireAll(turn, Timing::Before, action, room);
    if (isMoot())
        return;
    const auto isUntried = [&](const ActionPattern& when) { return !hindrances.areMetBy(when); };
    if (const Replacement answer = action.answer ? Replacement::None : fireReplacements(turn, action, isUntried);
        answer == Replacement::Whole || (answer == Replacement::Partial && isMoot()))
        return;
    if (!hasUsualResult(turn, action) && !action.implicit && redirect(turn, action))
        return;
    applyUsualResult(turn, action);
    fireAll(turn, Timing::After, action, room);
}

} // namespace

void perform(Turn& turn, const Action& action) {
    if (!action.verb) // The world has deleted one that it can do without.
        return turn.refuse("cannot"_msg);
    turn.nest([&] { action.actor ? performAsNpc(turn, action) : performSteps(turn, action); });
}

bool assumesTarget(const StateView& view, const Action& action) {
    return !hasUsualResult(view, action) && !replacementFor(view, action) && withObviousTarget(view, action);
}

bool comesToNothing(const StateView& view, const Action& action) {
    return !hasUsualResult(view, action) && !concernsParticularRule(view, action) && !withObviousTarget(view, action) &&
           !rephrased(view, action) && (action.item || !spokenVerb(view, action));
}

void performFirst(Turn& turn, MessageKey announcement, ActionKind kind, ThingId item, ThingId target) {
    turn.aside(announcement, {item, target});
    perform(turn, {.verb = turn.world().verbFor(kind), .item = item, .target = target, .implicit = true});
}

void performAs(Turn& turn, ActionKind kind, ThingId item, ThingId target) {
    perform(turn, {turn.world().verbFor(kind), item, target});
}

bool openFirst(Turn& turn, ThingId thing) {
    if (turn.isShut(thing) && unlockFirst(turn, thing) && turn.isShut(thing))
        performFirst(turn, "firstOpening"_msg, ActionKind::Open, thing);
    return !turn.stopped() && !turn.isShut(thing);
}

bool takeFirst(Turn& turn, ThingId thing) {
    if (!turn.holds(thing) && turn[thing].traits.fixed)
        refuseAsFixed(turn, thing);
    else if (!turn.holds(thing))
        performFirst(turn, "firstTaking"_msg, ActionKind::Take, thing);
    return !turn.stopped() && turn.holds(thing);
}

} // namespace fogwalk
