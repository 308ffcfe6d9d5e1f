#pragma once

#include "core/game/Action.hpp"

// Branching dialogues with NPCs, and the questions that the game itself asks. Both are steps with answers, of which one
// is open at a time. Any command breaks off a dialogue, but a question must be answered.

namespace fogwalk {

class Turn;

/// Shows the text of `reply`, and applies its effects unless they are used up.
void deliver(Turn& turn, const Reply& reply, const Action& action);

/// Moves the dialogue on to `step`, and ends it if there is none, the speaker is gone or there is nothing to answer.
void proceedTo(Turn& turn, DialogueId step, const Action& action);

/// Gives the answer of `action` to the open dialogue or question.
void giveAnswer(Turn& turn, const Action& action);

/// The positions of the answers that the open dialogue offers.
std::vector<int> availableAnswers(const StateView& view);

/// The question that awaits an answer; null if there is none.
const Dialogue* openQuestion(const StateView& view);

/// Whether an effect has asked for a question that is still to be put.
bool isQuestionDue(const StateView& view);

/// Puts the first question that is due, unless one is open.
void putNextQuestion(Turn& turn);

} // namespace fogwalk
