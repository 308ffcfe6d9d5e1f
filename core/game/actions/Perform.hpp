#pragma once

#include "core/game/Turn.hpp"

namespace fogwalk {

/// Runs one action from start to end.
///
/// That of an NPC is left to `performAsNpc`. The player's needs light if its verb does, unless a rule for the dark
/// answers it. Its objects must be in scope and in reach, and are taken first if the verb holds them. Then come its
/// `before` rules, the first rule that replaces it or else its usual result, and after the usual result its `after`
/// rules. An action that would come to nothing is first tried as one of the verbs that are similar to its own.
void perform(Turn& turn, const Action& action);

/// Says `announcement`, and does the standard action of that `kind` on the way to another.
void performFirst(Turn& turn, MessageKey announcement, ActionKind kind, ThingId item, ThingId target = {});

/// Does the standard action of that `kind` in place of the present one.
void performAs(Turn& turn, ActionKind kind, ThingId item, ThingId target = {});

/// Opens `thing` on the way if it is shut, and says whether the action can go on.
bool openFirst(Turn& turn, ThingId thing);
/// Takes `thing` on the way if it is not held, and says whether the action can go on.
bool takeFirst(Turn& turn, ThingId thing);

/// Whether `action` would be given the second object that a rule for it needs.
bool assumesTarget(const StateView& view, const Action& action);

/// Whether `action` has no usual result, and no rule has a say in it or in what it would be taken for.
bool comesToNothing(const StateView& view, const Action& action);

} // namespace fogwalk
