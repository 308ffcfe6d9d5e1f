#include "core/solver/NumberAnalysis.hpp"

#include "core/base/Overloaded.hpp"
#include "core/base/Saturate.hpp"
#include "core/model/Effect.hpp"

namespace fogwalk::solver {
namespace {

/// How far, either way, a number that changes is taken to go when another is worked out from it.
constexpr int LIKELY_SIZE = 10;

/// The values that the number of `term` is likely to have. Only the signs are certain.
Range likelyRangeOf(const World& world, const Quantity::Term& term) {
    if (const int initial = term.counter ? world.counters[term.counter].initial : 0; term.counter)
        return {std::min(initial, -LIKELY_SIZE), std::max(initial, LIKELY_SIZE)};
    const bool changes = term.property && world.properties[term.property].changes;
    Range range = changes ? Range{-LIKELY_SIZE, LIKELY_SIZE} : Range{0, 0};
    for (const ThingId id : world.things) {
        if (term.source != Quantity::Term::Source::Property && !term.selection.admits(world.things[id]))
            continue;
        const int value = term.property ? world.startOf(world.things[id], term.property).number : 1;
        int& end = value < 0 ? range.least : range.most;
        end = saturate(end + std::int64_t{value} * world.things[id].beginning.count);
    }
    return range;
}

/// The same for a whole `quantity`.
Range likelyRangeOf(const World& world, const Quantity& quantity) {
    Range total{quantity.constant, quantity.constant};
    for (const Quantity::Term& term : quantity.terms) {
        const Range range = likelyRangeOf(world, term);
        const std::int64_t one = std::int64_t{term.times} * range.least;
        const std::int64_t other = std::int64_t{term.times} * range.most;
        total = {saturate(total.least + std::min(one, other)), saturate(total.most + std::max(one, other))};
        // The term may be larger than is likely, and so outweigh the constant.
        total = {std::min(one, other) < 0 ? std::min(total.least, -1) : total.least,
                 std::max(one, other) > 0 ? std::max(total.most, 1) : total.most};
    }
    return total;
}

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
    for (const Access& number : footprint.operands)
        domains_[number].followExactly();
}

void NumberAnalysis::readCount(const effect::Count& count, const Effects& effects, std::set<std::size_t>& justSet) {
    NumberDomain& domain = domains_[numberChangedBy(count)];
    const bool isPlain = count.amount && count.amount->terms.empty();
    if (!count.adds && count.counter && (isPlain || !count.amount))
        justSet.insert(count.counter.index());
    if (!count.amount)
        return count.adds ? domain.addTyped(count.counter && runsOnce(world_, effects)) : domain.setToTyped();
    const Range range = likelyRangeOf(world_, *count.amount);
    for (const int amount : isPlain ? std::vector{range.least} : std::vector{range.least, range.most}) {
        if (count.adds)
            domain.add(amount, isPlain && count.counter && justSet.contains(count.counter.index()));
        else
            domain.setTo(amount);
    }
}

void NumberAnalysis::readChanges(const Effects& effects, const Filter& isActive, std::set<std::size_t> justSet) {
    if (!reading_.insert(&effects).second)
        return;
    for (const Effect& effect : effects) {
        if (!isActive(effect))
            continue;
        if (const auto* count = std::get_if<effect::Count>(&effect.change())) {
            readCount(*count, effects, justSet);
        } else if (const auto* pay = std::get_if<effect::Pay>(&effect.change())) {
            domains_[{Subject::Money}].add(pay->amount);
            if (pay->amount < 0)
                domains_[{Subject::Money}].compareWith({.least = -pay->amount});
        }
        for (const Effects& further : footprintOf(world_, effect).consequences)
            readChanges(further, isActive,
                        holdsOneOf<effect::Each>(effect.change()) ? std::set<std::size_t>() : justSet);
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

std::vector<std::string> NumberAnalysis::finish() {
    for (const ClassId role : world_.classes)
        domains_[{Subject::Money}].startAt(world_.classes[role].money);
    std::vector<std::string> beyond;
    for (const CounterId id : world_.counters) {
        NumberDomain& domain = domains_[{Subject::Counter, id.index()}];
        domain.startAt(world_.counters[id].initial);
        if (!domain.coversAllTyping())
            beyond.push_back(world_.counters[id].id);
    }
    for (const PropertyId id : world_.properties) {
        NumberDomain& domain = domains_[{Subject::Property, id.index()}];
        for (const ThingId thing : world_.things)
            domain.admit(world_.startOf(world_.things[thing], id).number);
        domain.startAt(world_.properties[id].usual.number);
        if (!domain.coversAllTyping())
            beyond.push_back(world_.properties[id].id);
    }
    return beyond;
}

const NumberDomain& NumberAnalysis::domainOf(Subject subject, std::size_t index) const {
    static const NumberDomain untested;
    const auto found = domains_.find({subject, index});
    return found == domains_.end() ? untested : found->second;
}

} // namespace fogwalk::solver
