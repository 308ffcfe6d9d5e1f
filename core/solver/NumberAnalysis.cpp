#include "core/solver/NumberAnalysis.hpp"

#include "core/model/Effect.hpp"

namespace fogwalk::solver {
namespace {

/// Whether `effects` are those of a rule that fires only once.
bool runsOnce(const World& world, const Effects& effects) {
    for (const RuleId rule : world.rules)
        if (&world.rules[rule].effects == &effects)
            return static_cast<bool>(world.rules[rule].once);
    return false;
}

} // namespace

void NumberAnalysis::readTests(const Footprint& footprint) {
    for (const auto& [number, range] : footprint.comparisons)
        domains_[number].compareWith(range);
}

void NumberAnalysis::readChanges(const Effects& effects, const Filter& isActive, std::set<std::size_t> justSet) {
    if (!reading_.insert(&effects).second)
        return;
    for (const Effect& effect : effects) {
        if (!isActive(effect))
            continue;
        if (const auto* count = std::get_if<effect::Count>(&effect.change())) {
            NumberDomain& domain = domains_[{Subject::Counter, count->counter.index()}];
            if (count->adds && !count->amount)
                domain.addTyped(runsOnce(world_, effects));
            else if (count->adds)
                domain.add(*count->amount, justSet.contains(count->counter.index()));
            else if (justSet.insert(count->counter.index()); count->amount)
                domain.setTo(*count->amount);
            else
                domain.setToTyped();
        } else if (const auto* score = std::get_if<effect::Score>(&effect.change())) {
            domains_[{Subject::Score}].add(score->points);
        } else if (const auto* pay = std::get_if<effect::Pay>(&effect.change())) {
            domains_[{Subject::Money}].add(pay->amount);
            if (pay->amount < 0)
                domains_[{Subject::Money}].compareWith({.least = -pay->amount});
        }
        for (const Effects& further : footprintOf(world_, effect).consequences)
            readChanges(further, isActive, justSet);
    }
    reading_.erase(&effects);
}

void NumberAnalysis::readTrade() {
    NumberDomain& money = domains_[{Subject::Money}];
    for (const ThingId id : world_.things) {
        if (const Thing& thing = world_.things[id]; thing.gear.value > 0) {
            money.compareWith({.least = thing.gear.value});
            money.add(-thing.gear.value);
            money.add(static_cast<int>(
                std::min<std::int64_t>(std::int64_t{thing.gear.value} * thing.beginning.count, LARGEST_STAT)));
        }
    }
}

std::vector<CounterId> NumberAnalysis::finish() {
    for (const ClassId role : world_.classes)
        domains_[{Subject::Money}].startAt(world_.classes[role].money);
    std::vector<CounterId> beyond;
    for (const CounterId id : world_.counters) {
        NumberDomain& domain = domains_[{Subject::Counter, id.index()}];
        domain.startAt(world_.counters[id].initial);
        if (!domain.coversAllTyping())
            beyond.push_back(id);
    }
    return beyond;
}

const NumberDomain& NumberAnalysis::domainOf(Subject subject, std::size_t index) const {
    static const NumberDomain untested;
    const auto found = domains_.find({subject, index});
    return found == domains_.end() ? untested : found->second;
}

} // namespace fogwalk::solver
