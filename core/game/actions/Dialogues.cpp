#include "core/game/actions/Dialogues.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Turn.hpp"
#include "core/game/actions/Routines.hpp"

#include <algorithm>

namespace fogwalk {

namespace {

/// The positions of the answers that `step` offers now; none without a step.
std::vector<int> answersOpenAt(const StateView& view, DialogueId step) {
    std::vector<int> positions;
    for (std::size_t i = 0; step && i < view.world().dialogues[step].answers.size(); ++i) {
        const Answer& answer = view.world().dialogues[step].answers[i];
        if (!(answer.given && view.get(field::DONE, answer.given)) && holds(view, answer.reply.available))
            positions.push_back(static_cast<int>(i));
    }
    return positions;
}

} // namespace

void deliver(Turn& turn, const Reply& reply, const Action& action) {
    turn.say(narrate(turn, reply.text, action.messageArgs()));
    if (reply.mark && !turn.observer())
        turn.set(field::HEARD, reply.mark, true);
    if (turn.observer() &&
        std::ranges::none_of(reply.effects, [&](const Effect& effect) { return turn.heeds(effect); }))
        return;
    if (reply.once && turn.get(field::DONE, reply.once))
        return;
    if (reply.once)
        turn.set(field::DONE, reply.once, true);
    apply(turn, reply.effects, action);
}

void proceedTo(Turn& turn, DialogueId step, const Action& action) {
    if (step && !isInScope(turn, turn.world().dialogues[step].speaker))
        step = {};
    turn.set(field::DIALOGUE, step);
    if (!step)
        return;
    deliver(turn, turn.world().dialogues[step].opening, action);
    if (availableAnswers(turn).empty())
        turn.set(field::DIALOGUE, DialogueId());
}

void giveAnswer(Turn& turn, const Action& action) {
    const DialogueId step = turn.get(field::DIALOGUE);
    if (!step || turn.world().dialogues[step].speaker != action.item)
        return turn.refuse("noSuchAnswer"_msg);
    if (action.answer == command::Talk::GOODBYE && action.item != PLAYER) {
        turn.say("goodbye"_msg, {action.item});
        return proceedTo(turn, {}, action);
    }
    if (!action.answer || !contains(availableAnswers(turn), *action.answer) ||
        (turn.world().dialogues[step].takesLine && action.words.empty()))
        return turn.refuse("noSuchAnswer"_msg);
    const Answer& chosen = turn.world().dialogues[step].answers[static_cast<std::size_t>(*action.answer)];
    if (chosen.given)
        turn.set(field::DONE, chosen.given, true);
    turn.say(
        narrate(turn, "youAnswer"_msg, {.first = narrate(turn, chosen.line, action.messageArgs())}).as(Style::Note));
    deliver(turn, chosen.reply, action);
    if (!turn.stopped())
        proceedTo(turn, chosen.next, action);
}

std::vector<int> availableAnswers(const StateView& view) {
    return answersOpenAt(view, view.get(field::DIALOGUE));
}

const Dialogue* openQuestion(const StateView& view) {
    const DialogueId step = view.world().questions.empty() ? DialogueId() : view.get(field::DIALOGUE);
    return step && view.world().dialogues[step].due ? &view.world().dialogues[step] : nullptr;
}

bool isQuestionDue(const StateView& view) {
    return findIf(view.world().questions,
                  [&](DialogueId id) { return view.get(field::FLAG, view.world().dialogues[id].due); });
}

void putNextQuestion(Turn& turn) {
    for (const DialogueId question : turn.world().questions) {
        const FlagId due = turn.world().dialogues[question].due;
        if (turn.stopped() || !turn.get(field::FLAG, due) || openQuestion(turn))
            continue;
        turn.set(field::FLAG, due, false);
        if (answersOpenAt(turn, question).empty())
            continue;
        turn.interrupt();
        proceedTo(turn, question, {});
    }
}

} // namespace fogwalk
