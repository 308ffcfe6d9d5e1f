#include "core/solver/Coverage.hpp"

#include <utility>

namespace fogwalk::solver {
namespace {

/// The most splits that are spent on showing coverage without a diagram.
constexpr int MOST_SPLITS = 200;

/// How many samples are carried over to the next set.
constexpr std::size_t MOST_SAMPLES = 128;

} // namespace

void Coverage::select(Set set) {
    if (std::exchange(set_, set) == set)
        return;
    values_ = sets_.valuesIn(set);
    while (samples_.size() > MOST_SAMPLES)
        samples_.pop_front();
    members_.clear();
    for (const Values& sample : samples_)
        if (sets_.has(set, sample))
            members_.push_back(&sample);
    budget_.spend((samples_.size() + 16) * values_.size() / 64);
}

const Coverage::ValueSets& Coverage::valuesIn(Set set) {
    select(set);
    return values_;
}

bool Coverage::isPlainlyCovered(Set set, const Cases& cases) {
    select(set);
    std::vector<VariableId> chosen;
    int splits = 0;
    const bool isCovered = coverAll(cases, chosen, splits);
    budget_.spend(static_cast<std::size_t>(splits) + cases.size() / 2);
    return isCovered;
}

bool Coverage::coverAll(const Cases& cases, std::vector<VariableId>& chosen, int& splits) const {
    if (cases.empty() || ++splits > MOST_SPLITS)
        return false;
    const Clause* open = findIf(cases.front()->clauses, [&](const Clause& clause) {
        return !contains(chosen, clause.variable) &&
               findIf(values_[clause.variable], [&](std::int32_t value) { return !clause.admits(value); });
    });
    if (!open)
        return true;
    chosen.push_back(open->variable);
    const bool all = std::ranges::all_of(values_[open->variable], [&](std::int32_t value) {
        Cases fitting = cases;
        std::erase_if(fitting, [&](const Transition* each) {
            return findIf(each->clauses, [&](const Clause& clause) {
                return clause.variable == open->variable && !clause.admits(value);
            });
        });
        return coverAll(fitting, chosen, splits);
    });
    chosen.pop_back();
    return all;
}

const Coverage::Values* Coverage::sampleOutside(Set set, const Cases& cases, std::size_t& tried) {
    select(set);
    budget_.spend(1 + cases.size());
    while (tried < members_.size())
        if (const Values* sample = members_[tried++];
            std::ranges::none_of(cases, [&](const Transition* each) { return each->fits(*sample); }))
            return sample;
    return nullptr;
}

const Coverage::Values& Coverage::addSample(Values values) {
    return *members_.emplace_back(&samples_.emplace_back(std::move(values)));
}

} // namespace fogwalk::solver
