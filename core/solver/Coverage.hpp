#pragma once

#include "core/solver/DecisionDiagrams.hpp"

#include <deque>

namespace fogwalk::solver {

/// Answers quickly, where it can, whether the known cases of a command fit every situation of a set.
///
/// Most commands test a few variables that do not depend on one another. So the values that each variable has in the
/// set mostly show that all is covered, and a situation that another command has needed mostly shows that it is not.
class Coverage {
public:
    using Set = DecisionDiagrams::Set;                        ///< Situations in one room.
    using Cases = std::vector<const Transition*>;             ///< Transitions, of which only the tests count.
    using Values = std::vector<std::int32_t>;                 ///< By variable, its value.
    using ValueSets = std::vector<std::vector<std::int32_t>>; ///< By variable, its values.

    /// Works on `sets` within `budget`. Both must outlive it.
    Coverage(const DecisionDiagrams& sets, Budget& budget) : sets_(sets), budget_(budget) {}

    /// The values that the variables have in `set`, with those of the start. They last until another set is asked
    /// about.
    const ValueSets& valuesIn(Set set);
    /// Whether every combination of those fits one of `cases`, as far as that is quick to see.
    bool isPlainlyCovered(Set set, const Cases& cases);
    /// A sample that is in `set` and fits none of `cases`; null if there is none. It skips and counts those `tried`.
    const Values* sampleOutside(Set set, const Cases& cases, std::size_t& tried);
    /// Keeps a member of the set that was last asked about as a sample.
    const Values& addSample(Values values);

private:
    /// Makes `set` the one that is asked about.
    void select(Set set);
    /// Whether `cases` cover every combination of the variables that are not `chosen` yet. Counts its `splits`.
    bool coverAll(const Cases& cases, std::vector<VariableId>& chosen, int& splits) const;

    const DecisionDiagrams& sets_;       ///< Holds the sets.
    Budget& budget_;                     ///< Limits the work.
    std::optional<Set> set_;             ///< The set that was last asked about.
    ValueSets values_;                   ///< See `valuesIn`.
    std::deque<Values> samples_;         ///< The latest.
    std::vector<const Values*> members_; ///< Those of them that are in that set.
};

} // namespace fogwalk::solver
