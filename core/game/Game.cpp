#include "core/game/Game.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Effects.hpp"
#include "core/game/ExitMemory.hpp"
#include "core/game/Memory.hpp"
#include "core/game/Npcs.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Quests.hpp"
#include "core/game/Rules.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/game/actions/Orders.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Moves.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/game/rpg/Vitals.hpp"

namespace fogwalk {
namespace {

void fireTimers(Turn& turn) {
    for (const TimerId timer : turn.world().timers) {
        if (!turn.heeds(timer))
            continue;
        if (const int due = turn.get(field::TIMER, timer); due != 0 && due <= turn.number()) {
            turn.set(field::TIMER, timer, 0);
            turn.raise({Trigger::Kind::Timer, timer.index()});
        }
    }
}

/// The start of a turn that follows straight on from another, so that all that was then in sight is on record.
struct SightBaseline {
    const Journal& journal; ///< Has the changes since.
    bool couldSee;          ///< Whether there was light.
};

/// The things that may have come into sight or left it since `baseline`; none if that could be any.
std::optional<std::vector<ThingId>> stirredSince(const StateView& view, const SightBaseline& baseline) {
    std::vector<ThingId> things;
    for (const Change& change : baseline.journal.openChanges()) {
        if (change.table == Table::Toggled)
            return std::nullopt;
        if (change.table == Table::Place || change.table == Table::Open)
            things.emplace_back(change.index);
    }
    for (std::size_t next = 0; next < things.size(); ++next)
        append(things, view.contents(things[next]));
    return contains(things, PLAYER) || canSee(view) != baseline.couldSee ? std::nullopt : std::optional(things);
}

/// Records that the player sees `thing` in `room`.
void noteSight(Turn& turn, ThingId thing, RoomId room) {
    turn.set(field::SEEN_IN, thing, room);
    if (turn[thing].npc && !turn.get(field::MET_IN, thing))
        turn.set(field::MET_IN, thing, room);
}

/// Records where the player sees things, and forgets those that are plainly gone from here.
///
/// With a `baseline` it looks only at what has changed, so that a command for each of many things stays cheap.
void rememberSights(Turn& turn, const std::optional<SightBaseline>& baseline = {}) {
    const RoomId here = turn.here();
    const std::optional<std::vector<ThingId>> stirred = baseline ? stirredSince(turn, *baseline) : std::nullopt;
    for (const ThingId thing : stirred ? *stirred : thingsInScope(turn))
        if (thing != PLAYER && (turn.placeOf(thing) || turn[thing].traits.door) &&
            (!stirred || isInScope(turn, thing)) && !isDistant(turn, thing))
            noteSight(turn, thing, here);
    if (canSee(turn))
        for (const ThingId thing : stirred ? *stirred : turn.state().keysWith(field::SEEN_IN, here))
            if (!turn[thing].traits.door && turn.get(field::SEEN_IN, thing) == here && turn.roomOf(thing) != here)
                turn.set(field::SEEN_IN, thing, RoomId());
}

/// Forgets each lock and obstacle here that the player can see is gone. A door counts for both of its sides.
void forgetBarriers(Turn& turn) {
    for (const ExitId id : turn[turn.here()].exits) {
        const Exit& exit = turn[id];
        if (turn.get(field::BARRIER, id) == Barrier::Blocked && holds(turn, exit.passable))
            turn.set(field::BARRIER, id, Barrier::None);
        if (!exit.door || turn.is(exit.door, Aspect::Locked))
            continue;
        for (const RoomId side : {exit.from, exit.to})
            for (const ExitId other : turn[side].exits)
                if (turn[other].door == exit.door && turn.get(field::BARRIER, other) == Barrier::Locked)
                    turn.set(field::BARRIER, other, Barrier::None);
    }
}

/// Lets everything that the turn set going run its course.
void settle(Turn& turn, const std::optional<SightBaseline>& baseline = {}) {
    do
        drainTriggers(turn);
    while (advanceQuests(turn) || shedExcess(turn));
    turn.noticeLight();
    if (const DialogueId open = turn.get(field::DIALOGUE);
        open && !isInScope(turn, turn.world().dialogues[open].speaker))
        turn.set(field::DIALOGUE, DialogueId());
    if (turn.observer())
        return; // No condition reads what the player knows.
    rememberSights(turn, baseline);
    forgetBarriers(turn);
    if (turn.world().isRpg())
        numberNamesakes(turn);
}

void checkEndings(Turn& turn) {
    for (const EndingId ending : turn.world().endings)
        if (turn.heeds(ending) && !turn.stopped() && holds(turn, turn.world().endings[ending].reached))
            turn.set(field::ENDING, ending);
    if (turn.isOver()) {
        turn.set(field::DIALOGUE, DialogueId());
        turn.interrupt();
    }
}

/// All that happens between an accepted command and the next.
void endTurn(Turn& turn, const std::optional<SightBaseline>& baseline) {
    turn.set(field::TURN, turn.number());
    drainTriggers(turn);
    turn.noticeLight();
    if (!turn.stopped()) {
        tickFighters(turn);
        burnFuel(turn);
        moveWalkers(turn);
        fireTimers(turn);
        turn.raise({Trigger::Kind::Event, TURN_STARTED.index()});
    }
    settle(turn, baseline);
    checkEndings(turn);
    announceMoves(turn);
    putNextQuestion(turn);
    if (!turn.observer() && isFighting(turn))
        turn.interrupt();
}

} // namespace

void playOpening(Turn& turn) {
    turn.raise({Trigger::Kind::Event, GAME_STARTED.index()});
    settle(turn);
    announceMoves(turn);
    putNextQuestion(turn);
}

void playTurn(Turn& turn, const Command* command, const Journal* joined) {
    const auto baseline = joined ? std::optional(SightBaseline{*joined, canSee(turn)}) : std::nullopt;
    const bool foesAct = turn.world().isRpg() && turn.heeds(FightNumbers());
    const std::vector<ThingId> foes = foesAct ? foesHere(turn) : std::vector<ThingId>();
    if (turn.isOver()) {
        turn.refuse("gameOver"_msg);
    } else if (command && openQuestion(turn)) {
        const Action action = actionOf(turn, *command);
        action.answer ? giveAnswer(turn, action) : turn.refuse("answerFirst"_msg);
    } else if (foesAct && isStunned(turn, PLAYER)) {
        turn.announce(narrate(turn, "losesTurn"_msg, {.user = PLAYER}));
    } else if (command) {
        const Action action = actionOf(turn, *command);
        if (!action.answer)
            turn.set(field::DIALOGUE, DialogueId());
        action.actor ? giveOrder(turn, action) : perform(turn, action);
    }
    if (!turn.hasShownAnything() && !turn.stopped() && !isQuestionDue(turn))
        turn.say("done"_msg);
    turn.endAnswer();
    playOthers(turn, foes);
    if (!turn.refused())
        endTurn(turn, baseline);
}

Outcome Game::start(const CharacterChoice& character) {
    Turn opening(*world_, journal_, 0);
    becomeCharacter(opening, character);
    opening.say(narrate(opening, world_->intro));
    opening.showRoom(false);
    rememberSights(opening);
    Outcome outcome = std::move(opening).finish();
    journal_.amend();

    // A turn of its own, so that the player still sees where they are if these rules are rolled back.
    Turn turn(*world_, journal_, 0);
    playOpening(turn);
    for (Event& event : std::move(turn).finish().events)
        outcome.events.push_back(std::move(event));
    journal_.amend();
    return outcome;
}

Outcome Game::apply(const Effects& effects) {
    Turn turn(*world_, journal_, state().get(field::TURN));
    fogwalk::apply(turn, effects);
    settle(turn);
    putNextQuestion(turn);
    Outcome outcome = std::move(turn).finish();
    journal_.commit();
    return outcome;
}

void Game::remember(const Action& action, const Outcome& outcome) {
    memorise(*world_, journal_, action, outcome);
    journal_.amend();
}

Outcome Game::execute(const Command& command, UndoStep step, const Wording* wording) {
    Turn turn(*world_, journal_, state().get(field::TURN) + 1);
    turn.adopt(wording);
    turn.traceTo(tracer_ ? &tracer_ : nullptr);
    const ExitId tried =
        turn.isOver() || isFighting(turn) || openQuestion(turn) ? ExitId() : exitTriedBy(turn, actionOf(turn, command));
    playTurn(turn, &command, step == UndoStep::Joined ? &journal_ : nullptr);
    if (tried)
        rememberWhereItLed(turn, tried);
    Outcome outcome = std::move(turn).finish();
    if (outcome.accepted && step == UndoStep::Own)
        journal_.commit();
    else
        journal_.amend();
    return outcome;
}

} // namespace fogwalk
