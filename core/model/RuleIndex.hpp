#pragma once

#include "core/model/Registry.hpp"
#include "core/model/Rule.hpp"

#include <map>
#include <span>

namespace fogwalk {

/// Finds the few rules that may concern an action or a trigger, however many the world has.
class RuleIndex {
public:
    /// An index of no rules.
    RuleIndex() = default;
    /// Files each of the `rules` under the narrowest thing that it names.
    explicit RuleIndex(const Registry<RuleId, Rule>& rules);

    /// The rules that wait for `trigger`, in order.
    std::span<const RuleId> waitingFor(Trigger trigger) const;
    /// The rules that name `thing`, in order.
    std::span<const RuleId> naming(ThingId thing) const;
    /// In order, all rules that match such an action, and some that do not.
    std::vector<RuleId> candidates(VerbId verb, ThingId item, ThingId target, RoomId room) const;

private:
    using Buckets = std::vector<std::vector<RuleId>>; ///< Rules by the index of what they name.

    std::map<Trigger, std::vector<RuleId>> byTrigger_; ///< Rules that are not about actions.
    Buckets byThing_;                                  ///< Rules that name an object.
    Buckets byRoom_;                                   ///< Other rules that name a room.
    Buckets byVerb_;                                   ///< Other rules that name a verb.
    std::vector<RuleId> general_;                      ///< Rules about anything done anywhere.
};

} // namespace fogwalk
