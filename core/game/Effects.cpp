#include "core/game/Effects.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Saturate.hpp"
#include "core/game/Copies.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Properties.hpp"
#include "core/game/Quests.hpp"
#include "core/game/Selections.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/Floors.hpp"
#include "core/game/rpg/Vitals.hpp"
#include "core/model/Effect.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

/// A lamp warns when it has this many turns left.
constexpr int LOW_FUEL = 10;

/// The number among `words`, if there is exactly one.
std::optional<int> numberIn(std::string_view words) {
    std::vector<std::string_view> numbers = split(words, ' ');
    std::erase_if(numbers,
                  [](std::string_view word) { return word.find_first_of("0123456789") == std::string_view::npos; });
    return numbers.size() == 1 ? parseInteger(numbers.front()) : std::nullopt;
}

/// Takes out of `container`, which is going to `receiver` or off stage, what the player put into it at any depth.
///
/// A thing stays in if a condition looks for it there or with the receiver, as the world means it to go along.
void unpack(Turn& turn, ThingId container, ThingId receiver) {
    std::vector<ThingId> packed;
    std::vector<ThingId> holders{container};
    for (std::size_t next = 0; next < holders.size(); ++next) {
        const ThingId holder = holders[next];
        for (const ThingId thing : canHold(turn[holder]) ? turn.contents(holder, anyThing) : std::vector<ThingId>()) {
            const std::vector<ThingId>& sought = turn[turn.baseOf(thing)].soughtIn;
            const bool goesAlong = contains(sought, turn.baseOf(holder)) || contains(sought, receiver);
            (turn.is(thing, Aspect::PutDown) && !goesAlong ? packed : holders).push_back(thing);
        }
    }
    if (packed.empty())
        return;
    const bool isCarried = turn.isWithin(container, PLAYER);
    if (!turn.observer() && isInScope(turn, container))
        turn.say(isCarried ? "takenOutFirst"_msg : "leftBehind"_msg, {.first = listThings(turn, packed)});
    for (const ThingId thing : packed)
        isCarried ? relocate(turn, thing, PLAYER) : putDown(turn, thing, turn.placeOf(container));
}

/// Applies each kind of effect.
struct EffectApplier {
    Turn& turn;
    const Action& cause;
    bool ambient;
    std::size_t firstEvent;

    ThingId thingOf(const ThingRef& ref) const { return turn.atHand(cause.objects()[ref]); }

    /// The one thing that `ref` stands for, split from its stack; none if it is common and there is no copy at hand.
    /// `$each` stands for a whole stack.
    ThingId oneOf(const ThingRef& ref) const {
        const ThingId thing = wholeOf(ref);
        return !thing || ref.role == ThingRef::Role::Each ? thing : splitOff(turn, thing, 1).front();
    }

    /// The same without splitting a stack.
    ThingId wholeOf(const ThingRef& ref) const {
        const ThingId thing = thingOf(ref);
        return thing && !turn.isPattern(thing) ? thing : ThingId();
    }

    ThingId fighterAt(const ThingRef& ref) const {
        if (ref.isGiven())
            return thingOf(ref);
        return cause.user ? cause.target : PLAYER;
    }

    ThingId user() const { return cause.user ? cause.user : PLAYER; }

    void operator()(const effect::Adjust& change) const { adjust(turn, user(), fighterAt(change.fighter), change); }
    void operator()(const effect::Inflict& set) const { inflict(turn, fighterAt(set.fighter), set.status, set.turns); }
    void operator()(const effect::Pay& sum) const {
        pay(turn, cause.unbidden ? std::max(sum.amount, -turn.get(field::MONEY)) : sum.amount);
    }
    void operator()(const effect::Teach& lesson) const { teach(turn, lesson); }
    void operator()(const effect::DropLoot& loot) const { dropLoot(turn, loot.table); }
    void operator()(const effect::Show& show) const { turn.show(show.picture); }
    void operator()(const effect::Play& play) const { turn.play(play.sound); }
    void operator()(const effect::Escape& /*escape*/) const { escape(turn, user()); }

