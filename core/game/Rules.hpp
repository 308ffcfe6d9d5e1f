#pragma once

#include "core/game/Turn.hpp"

#include <functional>

namespace fogwalk {

/// Whether `rule` has not been used up and its `if` holds.
bool isReady(const StateView& view, const Rule& rule, Objects objects = {});

/// The first rule that would replace `action`, if there is one.
RuleId replacementFor(const StateView& view, const Action& action);
/// Whether a rule that names all objects of `action` would replace it.
bool hasOwnRule(const StateView& view, const Action& action);

/// Whether any rule would precede, replace or follow `action`.
bool concernsAnyRule(const StateView& view, const Action& action);

/// Fires `rule` as part of `cause`.
void fire(Turn& turn, RuleId rule, const Action& cause = {});
/// What the `instead` rules have made of an action.
enum class Replacement : std::uint8_t {
    None,    ///< None has fired.
    Partial, ///< Each that has fired lets the action go on.
    Whole,   ///< One has taken its place.
};

/// Fires the `instead` rules for `action` that pass `filter`, if that is given, until one does not let it go on.
Replacement fireReplacements(Turn& turn, const Action& action,
                             const std::function<bool(const ActionPattern&)>& filter = {});
/// Fires every rule with that `timing` for `action`, which was begun in `room`.
void fireAll(Turn& turn, Timing timing, const Action& action, RoomId room);
/// Fires the rules that wait for what has been raised, until nothing is left.
void drainTriggers(Turn& turn);

/// Whether the folded `words` hold `phrase` as whole words.
bool mentionsPhrase(std::string_view words, std::string_view phrase);

/// Whether some rule would fire for `action`, other than one that only watches whatever is done.
bool concernsParticularRule(const StateView& view, const Action& action);

/// The manners that some rule tells apart, among those that a command of `verb` may come to.
std::vector<MannerId> mannersTestedFor(const World& world, VerbId verb);

} // namespace fogwalk
