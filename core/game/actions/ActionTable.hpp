#pragma once

#include "core/game/Action.hpp"
#include "core/model/Access.hpp"

// One row for each kind of action. The loader, the turn, the parser and the solver all work from these rows.

namespace fogwalk {

class Turn;

/// All that is known of one kind of action, and of its usual result: what happens when no rule replaces it.
struct ActionDefinition {
    /// The objects that an action cannot do without.
    enum class Needs : std::uint8_t { Nothing, Item, Both };
    /// Says from a thing's definition whether it can be an object.
    using Fit = bool (*)(const Thing&);

    std::string_view name;             ///< What a verb's `does` calls it.
    void (*run)(Turn&, const Action&); ///< Brings about the usual result, or refuses the command.
    Needs needs;                       ///< Without these, the verb's own reply is given instead.
    /// Whether the objects of an action, which has those that it needs and a first one, are of the sort that the usual
    /// result does something with. Null if they always are.
    bool (*suits)(const StateView&, const Action&) = nullptr;
    std::vector<Access> reads;  ///< What the usual result depends on.
    std::vector<Access> writes; ///< What it may change. Only `Subject::Action` means that it passes the command on.
    Fit item = nullptr;         ///< The first objects for which it writes anything; null if it needs none.
    Fit target = nullptr;       ///< The second objects that it makes use of; null for none.
    std::vector<ActionKind> delegates; ///< The actions that it may pass the command on to.
    /// Whether "all" covers a thing. If this is null, it covers what the verb can be done to without taking it first.
    bool (*isAmongAll)(const StateView&, ThingId) = nullptr;
    /// The Command of its own that the standard verb comes to; null if it has none.
    Command (*command)(const command::Interact&) = nullptr;
    bool takesCount = false;  ///< Whether it can be done to several of a stack at once.
    bool letsGo = false;      ///< Whether the player lets go of its first object, whatever its verb.
    bool mayPassTurn = false; ///< Whether the verb's own reply costs a turn, unless the verb `refuses`.
    bool isOptional = false;  ///< Whether a world can do without a verb for it.

    /// Brings about the usual result when an NPC does it, and says whether that could be done. Null if none can.
    bool (*runByNpc)(Turn&, const Action&) = nullptr;

    /// Whether `action` has the objects that it cannot do without.
    bool hasObjects(const Action& action) const {
        return needs == Needs::Nothing || (action.item && (needs == Needs::Item || action.target));
    }
};

/// The rows, in the order of `ActionKind`.
std::span<const ActionDefinition> actionDefinitions();

/// The row of `kind`.
inline const ActionDefinition& definitionOf(ActionKind kind) {
    return actionDefinitions()[static_cast<std::size_t>(kind)];
}

/// The row of what `verb` does. A meta command gets that of a mere reply.
inline const ActionDefinition& definitionOf(const Verb& verb) {
    return definitionOf(verb.action().value_or(ActionKind::Reply));
}

/// Whether the objects of `action` are of the sort that its usual result does something with.
bool hasUsualResult(const StateView& view, const Action& action);

/// Brings about the usual result of `action`, or refuses it.
void applyUsualResult(Turn& turn, const Action& action);

} // namespace fogwalk
