#include "core/model/RuleIndex.hpp"

#include "core/base/Algorithms.hpp"

namespace fogwalk {
namespace {

template <class Key>
bool fileUnder(std::vector<std::vector<RuleId>>& buckets, const std::vector<Key>& keys, RuleId rule) {
    for (const Key key : keys) {
        buckets.resize(std::max(buckets.size(), key.index() + 1));
        if (std::vector<RuleId>& bucket = buckets[key.index()]; bucket.empty() || bucket.back() != rule)
            bucket.push_back(rule);
    }
    return !keys.empty();
}

template <class Key>
std::span<const RuleId> bucketOf(const std::vector<std::vector<RuleId>>& buckets, Key key) {
    return key && key.index() < buckets.size() ? buckets[key.index()] : std::span<const RuleId>();
}

} // namespace

RuleIndex::RuleIndex(const Registry<RuleId, Rule>& rules) {
    for (const RuleId id : rules) {
        const auto* action = std::get_if<ActionPattern>(&rules[id].when);
        if (!action) {
            for (const Trigger& trigger : std::get<Triggers>(rules[id].when))
                byTrigger_[trigger].push_back(id);
            continue;
        }
        std::vector<ThingId> things = action->items;
        append(things, action->targets);
        append(things, action->npcs);
        if (!fileUnder(byThing_, things, id) && !fileUnder(byRoom_, action->rooms, id) &&
            !fileUnder(byVerb_, action->verbs, id))
            general_.push_back(id);
    }
}

std::span<const RuleId> RuleIndex::waitingFor(Trigger trigger) const {
    const auto found = byTrigger_.find(trigger);
    return found == byTrigger_.end() ? std::span<const RuleId>() : found->second;
}

std::span<const RuleId> RuleIndex::naming(ThingId thing) const {
    return bucketOf(byThing_, thing);
}

std::vector<RuleId> RuleIndex::candidates(VerbId verb, ThingId item, ThingId target, RoomId room) const {
    std::vector<RuleId> rules = general_;
    for (const auto bucket : {naming(item), naming(target), bucketOf(byRoom_, room), bucketOf(byVerb_, verb)})
        append(rules, bucket);
    std::ranges::sort(rules);
    rules.erase(std::unique(rules.begin(), rules.end()), rules.end());
    return rules;
}

} // namespace fogwalk