    void applyAll(const Effects& effects) const {
        for (const Effect& effect : effects)
            if (!turn.stopped() && turn.heeds(effect))
                std::visit(*this, effect.change());
    }

    void operator()(const effect::Say& say) const {
        StyledText text = narrate(turn, say.text, cause.messageArgs());
        if (say.isHeading)
            text = text.as(Style::Heading);
        if (ambient)
            turn.say(std::move(text));
        else
            turn.announce(std::move(text));
    }

    void operator()(const effect::Refuse& refuse) const {
        if (cause.unbidden)
            return turn.announce(narrate(turn, refuse.text, cause.messageArgs()));
        turn.refuse(narrate(turn, refuse.text, "cannot"_msg, cause.messageArgs()), turn.eventCount() - firstEvent);
        turn.markForeseen();
    }

    void operator()(const effect::SetFlag& set) const { turn.set(field::FLAG, set.flag, set.value); }
    void operator()(const effect::Raise& raise) const { turn.raise({Trigger::Kind::Event, raise.event.index()}); }
    void operator()(const effect::SetQuest& set) const { setQuestStatus(turn, set.quest, set.status); }
    void operator()(const effect::End& end) const { turn.set(field::ENDING, end.ending); }

    void handOver(ThingId thing, Place place) const {
        if (place.holder() && turn[place.holder()].npc && !turn[thing].npc && thing != PLAYER)
            unpack(turn, thing, place.holder());
        relocate(turn, thing, place);
    }

    void operator()(const effect::Move& move) const {
        const Place place =
            move.rooms.empty() ? resolve(turn, move.place, cause.objects()) : turn.dice().pick(move.rooms);
        const RoomId before = turn.here();
        const ThingId named = move.thing.thing;
        const bool isLiquid = named && turn[named].traits.liquid;
        if (const ThingId old = isLiquid && place.holder() ? liquidIn(turn, place.holder()) : ThingId())
            useUp(turn, old);
        if (place && named && move.copiesOf(isLiquid) > 0 && turn.isPattern(named))
            spawn(turn, {named, move.copiesOf(isLiquid)}, place);
        else if (const ThingId thing = place ? oneOf(move.thing) : ThingId())
            handOver(thing, place);
        if (turn.here() != before)
            turn.interrupt();
    }

    void operator()(const effect::Remove& remove) const {
        const ThingId thing = oneOf(remove.thing);
        if (thing && turn.isWithin(PLAYER, thing))
            relocate(turn, PLAYER, turn.placeOf(thing));
        if (!thing || thing == PLAYER)
            return;
        unpack(turn, thing, {});
        relocate(turn, thing, Place());
    }

    /// Sets the score, and tells by how much that changes it.
    void setScore(int score) const {
        const std::int64_t points = std::int64_t{score} - turn.state().get(field::SCORE);
        turn.set(field::SCORE, score);
        if (points != 0)
            turn.say(narrate(turn, points > 0 ? "scoreUp"_msg : "scoreDown"_msg,
                             {.first = StyledText(std::to_string(std::abs(points)))})
                         .as(Style::Tally));
    }

    void operator()(const effect::Count& count) const {
        const std::optional<int> amount =
            count.amount ? evaluate(turn, *count.amount, cause.objects()) : numberIn(cause.words);
        if (!amount)
            return count.amount ? void() : turn.refuse("needsNumber"_msg);
        // The old value is read only if it is added to, so that the solver does not tell cases apart by it.
        const auto result = [&](const auto& old) { return saturate(std::int64_t{count.adds ? old() : 0} + *amount); };
        if (count.store == effect::Count::Store::Score)
            setScore(result([&] { return turn.get(field::SCORE); }));
        else if (count.store == effect::Count::Store::Counter)
            turn.set(field::COUNTER, count.counter, result([&] { return turn.get(field::COUNTER, count.counter); }));
        else if (const ThingId thing = wholeOf(count.thing))
            setProperty(turn, thing, count.property, result([&] { return propertyOf(turn, thing, count.property); }));
    }

