#include "core/solver/TransitionSystem.hpp"

#include "core/game/Action.hpp"
#include "core/model/Condition.hpp"
#include "core/solver/Counterfactuals.hpp"

#include <fmt/format.h>

namespace fogwalk::solver {
namespace {

/// Whether `variable` changes by the way, as the player walks about.
bool isIncidental(const StateVariables& variables, VariableId variable) {
    const auto [table, index, isLoad] = variables[variable];
    if (table == Table::Place)
        return ThingId(index) == PLAYER || variables.base().view()[ThingId(index)].npc ||
               variables.base().view()[ThingId(index)].traits.vehicle;
    return variables.isClock(variable) || (isLoad && ThingId(index) != PLAYER) ||
           (table == Table::Single && (index == field::DIALOGUE.slot || index == field::PREVIOUS_ROOM.slot));
}

/// The variables that nearly every transition tests, which is quick only near the top of a diagram.
std::vector<VariableId> mostTestedOf(const StateVariables& variables) {
    std::vector<VariableId> order = variables.inTable(Table::Single);
    order.push_back(variables.find(Table::Place, PLAYER.index()).value());
    append(order, variables.inTable(Table::Following));
    for (VariableId variable = 0; variable < variables.size(); ++variable)
        if (variables[variable].isLoad)
            order.push_back(variable);
    return order;
}

} // namespace

TransitionSystem::TransitionSystem(const StateVariables& variables, Purpose purpose, Budget& budget,
                                   TypingTest canBeTyped)
    : variables_(variables),
      purpose_(purpose),
      budget_(budget),
      canBeTyped_(std::move(canBeTyped)),
      recorder_(variables, budget),
      postponement_(variables),
      generator_(variables),
      idleTurn_(generator_.add({.kind = Attempt::Kind::IdleTurn})) {}

bool TransitionSystem::ByEffect::operator()(const Transition* one, const Transition* other) const {
    const auto key = [](const Transition& each) {
        return std::tie(each.from, each.to, each.ending, each.certainty, each.clauses, each.obstacles, each.secures);
    };
    return key(*one) < key(*other);
}

const std::vector<AttemptId>& TransitionSystem::attemptsAt(RoomId room) {
    std::optional<std::vector<AttemptId>>& attempts = rooms_[room].attempts;
    if (!attempts) {
        using Scope = AttemptGenerator::Scope;
        attempts = generator_.attemptsAt(
            room, purpose_ == Purpose::Planning ? Scope::Plain : (isTimed_ ? Scope::Timed : Scope::Untimed));
        std::ranges::sort(rooms_[room].sorted = *attempts);
        budget_.spend(4 * attempts->size());
    }
    return *attempts;
}

bool TransitionSystem::isListed(AttemptId attempt, RoomId room) {
    attemptsAt(room);
    return std::ranges::binary_search(rooms_[room].sorted, attempt);
}

Outcomes TransitionSystem::open(const Situation& situation) {
    const AttemptId attempt = add({.kind = Attempt::Kind::Opening});
    recorder_.begin(situation);
    return mapped(recorder_.play(generator_[attempt]), [&](const Result& result) {
        roomsEntered_.insert(result.rooms.begin(), result.rooms.end());
        return transitionOf(attempt, situation, result);
    });
}

const Outcomes& TransitionSystem::learn(AttemptId id, const Situation& situation) {
    const Attempt& attempt = generator_[id];
    recorder_.begin(situation);
    std::vector<Result> results{{.accepted = true, .to = situation.room}};
    // What is not at home cannot be displaced, and so needs no retrieval.
    bool isMoot = false;
    if (attempt.kind == Attempt::Kind::Retrieval) {
        const VariableId variable = attempt.premise.front().first;
        recorder_.depend(variable);
        isMoot = situation.values[variable] != postponement_.homeOf(variable);
        if (const std::optional<VariableId> guard = postponement_.guardOf(variable); guard && !isMoot) {
            recorder_.depend(*guard);
            isMoot = situation.values[*guard] != 0;
        }
    }
    if (!isMoot)
        results = recorder_.play(attempt, attempt.premise);
    if (!isMoot && attempt.kind == Attempt::Kind::Retrieval)
        for (Result& result : results)
            result.accepted &= contains(result.writes, Assignment(attempt.premise.front().first,
                                                                  postponement_.homeOf(attempt.premise.front().first)));
    std::optional<Counterfactuals> counterfactuals;
    if (purpose_ == Purpose::Proof && !isMoot)
        counterfactuals.emplace(recorder_, postponement_, attempt, situation, results);

    Outcomes& outcomes =
        cases_.emplace_back(mapped(results, [&](const Result& result) { return transitionOf(id, situation, result); }));
    rooms_[situation.room].cases[id].push_back(&outcomes);
    for (std::size_t branch = 0; branch < outcomes.size(); ++branch) {
        Transition& transition = outcomes[branch];
        transition.branch = branch;
        transition.needsLuck = outcomes.size() > 1;
        transition.isWalk &= branch == 0;
        transition.isFree &= branch == 0;
        if (counterfactuals)
            counterfactuals->annotate(transition, branch);
        if (attempt.kind == Attempt::Kind::Command) {
            if (transition.accepted)
                roomsEntered_.insert(results[branch].rooms.begin(), results[branch].rooms.end());
            file(transition, situation);
        } else if (id == idleTurn_ && transition.leadsOn() && !std::exchange(isTimed_, true)) {
            for (auto& [room, data] : rooms_)
                data.attempts.reset();
        }
    }
    return outcomes;
}

Transition TransitionSystem::transitionOf(AttemptId attempt, const Situation& situation, const Result& result) const {
    Transition transition{attempt,       situation.room,  result.to,        recorder_.clausesOf(result),
                          result.ending, result.accepted, result.certainty, result.doubt};
    const Command& command = generator_[attempt].command;
    const StateView view = variables_.base().view();
    std::vector<Assignment> changes;
    for (const Clause& clause : transition.clauses)
        if (clause.result && (clause.test != Clause::Test::Any || variables_[clause.variable].table != Table::Worn))
            changes.emplace_back(clause.variable, *clause.result);
    const Action action = actionOf(view, command);
    const std::optional<ActionKind> behaviour = view[action.verb].action();
    // A walk changes nothing but the room, and a free one takes an exit that nothing can bar.
    transition.isWalk =
        result.accepted && !result.ending && behaviour == ActionKind::Go && !action.actor &&
        std::ranges::all_of(changes, [&](const Assignment& change) { return isIncidental(variables_, change.first); });
    transition.isFree = transition.isWalk && findIf(view[situation.room].exits, [&](ExitId exit) {
                            return view[exit].to == result.to && !view[exit].door && view[exit].passable.isAlways();
                        });
    using enum ActionKind;
    transition.isLocal = contains(std::array{Go, Leave, Drop, SwitchOff, Stay, Wait}, behaviour);
    if (purpose_ == Purpose::Proof && result.accepted && !result.ending && result.to == situation.room &&
        result.certainty == Transition::Certainty::Sure)
        transition.displaces = postponement_.displacedBy(changes, situation);
    return transition;
}

void TransitionSystem::file(Transition& transition, const Situation& situation) {
    if ((!transition.leadsOn() && transition.certainty != Transition::Certainty::Unknown) ||
        distinct_.contains(&transition))
        return;
    const Attempt& attempt = generator_[transition.attempt];
    if (canBeTyped_ && transition.certainty == Transition::Certainty::Sure && !transition.displaces &&
        !typed_.contains(transition.attempt) && transition.changes(situation)) {
        if (canBeTyped_(variables_.stateOf(situation), attempt.command)) {
            typed_.insert(transition.attempt);
        } else {
            const StateView view = variables_.base().view();
            transition.certainty = Transition::Certainty::Unsure;
            transition.doubt = fmt::format("No way was found to type a command with the verb `{}` in `{}`.",
                                           view[actionOf(view, attempt.command).verb].id, view[situation.room].id);
        }
    }
    distinct_.insert(&transition);
    all_.push_back(&transition);
    rooms_[transition.from].departures.push_back(&transition);
    if (!transition.ending)
        rooms_[transition.to].arrivals.push_back(&transition);
}

template <class Values>
bool TransitionSystem::mayBeAtHand(ThingId thing, RoomId room, const Values& values, int depth) const {
    constexpr int DEEPEST = 4;
    const std::optional<VariableId> variable = variables_.find(Table::Place, thing.index());
    const std::int32_t fixed = variable ? 0 : valueOf(variables_.base().state.get(field::PLACE, thing));
    if (thing == PLAYER || depth == DEEPEST || (!variable && fixed == 0))
        return true;
    return std::ranges::any_of(variable ? values(*variable) : std::span(&fixed, 1), [&](std::int32_t value) {
        const Place place = placeFrom(value, room);
        return place == room || (place.holder() && mayBeAtHand(place.holder(), room, values, depth + 1));
    });
}

std::vector<Transition> TransitionSystem::absencesOf(AttemptId attempt, RoomId room, const ValueSets& values) const {
    const auto valuesOf = [&](VariableId variable) { return std::span(values[variable]); };
    std::vector<Transition> absences;
    for (const ThingId thing : generator_[attempt].objects) {
        if (!mayBeAtHand(thing, room, valuesOf))
            return {Transition()};
        const std::optional<VariableId> variable =
            thing == PLAYER ? std::nullopt : variables_.find(Table::Place, thing.index());
        if (!variable)
            continue;
        std::vector<std::int32_t> near;
        for (const std::int32_t value : values[*variable])
            if (const Place place = placeFrom(value, room);
                place == room || (place.holder() && mayBeAtHand(place.holder(), room, valuesOf)))
                near.push_back(value);
        if (near.size() < values[*variable].size())
            absences.push_back({.clauses = {{*variable, Clause::Test::IsNot, std::move(near)}}});
    }
    return absences;
}

std::span<const Transition> TransitionSystem::tryOut(AttemptId attempt, const Situation& situation) {
    for (const ThingId thing : generator_[attempt].objects)
        if (!mayBeAtHand(thing, situation.room,
                         [&](VariableId variable) { return std::span(&situation.values[variable], 1); }))
            return {};
    std::vector<const Outcomes*>& cases = rooms_[situation.room].cases[attempt];
    const auto known =
        std::ranges::find_if(cases, [&](const Outcomes* each) { return each->front().fits(situation.values); });
    budget_.spend(1 + static_cast<std::size_t>(known - cases.begin()) / 4);
    if (known == cases.end())
        return learn(attempt, situation);
    std::rotate(cases.begin(), known, known + 1); // The next situation is likely to be much the same.
    return *cases.front();
}

std::vector<VariableId> TransitionSystem::causalOrder(const Situation& start,
                                                      const std::vector<VariableId>& settled) const {
    std::map<RoomId, const Transition*> entrances{{start.room, nullptr}};
    std::map<Assignment, const Transition*> causes;
    std::vector<const Transition*> firsts;
    for (const Transition* transition : all_) {
        if (postponement_.leavesOut(*transition))
            continue;
        bool isFirst = entrances.emplace(transition->to, transition).second;
        for (const Clause& clause : transition->clauses)
            isFirst |= clause.result && clause.result != start.values[clause.variable] &&
                       causes.emplace(Assignment(clause.variable, *clause.result), transition).second;
        if (isFirst)
            firsts.push_back(transition);
    }

    std::vector<VariableId> order = mostTestedOf(variables_);
    append(order, settled);
    std::set<const Transition*> done{nullptr};
    const std::function<void(const Transition*)> visit = [&](const Transition* transition) {
        // The way into a room may be long, so it is walked back in a loop.
        std::vector<const Transition*> way;
        for (; done.insert(transition).second; transition = entrances[transition->from])
            way.push_back(transition);
        std::ranges::reverse(way);
        for (const Transition* step : way) {
            for (const Clause& clause : step->clauses)
                if (clause.test == Clause::Test::Is)
                    visit(causes[{clause.variable, clause.values.front()}]);
            append(order, step->written());
        }
    };
    std::for_each(firsts.rbegin(), firsts.rend(), visit);
    return order;
}

} // namespace fogwalk::solver
