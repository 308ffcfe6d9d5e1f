#include "core/solver/Search.hpp"

#include "core/game/Action.hpp"

namespace fogwalk::solver {
namespace {

using Certainty = Transition::Certainty;

/// When a set outgrows this many nodes, the search looks for a better order of the variables, and the limit grows.
constexpr std::size_t FIRST_LIMIT = 700;

/// The part of a set that an order must save to be worth starting again for.
constexpr double LEAST_SAVING = 0.3;

/// After how many new nodes a set is measured again.
constexpr std::size_t MEASURING_INTERVAL = 10'000;

/// Thrown to start again.
struct RestartSearch : std::exception {};

} // namespace

void Search::Agenda::add(RoomId room) {
    waiting_.emplace(ranks_.emplace(room, ranks_.size()).first->second, room);
}

RoomId Search::Agenda::take() {
    auto next = rising_ ? waiting_.upper_bound(last_) : waiting_.lower_bound(last_);
    rising_ = next == waiting_.begin() || (rising_ && next != waiting_.end());
    if (!rising_)
        --next;
    last_ = next->first;
    return waiting_.extract(next).mapped();
}

void Search::explore(Goal goal, const std::vector<RoomId>& guide) {
    largest_ = std::max(largest_, FIRST_LIMIT);
    for (bool isFresh = !sets_;; isFresh = true, largest_ += largest_ / 2) {
        try {
            if (isFresh)
                restart();
            for (const RoomId room : isFresh ? guide : std::vector<RoomId>())
                if (reached(room) != DecisionDiagrams::EMPTY)
                    workOn(room, Steps::Walks);
            return saturate(goal);
        } catch (const RestartSearch&) {
            continue;
        }
    }
}

void Search::saturate(Goal goal) {
    do {
        if (std::exchange(revision_, system_.revision()) != system_.revision()) {
            for (const RoomId room : rooms()) {
                rooms_[room].studied = rooms_[room].checked = DecisionDiagrams::EMPTY;
                toWork_.add(room);
            }
        }
        while (!toWork_.empty()) {
            if (goal == Goal::FirstWin && win())
                return;
            visit(toWork_.take());
        }
        // The commands that have waited are many, so it pays to have a good order before they are tried.
        if (!std::exchange(hasStood_, true))
            reorderFor(reached(starts_.front().room), FIRST_LIMIT);
        tryTheRest();
    } while (!toWork_.empty() || revision_ != system_.revision());
}

void Search::visit(RoomId room) {
    // Without the latest from beyond its doors, a side room would hand back only one change at a time.
    for (const Transition* transition : system_.transitionsInto(room))
        if (transition->from != room && !transition->isFree && follows(*transition))
            grow(*transition, sets_->image(reached(transition->from), relationOf(*transition)));
    workOn(room, Steps::FreeWalks);
}

void Search::tryTheRest() {
    for (const RoomId room : rooms()) {
        if (std::exchange(rooms_[room].checked, reached(room)) == reached(room))
            continue;
        cover(room, system_.idleTurn());
        for (const AttemptId attempt : std::vector(system_.attemptsAt(room)))
            cover(room, attempt);
        advance(room, Steps::All);
        if (revision_ != system_.revision())
            break;
    }
}

void Search::workOn(RoomId room, Steps walks) {
    RoomData& data = rooms_[room];
    if (data.studied == DecisionDiagrams::EMPTY)
        std::erase_if(data.plain = system_.attemptsAt(room),
                      [&](AttemptId attempt) { return canWait(system_[attempt]); });
    if (std::exchange(data.studied, data.reached) != data.reached)
        for (const AttemptId attempt : data.plain)
            cover(room, attempt);
    advance(room, Steps::All);
    while (!toWalk_.empty())
        for (const RoomId grown : std::exchange(toWalk_, {}))
            advance(grown, walks);
}

bool Search::canWait(const Attempt& attempt) const {
    if (attempt.isIndirect || attempt.hasRule || attempt.objects.empty())
        return attempt.isIndirect;
    const StateView view = system_.variables().base().view();
    const Action action = actionOf(view, attempt.command);
    const std::optional<ActionKind> behaviour = view[action.verb].action();
    const std::optional<VariableId> variable =
        system_.variables().find(behaviour == ActionKind::Lock ? Table::Locked : Table::Place, action.item.index());
    const bool isShelved =
        behaviour == ActionKind::Put && !system_.variables().find(Table::Place, action.target.index());
    return (behaviour == ActionKind::Drop || isShelved || behaviour == ActionKind::Lock) && variable &&
           system_.postponement().isPostponed(*variable);
}

void Search::restart() {
    const Situation& first = starts_.front();
    std::vector<VariableId> order = system_.causalOrder(first, sifted_);
    for (const Situation& start : starts_)
        for (VariableId variable = 0; variable < start.values.size(); ++variable)
            if (start.values[variable] != first.values[variable])
                order.push_back(variable);
    sets_ = std::make_unique<DecisionDiagrams>(first.values, order, system_.budget());
    relations_.clear();
    coverage_.emplace(*sets_, system_.budget());
    rooms_.clear();
    limit_ = 0;
    toWalk_.clear();
    toWork_ = {};
    for (const Situation& start : starts_) {
        RoomData& data = rooms_[start.room];
        data.reached = sets_->unite(data.reached, sets_->setOf(start.values));
        data.history.push_back({data.reached, nullptr});
        toWork_.add(start.room);
    }
}

std::vector<DecisionDiagrams::Relation> Search::testsOf(std::span<const Transition* const> transitions) {
    return mapped(transitions, [this](const Transition* each) { return relationOf(*each, false); });
}

Search::Set Search::outside(RoomId room, Set set, const std::vector<const Transition*>& transitions) {
    return coverage_->isPlainlyCovered(reached(room), transitions) ? DecisionDiagrams::EMPTY
                                                                   : sets_->outside(set, testsOf(transitions));
}

void Search::cover(RoomId room, AttemptId attempt) {
    const Set set = reached(room);
    const std::vector<Transition> absences = system_.absencesOf(attempt, room, coverage_->valuesIn(set));
    if (absences.size() == 1 && absences.front().clauses.empty())
        return;
    Coverage::Cases cases = mapped(absences, [](const Transition& each) { return &each; });
    for (const Outcomes* each : system_.casesOf(room, attempt))
        cases.push_back(each->data());
    for (std::size_t tried = 0; !coverage_->isPlainlyCovered(set, cases);) {
        const std::size_t known = cases.size();
        while (const Coverage::Values* sample = coverage_->sampleOutside(set, cases, tried))
            cases.push_back(system_.learn(attempt, {room, *sample}).data());
        if (cases.size() > known)
            continue;
        std::vector<DecisionDiagrams::Relation> tests = testsOf(std::span(cases).subspan(absences.size()));
        for (const Transition& absence : absences)
            tests.push_back(sets_->relationOf(absence.clauses, false));
        const Set some = sets_->outside(set, std::move(tests), DecisionDiagrams::Extent::Some);
        if (some == DecisionDiagrams::EMPTY)
            return;
        cases.push_back(system_.learn(attempt, {room, coverage_->addSample(sets_->pick(some))}).data());
    }
}

bool Search::follows(const Transition& transition) const {
    return transition.certainty != Certainty::Unknown && !system_.postponement().leavesOut(transition);
}

void Search::advance(RoomId room, Steps kind) {
    for (const Transition* transition : system_.transitionsFrom(room)) {
        if (kind != Steps::All && !(kind == Steps::Walks ? transition->isWalk : transition->isFree))
            continue;
        const EndingId ending = transition->ending;
        const bool isUnknown = transition->certainty == Certainty::Unknown;
        if (isUnknown ? unknowns_.contains(transition->doubt)
                      : !follows(*transition) || (ending && endings_.contains(ending)))
            continue;
        const Set after = sets_->image(reached(room), relationOf(*transition, !ending && !isUnknown));
        if (after == DecisionDiagrams::EMPTY)
            continue;
        if (isUnknown) {
            unknowns_.insert(transition->doubt);
        } else if (ending) {
            Plan plan = planTo(room, after);
            plan.steps.push_back(transition);
            endings_[ending] = std::move(plan);
        } else {
            grow(*transition, after);
        }
    }
}

void Search::grow(const Transition& transition, Set more) {
    RoomData& data = rooms_[transition.to];
    const Set all = sets_->unite(data.reached, more);
    if (std::exchange(data.reached, all) == all)
        return;
    data.history.push_back({all, &transition});
    toWalk_.push_back(transition.to);
    toWork_.add(transition.to);
    if (sets_->size() <= limit_)
        return;
    limit_ = sets_->size() + std::max(MEASURING_INTERVAL, largest_ * 10);
    reorderFor(all, largest_);
}

void Search::reorderFor(Set set, std::size_t tolerated) {
    const std::size_t size = sets_->sizeOf(set);
    if (size <= tolerated)
        return;
    Sifted sifted = sift(sets_->layersOf(set), system_.budget());
    if (sifted.saved < LEAST_SAVING) {
        largest_ = std::max(largest_, size + size / 2);
        return;
    }
    sifted_ = std::move(sifted.order);
    throw RestartSearch();
}

void Search::findWinnable() {
    propagateWins(true);
}

std::vector<std::string> Search::doubts() {
    std::set<std::string> unsure;
    for (const Transition* transition : system_.transitions())
        if (transition->certainty == Certainty::Unsure)
            unsure.insert(transition->doubt);
    if (!unknowns_.empty() || unsure.empty())
        return {unknowns_.begin(), unknowns_.end()};
    const std::map<RoomId, RoomData> optimistic = rooms_;
    propagateWins(false);
    const bool differs =
        findIf(optimistic, [&](const auto& data) { return data.second.winnable != winnable(data.first); });
    rooms_ = optimistic;
    return differs ? std::vector(unsure.begin(), unsure.end()) : std::vector<std::string>();
}

void Search::propagateWins(bool isOptimistic) {
    const auto retreatAll = [&](const std::vector<const Transition*>& transitions, bool freely) {
        for (const Transition* transition : transitions) {
            if ((!freely || transition->isFree) && (isOptimistic || transition->certainty == Certainty::Sure) &&
                !system_.postponement().leavesOut(*transition) && retreat(*transition)) {
                toWalk_.push_back(transition->from);
                toWork_.add(transition->from);
            }
        }
    };
    // A least fixed point, backwards from the endings. Free walks are saturated first, as they cost least.
    for (auto& [room, data] : rooms_)
        data.winnable = DecisionDiagrams::EMPTY;
    for (const Transition* transition : system_.transitions())
        if (transition->ending || transition->certainty == Certainty::Unknown)
            retreatAll({transition}, false);
    while (!toWork_.empty()) {
        while (!toWalk_.empty())
            for (const RoomId grown : std::exchange(toWalk_, {}))
                retreatAll(system_.transitionsInto(grown), true);
        const RoomId room = toWork_.take();
        retreatAll(system_.transitionsFrom(room), false);
        retreatAll(system_.transitionsInto(room), false);
    }
}

bool Search::retreat(const Transition& transition) {
    RoomData& data = rooms_[transition.from];
    const bool isUnknown = transition.certainty == Certainty::Unknown;
    if (data.winnable == data.reached ||
        (!isUnknown && transition.ending && !system_.variables().world().endings[transition.ending].wins))
        return false;
    const Set more = transition.ending || isUnknown
                         ? sets_->image(data.reached, relationOf(transition, false))
                         : sets_->sources(data.reached, relationOf(transition), winnable(transition.to));
    const Set all = sets_->unite(data.winnable, more);
    return std::exchange(data.winnable, all) != all;
}

const Plan* Search::win() const {
    const auto* found =
        findIf(endings_, [&](const auto& entry) { return system_.variables().world().endings[entry.first].wins; });
    return found ? &found->second : nullptr;
}

bool Search::isWinnable(const Situation& situation) const {
    const auto data = rooms_.find(situation.room);
    return data != rooms_.end() && sets_->has(data->second.winnable, situation.values);
}

bool Search::isDead(const Situation& situation) const {
    const auto data = rooms_.find(situation.room);
    return data != rooms_.end() && sets_->has(data->second.reached, situation.values) && !isWinnable(situation);
}

std::vector<RoomId> Search::rooms() const {
    std::vector<RoomId> rooms;
    for (const auto& [room, data] : rooms_)
        if (data.reached != DecisionDiagrams::EMPTY)
            rooms.push_back(room);
    return rooms;
}

TransitionSystem::ValueSets Search::values() {
    TransitionSystem::ValueSets all(system_.variables().size());
    std::set<Set> seen;
    for (const RoomId room : rooms())
        for (VariableId variable = 0,
                        count = seen.insert(reached(room)).second ? static_cast<VariableId>(all.size()) : 0;
             variable < count; ++variable)
            for (const std::int32_t value : coverage_->valuesIn(reached(room))[variable])
                addOnce(all[variable], value);
    for (const Transition* transition : system_.transitions())
        for (const Clause& clause : transition->clauses)
            if (transition->ending && clause.result)
                addOnce(all[clause.variable], *clause.result);
    return all;
}

double Search::count() const {
    double sum = 0;
    std::map<Set, double> counts;
    for (const auto& [room, data] : rooms_)
        sum += counts.contains(data.reached) ? counts[data.reached] : counts[data.reached] = sets_->count(data.reached);
    return sum;
}

DecisionDiagrams::Relation Search::relationOf(const Transition& transition, bool withResults) {
    constexpr DecisionDiagrams::Relation NONE = UINT32_MAX;
    DecisionDiagrams::Relation& relation =
        relations_.try_emplace(&transition, std::array{NONE, NONE}).first->second[withResults ? 1 : 0];
    if (relation == NONE)
        relation = sets_->relationOf(transition.clauses, withResults);
    return relation;
}

Plan Search::planTo(RoomId room, Set goals) {
    std::vector<const Transition*> steps;
    while (true) {
        const auto among = [&](const Growth& growth) { return sets_->intersect(growth.set, goals); };
        const Growth& first = *std::ranges::partition_point(
            rooms_[room].history, [&](const Growth& growth) { return among(growth) == DecisionDiagrams::EMPTY; });
        const std::vector<std::int32_t> values = sets_->pick(among(first));
        if (!first.transition)
            return {{room, values}, {steps.rbegin(), steps.rend()}};
        // What is new in a growth has come from a situation that was known before it, so this goes back in time.
        room = steps.emplace_back(first.transition)->from;
        goals = sets_->sources(reached(room), relationOf(*first.transition), sets_->setOf(values));
    }
}

} // namespace fogwalk::solver
