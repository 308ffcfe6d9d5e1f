#pragma once

#include "core/game/actions/ActionTable.hpp"

#include <functional>
#include <optional>

// What each condition, effect and action reads and writes. All that the solver assumes about content comes from here.
//
// No visitor and no switch in this file has a catch-all, so a new kind without a footprint does not compile.

namespace fogwalk::solver {

/// All that something may read and write.
struct Footprint {
    std::vector<Access> reads;                                       ///< What its result depends on.
    std::vector<Access> writes;                                      ///< What it may change.
    std::vector<Access> negatedReads;                                ///< Those of the reads that stand under a `not`.
    std::vector<std::pair<Access, Range>> comparisons;               ///< The ranges that it holds numbers to.
    std::vector<RoomId> rooms;                                       ///< The rooms that it looks in or sends things to.
    std::vector<std::reference_wrapper<const Effects>> consequences; ///< The effects that it may go on to apply.
    std::vector<Access> operands; ///< The numbers whose very value it uses, and not only a range that they lie in.
    std::optional<std::vector<ThingRef>> each; ///< What `$each` can be in its consequences, if it decides that.

    bool tallies = false;    ///< Whether it counts or sums things.
    bool weighsLoad = false; ///< Whether those are what the player carries.

    /// Whether it reads or writes the object of the command that has that `role`.
    bool uses(ThingRef::Role role) const;

    /// Whether it reads the number or the words that the player has typed.
    bool readsWhatIsTyped() const;

    /// Whether it does another action.
    bool performs() const;
};

/// The counter, the property or the score that `count` changes.
Access numberChangedBy(const effect::Count& count);

/// The footprint of `condition`, with all of its parts.
Footprint footprintOf(const World& world, const Condition& condition);
/// The footprint of `effect` itself, without those of its consequences.
Footprint footprintOf(const World& world, const Effect& effect);
/// Adds the footprint of `effects` to `all`, with those of their consequences, as far as `isActive` lets them in.
void gatherFootprint(const World& world, const Effects& effects, const std::function<bool(const Effect&)>& isActive,
                     Footprint& all);

/// The footprint of the usual result of `action`.
Footprint footprintOf(const ActionDefinition& action);

} // namespace fogwalk::solver
