#include "core/solver/ReturnCheck.hpp"

#include <deque>

namespace fogwalk::solver {

ReturnCheck::ReturnCheck(Search& search)
    : search_(search), system_(search.system()), postponement_(system_.postponement()) {}

bool ReturnCheck::run() {
    const std::size_t revision = system_.revision() + loops_.size();
    std::map<std::tuple<RoomId, std::vector<Assignment>, Secured>, Group> displacements;
    std::map<std::tuple<RoomId, RoomId, Secured>, Group> moves;
    writes_.clear();
    displaceable_.clear();
    for (const Transition* transition : system_.transitions()) {
        std::vector<Assignment> premise;
        for (const Clause& clause : transition->clauses) {
            // What is put down before a final cut is found only beyond it.
            if (clause.result && search_.follows(*transition) && !transition->ending && !isLeaving(*transition))
                writes_[clause.variable].insert(clause);
            if (clause.result && postponement_.ownerOf(clause.variable) == transition->displaces)
                premise.emplace(clause.variable == transition->displaces ? premise.begin() : premise.end(),
                                clause.variable, *clause.result);
        }
        if (transition->displaces && postponement_.isPostponed(*transition->displaces)) {
            displaceable_.insert(*transition->displaces);
            displacements[{transition->from, premise, transition->secures}].push_back(transition);
        } else if (transition->to != transition->from && !transition->ending && search_.follows(*transition)) {
            moves[{transition->from, transition->to, transition->secures}].push_back(transition);
        }
    }
    if (displaceable_.empty())
        return true;
    findLeavings();
    for (const auto& [key, group] : displacements)
        if (postponement_.isPostponed(*group.front()->displaces))
            checkRetrieval(group, std::get<1>(key));
    for (const auto& [key, group] : moves)
        checkMove(group);
    return system_.revision() + loops_.size() == revision;
}

bool ReturnCheck::isLeaving(const Transition& transition) const {
    return transition.displaces && postponement_.isPostponed(*transition.displaces) &&
           !loops_.contains(transition.from);
}

void ReturnCheck::findLeavings() {
    std::set<Assignment> otherwise;
    for (const Situation& start : search_.starts())
        for (const VariableId variable : displaceable_)
            otherwise.emplace(variable, start.values[variable]);
    leavings_.clear();
    for (const Transition* transition : system_.transitions()) {
        for (const Clause& clause : transition->clauses) {
            if (!clause.result || !displaceable_.contains(clause.variable) || !search_.follows(*transition))
                continue;
            const bool isLeft = transition->displaces == clause.variable && isLeaving(*transition);
            (isLeft ? leavings_[transition->from] : otherwise).emplace(clause.variable, *clause.result);
        }
    }
    for (auto& entry : leavings_)
        std::erase_if(entry.second, [&](const Assignment& each) { return otherwise.contains(each); });
}

ReturnCheck::Set ReturnCheck::withNothingLeftAhead(RoomId room, Set set) {
    std::map<VariableId, std::vector<std::int32_t>> spots;
    for (const auto& [threshold, leavings] : leavings_)
        if (areConnected(room, threshold))
            for (const auto& [variable, value] : leavings)
                spots[variable].push_back(value);
    std::vector<Clause> clauses;
    clauses.reserve(spots.size());
    for (const auto& [variable, values] : spots)
        clauses.push_back({variable, Clause::Test::IsNot, values});
    return search_.sets().image(set, search_.sets().relationOf(std::move(clauses), false));
}

void ReturnCheck::checkRetrieval(const Group& displacements, const std::vector<Assignment>& premise) {
    const Transition& displacement = *displacements.front();
    const RoomId room = displacement.from;
    const VariableId variable = premise.front().first;
    const StateVariables& variables = system_.variables();
    if (!retrievals_.contains(premise)) {
        const ActionKind behaviour = variables[variable].table == Table::Place ? ActionKind::Take : ActionKind::Unlock;
        retrievals_[premise] = system_.add(
            {.kind = Attempt::Kind::Retrieval,
             .command = command::Interact{variables.world().verbFor(behaviour), variables.thingOf(variable)},
             .premise = premise});
    }
    search_.cover(room, retrievals_[premise]);
    Group undoings;
    for (const Outcomes* outcomes : system_.casesOf(room, retrievals_[premise]))
        for (const Transition& each : *outcomes)
            if (each.to == room && isDependable(each, displacement.secures) &&
                !findIf(each.clauses, [&](const Clause& clause) {
                    return clause.result && !postponement_.endsTalk({clause.variable, *clause.result}) &&
                           (clause.test == Clause::Test::Is ||
                            variables[clause.variable].index != variables[variable].index);
                }))
                undoings.push_back(&each);
    const Set stuck = withoutWayOn(room, undoings);
    if (stuck != DecisionDiagrams::EMPTY &&
        !allLeadTo(room, laterThan(displacements, withNothingLeftAhead(room, stuck)), room,
                   search_.sets().subtract(search_.winnable(room), stuck), displacement.secures))
        postponement_.followExactly(variable);
}

void ReturnCheck::checkMove(const Group& moves) {
    const Transition& move = *moves.front();
    Group back = system_.transitionsFrom(move.to);
    std::erase_if(back,
                  [&](const Transition* each) { return each->to != move.from || !isDependable(*each, move.secures); });
    Set stuck = withoutWayOn(move.to, back);
    if (stuck != DecisionDiagrams::EMPTY)
        stuck = laterThan(moves, withNothingLeftAhead(move.to, stuck));
    if (stuck == DecisionDiagrams::EMPTY)
        return;
    if (!areConnected(move.to, move.from))
        cut(moves, true);
    else if (!allLeadTo(move.to, stuck, move.from, search_.winnable(move.from), move.secures))
        cut(moves, false);
}

void ReturnCheck::cut(const Group& moves, bool isFinal) {
    const StateVariables& variables = system_.variables();
    const std::size_t revision = system_.revision();
    // Whoever comes back by another way may lack what they had then, or find a door locked from the other side.
    for (const Transition* transition : isFinal ? Group() : system_.transitions())
        for (const std::vector<VariableId>& obstacle : transition->obstacles)
            for (const VariableId variable : obstacle)
                if (displaceable_.contains(variable) &&
                    (transition->to != transition->from || variables[variable].table != Table::Place))
                    postponement_.followExactly(variable);
    if (system_.revision() != revision)
        return; // With those followed exactly, it may be no cut.
    const RoomId room = moves.front()->from;
    postponement_.addThreshold(room);
    if (!isFinal)
        loops_.insert(room);
    // Putting a thing down here must be possible whenever leaving it elsewhere was.
    DecisionDiagrams& sets = search_.sets();
    Set brink = DecisionDiagrams::EMPTY;
    for (const Transition* move : moves)
        brink = sets.unite(brink,
                           sets.sources(search_.winnable(room), search_.relationOf(*move), search_.winnable(move->to)));
    for (const VariableId variable : displaceable_) {
        if (variables[variable].table != Table::Place || !postponement_.isPostponed(variable))
            continue;
        Group drops = system_.transitionsFrom(room);
        std::erase_if(drops, [&](const Transition* each) { return each->displaces != variable; });
        const Set holding =
            sets.image(brink, sets.relationOf({{variable, Clause::Test::Is, {valueOf(PLAYER)}}}, false));
        if (search_.outside(room, holding, drops) != DecisionDiagrams::EMPTY)
            postponement_.followExactly(variable);
    }
}

bool ReturnCheck::isDependable(const Transition& transition, const Secured& secured) const {
    const auto isVoid = [&](const std::vector<VariableId>& obstacle) {
        return findIf(obstacle, [&](VariableId variable) {
                   return contains(secured, variable) || !postponement_.isPostponed(variable) ||
                          !displaceable_.contains(variable);
               }) != nullptr;
    };
    return transition.accepted && !transition.ending && transition.certainty == Transition::Certainty::Sure &&
           search_.follows(transition) && std::ranges::all_of(transition.obstacles, isVoid);
}

ReturnCheck::Set ReturnCheck::withoutWayOn(RoomId room, const Group& transitions) {
    Set rest = search_.winnable(room);
    if (std::ranges::all_of(transitions, [&](const Transition* each) {
            return !each->leadsOn() || search_.winnable(each->to) == search_.reached(each->to);
        }))
        return search_.outside(room, rest, transitions);
    DecisionDiagrams& sets = search_.sets();
    for (const Transition* each : transitions)
        rest = sets.subtract(rest, sets.sources(rest, search_.relationOf(*each), search_.winnable(each->to)));
    return rest;
}

ReturnCheck::Set ReturnCheck::laterThan(const Group& group, Set set) {
    DecisionDiagrams& sets = search_.sets();
    Set then = DecisionDiagrams::EMPTY;
    for (const Transition* each : group)
        then = sets.unite(then, sets.image(search_.winnable(each->from), search_.relationOf(*each, !each->displaces)));
    if (then == DecisionDiagrams::EMPTY)
        return then;
    TransitionSystem::ValueSets values = sets.valuesIn(then);
    const TransitionSystem::ValueSets present = sets.valuesIn(set);
    for (const auto& [variable, writes] : writes_) {
        // The first is the value of the start, whether or not it is among them.
        std::vector<std::int32_t>& later = values[variable];
        const auto having = [&, id = variable](Set among, std::vector<std::int32_t> wanted) {
            std::ranges::sort(wanted);
            return sets.image(among, sets.relationOf({{id, Clause::Test::Is, std::move(wanted)}}, false));
        };
        const auto closureOf = [&all = writes](std::vector<std::int32_t> closure) {
            for (std::size_t next = 0; next < closure.size(); ++next)
                for (const Clause& write : all)
                    if (write.admits(closure[next]))
                        addOnce(closure, write.result.value_or(0));
            return closure;
        };
        const std::int32_t first = later.front();
        std::vector<std::int32_t> closure = closureOf({later.begin() + 1, later.end()});
        if (!contains(closure, first) && (closure.empty() || having(then, {first}) != DecisionDiagrams::EMPTY))
            closure = closureOf(later);
        if (findIf(present[variable], [&](std::int32_t value) { return !contains(closure, value); }))
            set = having(set, closure);
        if (set == DecisionDiagrams::EMPTY)
            break;
    }
    return set;
}

bool ReturnCheck::allLeadTo(RoomId room, Set set, RoomId home, Set goal, const Secured& secured) {
    DecisionDiagrams& sets = search_.sets();
    std::map<RoomId, Set> leading{{home, goal}};
    // Walking alone nearly always does it, and is much the cheaper.
    for (const bool onlyMoves : {true, false}) {
        std::deque<RoomId> grown;
        for (const auto& [each, known] : leading)
            grown.push_back(each);
        for (; !grown.empty(); grown.pop_front()) {
            if (sets.subtract(set, leading[room]) == DecisionDiagrams::EMPTY)
                return true;
            for (const Transition* transition : system_.transitionsInto(grown.front())) {
                if ((onlyMoves && transition->from == transition->to) || !isDependable(*transition, secured))
                    continue;
                Set& known = leading[transition->from];
                const Set all =
                    sets.unite(known, sets.sources(search_.winnable(transition->from), search_.relationOf(*transition),
                                                   leading[transition->to]));
                if (std::exchange(known, all) != all &&
                    std::find(grown.begin() + 1, grown.end(), transition->from) == grown.end())
                    grown.push_back(transition->from);
            }
        }
    }
    return sets.subtract(set, leading[room]) == DecisionDiagrams::EMPTY;
}

bool ReturnCheck::areConnected(RoomId from, RoomId to) {
    std::vector<RoomId> rooms{from};
    std::set<RoomId> seen{from};
    for (std::size_t next = 0; next < rooms.size() && !seen.contains(to); ++next)
        for (const Transition* transition : system_.transitionsFrom(rooms[next]))
            if (!transition->ending && seen.insert(transition->to).second)
                rooms.push_back(transition->to);
    system_.budget().spend(rooms.size());
    return seen.contains(to);
}

} // namespace fogwalk::solver