    void operator()(const effect::Write& write) const {
        if (const ThingId thing = wholeOf(write.thing))
            setText(turn, thing, write.property, write.text.value_or(cause.words));
    }

    void operator()(const effect::Each& each) const {
        std::vector<ThingId> things = thingsPickedBy(turn, each.selection, cause.objects());
        if (each.most > 0 && std::ssize(things) > each.most)
            things.resize(static_cast<std::size_t>(each.most));
        Action inner = cause;
        for (const ThingId thing : things) {
            inner.each = thing;
            // A stack may have been gathered into another meanwhile.
            if (!turn[thing].traits.common || turn.placeOf(thing))
                EffectApplier{turn, inner, ambient, firstEvent}.applyAll(each.effects);
        }
    }

    void operator()(const effect::Send& send) const {
        setAspect(turn, send.npc, Aspect::Following, false);
        turn.set(field::DESTINATION, send.npc, send.room);
    }
    void operator()(const effect::Continue& /*onward*/) const { turn.letContinue(true); }

    void operator()(const effect::SetAspect& set) const {
        if (const ThingId thing = thingOf(set.thing))
            setAspect(turn, thing, set.aspect, set.value);
    }

    void operator()(const effect::Refuel& refuel) const {
        if (const ThingId thing = thingOf(refuel.thing))
            turn.set(field::BURNT, thing, 0);
    }

    void operator()(const effect::Reveal& reveal) const {
        turn.set(field::TOGGLED, reveal.exit, reveal.value == turn[reveal.exit].hidden);
    }

    void operator()(const effect::SetTimer& set) const {
        turn.set(field::TIMER, set.timer, set.turns == 0 ? 0 : turn.after(set.turns));
    }

    void operator()(const effect::Perform& other) const {
        const std::optional<Direction> own = other.direction ? other.direction : turn[other.verb].direction;
        Action action{other.verb, thingOf(other.item), thingOf(other.target), own ? own : cause.direction, cause.words};
        if (cause.answer) // A question keeps a line as it was typed.
            action.words = join(foldedWords(cause.words), " ");
        const ThingId actor = other.actor.isGiven() ? thingOf(other.actor) : cause.actor;
        action.actor = actor == PLAYER ? ThingId() : actor;
        action.ordered = cause.ordered && action.actor == cause.actor;
        if (actor || !other.actor.isGiven())
            perform(turn, action);
    }

    void operator()(const effect::Branch& branch) const {
        applyAll(holds(turn, branch.test, cause.objects()) ? branch.then : branch.otherwise);
    }
};

void arrive(Turn& turn, RoomId from) {
    const RoomId room = turn.here();
    if (const FloorId floor = turn[room].floor)
        buildFloor(turn, floor);
    const bool familiar = !turn.heeds(room) || turn.hasVisited(room);
    if (!familiar) {
        const int visits = turn.state().get(field::VISITS) + 1;
        turn.set(field::VISITS, visits);
        turn.set(field::VISIT, room, visits);
    }
    if (room != from)
        turn.set(field::PREVIOUS_ROOM, from);
    turn.showRoom(familiar && turn.isCharted(room));
    turn.raise({Trigger::Kind::Leave, from.index()});
    turn.raise({Trigger::Kind::Enter, room.index()});
}

} // namespace

void apply(Turn& turn, const Effects& effects, const Action& cause, bool ambient) {
    EffectApplier{turn, cause, ambient, turn.eventCount()}.applyAll(effects);
}

