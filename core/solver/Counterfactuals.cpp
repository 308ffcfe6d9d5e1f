#include "core/solver/Counterfactuals.hpp"

namespace fogwalk::solver {
namespace {

/// An attempt that looks at so many things that it takes more plays than this has them followed exactly.
constexpr std::size_t MOST_PLAYS = 400;

const std::int32_t* valueAmong(const std::vector<Assignment>& assignments, VariableId variable) {
    const Assignment* found = findIf(assignments, [&](const Assignment& each) { return each.first == variable; });
    return found ? &found->second : nullptr;
}

} // namespace

Counterfactuals::Counterfactuals(TransitionRecorder& recorder, Postponement& postponement, const Attempt& attempt,
                                 const Situation& situation, const std::vector<Result>& factual)
    : recorder_(recorder),
      postponement_(postponement),
      attempt_(attempt),
      situation_(situation),
      factual_(factual),
      findings_(factual.size()) {
    explore(std::vector(recorder.lastReads()), {}, mapped(attempt.premise, &Assignment::first));
}

void Counterfactuals::annotate(Transition& transition, std::size_t position) const {
    transition.obstacles = findings_[position].obstacles;
    for (const VariableId variable : tried_)
        if (!contains(findings_[position].unsecured, variable))
            transition.secures.push_back(variable);
    // A door that is open is not locked, and a thing that is worn or has just been picked up lies nowhere.
    for (const Clause& clause : transition.clauses) {
        if (const std::optional<VariableId> guarded = postponement_.guardedBy(clause.variable);
            guarded && (clause.result ? *clause.result != 0 : !clause.admits(0)))
            transition.secures.push_back(*guarded);
        if (postponement_.isPostponed(clause.variable) &&
            postponement_.picksUp(factual_[position].writes, clause.variable, situation_))
            transition.secures.push_back(clause.variable);
    }
    sortUnique(transition.secures);
}

void Counterfactuals::explore(const std::vector<VariableId>& reads, const std::vector<Assignment>& premise,
                              std::vector<VariableId> settled) {
    for (const VariableId variable : reads) {
        if (!postponement_.isPostponed(variable) || contains(settled, variable))
            continue;
        settled.push_back(variable);
        recorder_.depend(variable);
        const std::optional<VariableId> guard = postponement_.guardOf(variable);
        if (situation_.values[variable] != postponement_.homeOf(variable))
            continue;
        if (guard)
            recorder_.depend(*guard);
        if (guard && situation_.values[*guard] != 0)
            continue;
        addOnce(tried_, variable);
        for (std::vector<Assignment> displaced :
             postponement_.displacementsOf(variable, situation_.room, factual_.front().to)) {
            append(displaced, premise);
            std::vector<Assignment> whole = displaced;
            append(whole, attempt_.premise);
            if (++plays_ > MOST_PLAYS || !compare(recorder_.play(attempt_, whole), displaced)) {
                postponement_.followExactly(variable);
                break;
            }
            explore(std::vector(recorder_.lastReads()), displaced, settled);
        }
    }
}

bool Counterfactuals::compare(const std::vector<Result>& results, const std::vector<Assignment>& premise) {
    std::vector<VariableId> displaced;
    for (const auto& [variable, value] : premise)
        addOnce(displaced, postponement_.ownerOf(variable));
    for (const Result& result : results)
        if (result.accepted && !result.ending)
            dependOnDifferences(result);
    // Each factual outcome is looked for among those under the premise. If it is missing, the premise bars it.
    std::vector<bool> isMatched(results.size());
    for (std::size_t position = 0; position < factual_.size(); ++position) {
        bool happens = false;
        for (std::size_t each = 0; each < results.size(); ++each) {
            if (!isSame(results[each], premise, factual_[position]))
                continue;
            happens = isMatched[each] = true;
            for (const VariableId variable : displaced)
                if (valueAfter(results[each], premise, variable) != valueAfter(factual_[position], {}, variable))
                    addOnce(findings_[position].unsecured, variable);
        }
        if (!happens)
            addOnce(findings_[position].obstacles, displaced);
    }
    // An outcome that is new under the premise must do nothing.
    for (std::size_t each = 0; each < results.size(); ++each)
        if (!isMatched[each] && attempt_.kind != Attempt::Kind::Retrieval && !isNothing(results[each], premise))
            return false;
    return true;
}

void Counterfactuals::dependOnDifferences(const Result& result) {
    for (const Result& factual : factual_)
        for (const auto& [one, other] : {std::pair(&result, &factual), std::pair(&factual, &result)})
            for (const Assignment& write : one->writes)
                if (!contains(other->writes, write) && !postponement_.endsTalk(write))
                    recorder_.depend(write.first);
}

std::int32_t Counterfactuals::valueAfter(const Result& result, const std::vector<Assignment>& premise,
                                         VariableId variable) const {
    for (const std::vector<Assignment>* assignments : {&result.writes, &premise, &attempt_.premise})
        if (const std::int32_t* value = valueAmong(*assignments, variable))
            return *value;
    return situation_.values[variable];
}

bool Counterfactuals::isSame(const Result& result, const std::vector<Assignment>& premise,
                             const Result& factual) const {
    if (std::tie(result.accepted, result.to, result.ending, result.certainty) !=
        std::tie(factual.accepted, factual.to, factual.ending, factual.certainty))
        return false;
    const auto agrees = [&](const Assignment& write) {
        const VariableId owner = postponement_.ownerOf(write.first);
        const std::int32_t* displaced = valueAmong(premise, owner);
        const std::optional<VariableId> guard = displaced ? postponement_.guardOf(owner) : std::nullopt;
        const bool isStillDisplaced = displaced && valueAfter(result, premise, owner) == *displaced &&
                                      valueAfter(factual, {}, owner) == postponement_.homeOf(owner) &&
                                      (!guard || valueAfter(factual, {}, *guard) == 0);
        const bool isPickedUp =
            postponement_.picksUp(result.writes, owner, situation_) && !valueAmong(factual.writes, owner);
        return isStillDisplaced || isPickedUp ||
               valueAfter(result, premise, write.first) == valueAfter(factual, {}, write.first);
    };
    // Once the game is over, it does not matter where things lie.
    return result.ending || (std::ranges::all_of(result.writes, agrees) &&
                             std::ranges::all_of(factual.writes, agrees) && std::ranges::all_of(premise, agrees));
}

bool Counterfactuals::isNothing(const Result& result, const std::vector<Assignment>& premise) const {
    if (result.certainty == Transition::Certainty::Unknown || result.ending || result.to != situation_.room)
        return false;
    // What is displaced may come home or move to another spot, so this compares with the factual situation.
    std::vector<Assignment> changes;
    for (const auto& [variable, value] : result.writes)
        if (value != situation_.values[variable] && !contains(premise, Assignment(variable, value)))
            changes.emplace_back(variable, value);
    std::erase_if(changes, [&](const Assignment& change) {
        return postponement_.endsTalk(change) || postponement_.picksUp(result.writes, change.first, situation_);
    });
    return changes.empty() || postponement_.displacedBy(changes, situation_);
}

} // namespace fogwalk::solver
