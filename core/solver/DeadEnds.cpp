#include "core/solver/DeadEnds.hpp"

#include "core/game/Action.hpp"
#include "core/solver/LossExplanation.hpp"

#include <fmt/format.h>

namespace fogwalk::solver {
namespace {

/// How many of the transitions of one command are looked at for further causes.
constexpr int MOST_EXAMINED = 6;
/// How much longer a timer is let run to see whether it is to blame.
constexpr int MOST_EXTRA_TURNS = 50;

} // namespace

DeadEndFinder::DeadEndFinder(Search& search, const Plan& winning)
    : search_(search), system_(search.system()), winning_(winning), editor_(system_) {
    const World& world = system_.variables().world();
    for (const DeadEndId id : world.deadEnds)
        questions_.push_back(system_.add({.kind = Attempt::Kind::Question, .question = &world.deadEnds[id].applies}));
}

void DeadEndFinder::run() {
    std::vector<const Transition*> steps = system_.transitions();
    // Only a sure step into a room that has lost situations can lose the game.
    std::erase_if(steps, [&](const Transition* step) {
        return step->ending || step->certainty != Transition::Certainty::Sure || !search_.follows(*step) ||
               search_.reached(step->to) == search_.winnable(step->to);
    });
    std::ranges::stable_partition(steps, [&](const Transition* step) { return !system_[step->attempt].isIndirect; });
    std::set<DeadEndId> intended;
    // A game can be lost from the start.
    for (const Situation& start : search_.starts()) {
        if (!search_.isDead(start))
            continue;
        const auto* entry = findIf(deadStatesOf(start.room).intended,
                                   [&](const auto& each) { return search_.sets().has(each.second, start.values); });
        if (!entry || intended.insert(entry->first).second)
            findings_.push_back({{start}, "no winning ending can be reached", {}, entry ? entry->first : DeadEndId()});
    }
    for (const Transition* step : steps)
        addTrap(*step);

    addAbandoned(steps);
    // Each intended dead end gets one example, to show that it can happen.
    for (const Transition* step : steps) {
        for (const auto& [id, dead] : deadStatesOf(step->to).intended) {
            if (intended.contains(id) || brinkOf(*step, dead) == DecisionDiagrams::EMPTY)
                continue;
            Plan plan = exampleOf(*step, dead);
            std::string loss = causeOf(*plan.steps.back(), editor_.after(plan, plan.steps.size() - 1)).second;
            findings_.push_back({std::move(plan), std::move(loss), {}, *intended.insert(id).first});
        }
    }
}

void DeadEndFinder::addAbandoned(const std::vector<const Transition*>& steps) {
    std::optional<std::size_t> summary;
    for (const Transition* step : steps) {
        for (const auto& [thing, dead] : deadStatesOf(step->to).byThing) {
            if ((summary && contains(findings_[*summary].abandoned, thing)) ||
                brinkOf(*step, dead) == DecisionDiagrams::EMPTY)
                continue;
            if (!summary) {
                findings_.push_back({exampleOf(*step, dead)});
                summary = findings_.size() - 1;
            }
            findings_[*summary].abandoned.push_back(thing);
        }
    }
}

const DeadEndFinder::DeadStates& DeadEndFinder::deadStatesOf(RoomId room) {
    if (const auto known = deadStates_.find(room); known != deadStates_.end())
        return known->second;
    DecisionDiagrams& sets = search_.sets();
    DeadStates deadStates{sets.subtract(search_.reached(room), search_.winnable(room))};
    for (std::size_t entry = 0; entry < questions_.size(); ++entry) {
        search_.cover(room, questions_[entry]);
        std::vector<const Transition*> yeses;
        for (const Outcomes* outcomes : system_.casesOf(room, questions_[entry]))
            if (outcomes->front().accepted)
                yeses.push_back(outcomes->data());
        const Set rest = search_.outside(room, deadStates.unintended, yeses);
        deadStates.intended[DeadEndId(entry)] = sets.subtract(std::exchange(deadStates.unintended, rest), rest);
    }
    findCures(room, deadStates);
    return deadStates_[room] = std::move(deadStates);
}

void DeadEndFinder::findCures(RoomId room, DeadStates& deadStates) {
    const StateVariables& variables = system_.variables();
    const StateView view = variables.base().view();
    DecisionDiagrams& sets = search_.sets();
    const TransitionSystem::ValueSets values = sets.valuesIn(deadStates.unintended);
    // Each relation brings one thing back from wherever the player can have put it, to their hand or their feet.
    std::vector<std::pair<ThingId, DecisionDiagrams::Relation>> cures;
    for (const VariableId variable : variables.inTable(Table::Place)) {
        const ThingId thing = variables.thingOf(variable);
        const std::optional<VariableId> putDown = variables.find(Table::PutDown, thing.index());
        std::vector<std::int32_t> spots = values[variable];
        std::erase_if(spots, [&](std::int32_t value) {
            const ThingId holder = placeFrom(value, room).holder();
            return value == 0 || value == search_.starts().front().values[variable] || holder == PLAYER ||
                   (holder && view[holder].npc);
        });
        for (const Place place : putDown && !spots.empty() ? std::vector<Place>{PLAYER, room} : std::vector<Place>()) {
            const std::int32_t isFelt = place.room() && !view[room].dark.isNever() ? 1 : 0;
            cures.emplace_back(view.baseOf(thing), sets.relationOf({{variable, Clause::Test::Is, spots, valueOf(place)},
                                                                    {*putDown, Clause::Test::Any, {}, isFelt}},
                                                                   true));
        }
    }
    for (Set before = UINT32_MAX; std::exchange(before, deadStates.curable) != deadStates.curable;) {
        const Set saved = sets.unite(search_.winnable(room), before);
        const Set open = sets.subtract(deadStates.unintended, before);
        for (const auto& [thing, cure] : cures) {
            const Set cured = sets.sources(open, cure, saved);
            deadStates.byThing[thing] = sets.unite(deadStates.byThing[thing], cured);
            deadStates.curable = sets.unite(deadStates.curable, cured);
        }
    }
}

DeadEndFinder::Set DeadEndFinder::brinkOf(const Transition& step, Set dead) {
    return search_.sets().sources(search_.winnable(step.from), search_.relationOf(step), dead);
}

Plan DeadEndFinder::exampleOf(const Transition& step, Set dead) {
    Plan plan = search_.planTo(step.from, brinkOf(step, dead));
    plan.steps.push_back(&step);
    return editor_.shortened(std::move(plan), [&](const Plan& other) {
        const Situation before = editor_.after(other, other.steps.size() - 1);
        const Situation after = other.steps.back()->after(before);
        return search_.isWinnable(before) && after.room == step.to && search_.sets().has(dead, after.values);
    });
}

void DeadEndFinder::addTrap(const Transition& step) {
    if (examined_[step.attempt] >= MOST_EXAMINED)
        return;
    const DeadStates& deadStates = deadStatesOf(step.to);
    const Set dead = search_.sets().subtract(deadStates.unintended, deadStates.curable);
    const Set brink = brinkOf(step, dead);
    if (brink == DecisionDiagrams::EMPTY)
        return;
    // The same direction is a different way out in each room.
    examined_[step.attempt] += step.to == step.from ? 1 : 0;
    const std::string cause = causeOf(step, {step.from, search_.sets().pick(brink)}).first;
    if (causes_.contains(cause))
        return;
    Plan plan = exampleOf(step, dead);
    auto [shown, loss] = causeOf(*plan.steps.back(), editor_.after(plan, plan.steps.size() - 1));
    const bool isVariant = system_[step.attempt].isIndirect &&
                           findIf(findings_, [&, &lost = loss](const Finding& other) { return other.loss == lost; });
    if (causes_.insert(shown).second && !isVariant)
        findings_.push_back({std::move(plan), std::move(loss)});
    causes_.insert(cause);
}

std::pair<std::string, std::string> DeadEndFinder::causeOf(const Transition& step, const Situation& before) {
    const StateVariables& variables = system_.variables();
    const Situation after = step.after(before);
    if (const std::string shortage = shortageIn(after); !shortage.empty())
        return {shortage, shortage};
    // If doing nothing loses the game too, the command is not to blame. What the clocks cost is one cause.
    const std::span<const Transition> idle = system_.tryOut(system_.idleTurn(), before);
    std::string clocks = "time:";
    for (const VariableId timer : variables.inTable(Table::Timer))
        clocks += before.values[timer] != 0 ? fmt::format(" {}", timer) : "";
    const TimerId tight = tightTimerIn(after);
    const bool isLate = tight || findIf(idle, [&](const Transition& each) {
                            return each.accepted && !each.ending && search_.isDead(each.after(before));
                        });
    if (isLate && causes_.contains(clocks))
        return {clocks, ""};
    system_.budget().spend(system_.transitions().size());
    const std::string loss = tight ? fmt::format("`{}` leaves too little time", variables.world().timers[tight].id)
                                   : describeLoss(system_, winning_, before, after);
    const StateView view = variables.base().view();
    const ThingId culprit = view.baseOf(actionOf(view, system_[step.attempt].command).item);
    return {isLate ? clocks : fmt::format("{} {}", loss, culprit ? view[culprit].id : ""), loss};
}

TimerId DeadEndFinder::tightTimerIn(Situation situation) const {
    for (const VariableId timer : system_.variables().inTable(Table::Timer)) {
        const std::int32_t left = situation.values[timer];
        while (left > 0 && ++situation.values[timer] <= left + MOST_EXTRA_TURNS)
            if (search_.isWinnable(situation))
                return TimerId(system_.variables()[timer].index);
        situation.values[timer] = left;
    }
    return {};
}

std::string DeadEndFinder::shortageIn(Situation situation) const {
    const StateVariables& variables = system_.variables();
    for (const VariableId burnt : variables.inTable(Table::Burnt)) {
        const std::int32_t used = situation.values[burnt];
        while (situation.values[burnt]-- > 0)
            if (search_.isWinnable(situation))
                return fmt::format("{} has too little fuel left", variables.nameOf(burnt));
        situation.values[burnt] = used;
    }
    return "";
}

} // namespace fogwalk::solver