void relocate(Turn& turn, ThingId thing, Place place) {
    const ThingId holder = place.holder();
    const bool carriesPlayer = thing == PLAYER || turn.isWithin(PLAYER, thing);
    if (turn[thing].traits.door || turn.isPattern(thing) ||
        (holder && (holder == thing || turn.isWithin(holder, thing))) ||
        (carriesPlayer && !(holder ? turn.roomOf(holder) : place.room())))
        return;
    const Place oldPlace = turn.placeOf(thing);
    const RoomId oldRoom = turn.here();
    if (place != oldPlace) {
        const bool isLimited = place == PLAYER && turn[PLAYER].capacity > 0;
        const int load = isLimited ? turn.loadOf(PLAYER) : 0;
        const int arrival = turn.state().get(field::ARRIVALS) + 1;
        turn.set(field::ARRIVALS, arrival);
        turn.set(field::ARRIVAL, thing, arrival);
        turn.set(field::PLACE, thing, place);
        turn.set(field::of(Aspect::Worn), thing, false);
        turn.set(field::of(Aspect::PutDown), thing, false);
        gatherStack(turn, thing);
        if (isLimited && turn.loadOf(PLAYER) > load)
            turn.noteGain(thing);
    }
    // An exit or a teleport that leads back into the same room is an arrival too.
    if (carriesPlayer && (turn.here() != oldRoom || (place.room() && place == oldPlace)))
        arrive(turn, oldRoom);
}

void putDown(Turn& turn, ThingId thing, Place place) {
    relocate(turn, thing, place);
    // Elsewhere nothing depends on who put it there, and states that differ only in that would be told apart.
    if (place.holder() ? place != PLAYER : place && !turn[place.room()].dark.isNever())
        turn.set(field::of(Aspect::PutDown), thing, true);
}

void useUp(Turn& turn, ThingId thing) {
    if (turn.countOf(thing) > 1)
        return turn.set(field::EXTRA, thing, turn.get(field::EXTRA, thing) - 1);
    for (const ThingId inside : canHold(turn[thing]) ? turn.contents(thing, anyThing) : std::vector<ThingId>())
        if (inside == PLAYER || !turn[inside].traits.fixed)
            relocate(turn, inside, turn.placeOf(thing));
    relocate(turn, thing, Place());
}

void setAspect(Turn& turn, ThingId thing, Aspect aspect, bool value) {
    const int fuel = turn[thing].fuel;
    if (aspect == Aspect::SwitchedOn && fuel > 0) {
        value = value && turn.get(field::BURNT, thing) < fuel;
        turn.set(field::BURNING, thing, value);
    }
    if (aspect == Aspect::Worn && value) {
        relocate(turn, thing, PLAYER);
        value = turn.holds(thing);
        if (const ThingId rival = wornInSlotOf(turn, thing); rival && value)
            setAspect(turn, rival, aspect, false);
    }
    if (aspect == Aspect::Worn && !value && turn[PLAYER].capacity > 0 && turn.is(thing, aspect))
        turn.noteGain(thing);
    if (value && (aspect == Aspect::Open || aspect == Aspect::Locked))
        turn.set(field::of(aspect == Aspect::Open ? Aspect::Locked : Aspect::Open), thing, false);
    turn.set(field::of(aspect), thing, value);
}

void burnFuel(Turn& turn) {
    for (const ThingId lamp : turn.thingsWith(field::BURNING)) {
        turn.set(field::BURNT, lamp, turn.get(field::BURNT, lamp) + 1);
        const int left = turn[lamp].fuel - turn.get(field::BURNT, lamp);
        if (!turn.observer() && (left == LOW_FUEL || left <= 0) && isInScope(turn, lamp))
            turn.announce(narrate(turn, left > 0 ? "lampLow"_msg : "lampOut"_msg, {lamp}));
        if (left <= 0) {
            setAspect(turn, lamp, Aspect::SwitchedOn, false);
            apply(turn, turn[lamp].whenBurntOut, {.item = lamp});
        }
    }
}

} // namespace fogwalk
