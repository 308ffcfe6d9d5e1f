#include "core/solver/Plans.hpp"

#include "core/base/Overloaded.hpp"

namespace fogwalk::solver {
namespace {

/// Leaving key steps out one by one takes the square of their number, so a longer plan is only rerouted.
constexpr std::size_t MOST_DEEDS = 400;

} // namespace

Situation PlanEditor::after(const Transition& step, Situation situation) const {
    situation.room = step.to;
    for (const Clause& clause : step.clauses)
        if (clause.result && (fuel_ == Fuel::Counted || system_.variables()[clause.variable].table != Table::Burnt))
            situation.values[clause.variable] = *clause.result;
    return situation;
}

Situation PlanEditor::after(const Plan& plan, std::size_t steps) const {
    Situation situation = plan.start;
    for (const Transition* step : std::span(plan.steps).first(std::min(steps, plan.steps.size())))
        situation = after(*step, std::move(situation));
    return situation;
}

std::vector<KeyStep> PlanEditor::keyStepsOf(const Plan& plan) const {
    const StateVariables& variables = system_.variables();
    std::vector<KeyStep> keySteps;
    Situation situation = plan.start;
    for (const Transition* const& step : plan.steps) {
        if (!step->isWalk || &step == &plan.steps.back()) {
            KeyStep& keyStep =
                keySteps.emplace_back(KeyStep{step->attempt, step->isLocal ? step->from : RoomId(), {}, step->branch});
            // Later variables are those of the story, which tell best what a key step is for.
            for (const Clause& clause : step->clauses)
                if (clause.result && clause.result != situation.values[clause.variable] && !step->isLocal &&
                    !variables.isClock(clause.variable) && !variables[clause.variable].isLoad &&
                    (variables[clause.variable].table == Table::Flag ||
                     variables[clause.variable].table == Table::Toggled))
                    keyStep.gain = keyStep.gain.value_or(Assignment(clause.variable, *clause.result));
        }
        situation = after(*step, std::move(situation));
    }
    return keySteps;
}

const Transition* PlanEditor::tryOut(const KeyStep& keyStep, const Situation& situation) const {
    if ((keyStep.room && keyStep.room != situation.room) || !system_.isListed(keyStep.attempt, situation.room))
        return nullptr;
    const std::span<const Transition> outcomes = system_.tryOut(keyStep.attempt, situation);
    const auto serves = [&](const Transition& step) {
        return step.changes(situation) && step.certainty == Transition::Certainty::Sure &&
               (!keyStep.gain || findIf(step.clauses, [&](const Clause& clause) {
                   return clause.variable == keyStep.gain->first && clause.result == keyStep.gain->second;
               }));
    };
    return keyStep.branch < outcomes.size() && serves(outcomes[keyStep.branch]) ? &outcomes[keyStep.branch]
                                                                                : findIf(outcomes, serves);
}

const KeyStep* PlanEditor::doNearest(std::span<const KeyStep> keySteps, const Wanted& wanted, Situation& situation,
                                     Plan& plan) const {
    struct Stop {
        std::size_t previous;
        const Transition* step;
        Situation situation; ///< Worked out only once it is looked at.
    };
    std::deque<Stop> stops{{0, nullptr, situation}};
    std::set<RoomId> seen{situation.room};
    for (std::size_t stop = 0; stop < stops.size(); ++stop) {
        if (stop > 0)
            stops[stop].situation = after(*stops[stop].step, stops[stops[stop].previous].situation);
        const Situation& here = stops[stop].situation;
        system_.budget().spend(4);
        for (const KeyStep& keyStep : keySteps) {
            const Transition* step = tryOut(keyStep, here);
            if (!step || !wanted(*step))
                continue;
            const auto mark = std::ssize(plan.steps);
            plan.steps.push_back(step);
            for (std::size_t back = stop; back != 0; back = stops[back].previous)
                plan.steps.push_back(stops[back].step);
            std::reverse(plan.steps.begin() + mark, plan.steps.end());
            situation = after(*step, here);
            return &keyStep;
        }
        for (const AttemptId attempt : system_.attemptsAt(here.room)) {
            if (!holdsOneOf<command::Move, command::Descend>(system_[attempt].command))
                break;
            if (const Transition& step = system_.tryOut(attempt, here).front();
                step.isWalk && step.certainty == Transition::Certainty::Sure && seen.insert(step.to).second)
                stops.push_back({stop, &step});
        }
    }
    return nullptr;
}

bool PlanEditor::doWithoutLosing(const KeyStep& keyStep, Situation& situation, Plan& plan) const {
    const auto isNoLoss = [&](const Transition& step) {
        return !step.ending || system_.variables().world().endings[step.ending].wins;
    };
    return doNearest(std::span(&keyStep, 1), isNoLoss, situation, plan) != nullptr;
}

std::size_t PlanEditor::keyStepsToReach(Situation situation, std::span<const KeyStep> keySteps,
                                        const Milestone& isReached) const {
    Plan plan;
    for (std::size_t done = 0; done < keySteps.size() && doWithoutLosing(keySteps[done], situation, plan); ++done)
        if (isReached(situation))
            return done + 1;
    return 0;
}

Plan PlanEditor::joined(const Plan& original, std::vector<KeyStep> keySteps, bool reorder) const {
    Plan plan{original.start};
    for (Situation situation = original.start; !keySteps.empty();) {
        const std::size_t choices = reorder ? std::max<std::size_t>(keySteps.size() - 1, 1) : 1;
        const auto wanted = [&](const Transition& step) {
            return step.ending == (keySteps.size() == 1 ? original.steps.back()->ending : EndingId());
        };
        const KeyStep* done = doNearest(std::span(keySteps).first(choices), wanted, situation, plan);
        if (!done)
            return {};
        keySteps.erase(keySteps.begin() + (done - keySteps.data()));
    }
    return plan;
}

Plan PlanEditor::replayedWithout(const Plan& plan, std::size_t start, std::size_t end) const {
    Plan rest{plan.start, {plan.steps.begin(), plan.steps.begin() + static_cast<std::ptrdiff_t>(start)}};
    Situation situation = after(rest);
    for (const Transition* const& old : std::span(plan.steps).subspan(end)) {
        const bool isLast = &old == &plan.steps.back();
        const Transition* step = tryOut({old->attempt, old->from, {}, old->branch}, situation);
        if (!step && !isLast && old->to == old->from)
            continue; // It only undid something that has been left out.
        if (!step || step->ending != (isLast ? old->ending : EndingId()))
            return {};
        situation = after(*rest.steps.emplace_back(step), std::move(situation));
    }
    return rest;
}

Plan PlanEditor::shortened(Plan plan, const std::function<bool(const Plan&)>& serves) const {
    std::vector<KeyStep> keySteps = keyStepsOf(plan);
    const auto improves = [&](const std::vector<KeyStep>& tried, bool reorder) {
        Plan other = joined(plan, tried, reorder);
        if (other.steps.empty() || other.steps.size() > plan.steps.size() || !serves(other))
            return false;
        plan = std::move(other);
        return true;
    };
    // Leaves out the key step at `spared`, and with it the one at `partner` if there is one.
    const auto spares = [&](std::size_t spared, std::size_t partner) {
        std::vector<KeyStep> fewer = keySteps;
        if (partner > spared)
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(partner));
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(spared));
        if (!improves(fewer, false))
            return false;
        keySteps = std::move(fewer);
        return true;
    };
    try {
        improves(keySteps, false);
        for (std::size_t before = SIZE_MAX;
             keySteps.size() <= MOST_DEEDS && std::exchange(before, keySteps.size()) > keySteps.size();) {
            for (std::size_t spared = keySteps.size() - 1; spared-- > 0;) {
                // A key step that only undoes another goes together with that one, which is the next about the same
                // thing.
                std::size_t partner = spared + 1;
                const std::vector<ThingId>& objects = system_[keySteps[spared].attempt].objects;
                while (partner + 1 < keySteps.size() &&
                       (objects.empty() || !contains(system_[keySteps[partner].attempt].objects, objects.front())))
                    ++partner;
                if (!spares(spared, 0) && partner + 1 < keySteps.size())
                    spares(spared, partner);
                spared = std::min(spared, keySteps.size() - 1);
            }
        }
        improves(keySteps, true);
        return withoutDetours(plan, plan.steps.size() <= MOST_DEEDS ? plan.steps.size() : 0, serves);
    } catch (const Budget::Spent&) {
        return plan;
    }
}

Plan PlanEditor::withoutDetours(Plan plan, std::size_t first, const std::function<bool(const Plan&)>& serves) const {
    constexpr std::size_t LONGEST_DETOUR = 12;
    for (std::size_t start = 0; start < first && start < plan.steps.size(); ++start) {
        for (std::size_t end = start + 1; end < plan.steps.size() && end <= start + LONGEST_DETOUR; ++end) {
            if (plan.steps[end]->from != plan.steps[start]->from)
                continue;
            if (Plan shorter = replayedWithout(plan, start, end); !shorter.steps.empty() && serves(shorter)) {
                plan = std::move(shorter);
                end = start;
            }
        }
    }
    return plan;
}

Plan PlanEditor::winningBy(const Situation& start, std::span<const KeyStep> keySteps) const {
    Plan plan{start};
    Situation situation = start;
    for (const KeyStep& keyStep : keySteps)
        if (doWithoutLosing(keyStep, situation, plan) && plan.steps.back()->ending)
            return plan;
    return {};
}

std::optional<Plan> PlanEditor::aimedAt(const Plan& plan, const Milestone& isReached) const {
    const std::vector<KeyStep> keySteps = keyStepsOf(plan);
    const std::size_t needed = keyStepsToReach(plan.start, keySteps, isReached);
    if (needed == 0)
        return std::nullopt;
    std::vector<KeyStep> first(keySteps.begin(), keySteps.begin() + static_cast<std::ptrdiff_t>(needed));
    std::vector<KeyStep> later(keySteps.begin() + static_cast<std::ptrdiff_t>(needed), keySteps.end());
    for (std::size_t spared = needed - 1; spared-- > 0;) {
        std::vector<KeyStep> fewer = first;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(spared));
        if (keyStepsToReach(plan.start, fewer, isReached) > 0)
            later.insert(later.begin(), std::exchange(first, std::move(fewer))[spared]);
    }
    if (first.size() == needed)
        return plan;
    append(first, later);
    Plan aimed = winningBy(plan.start, first);
    return aimed.steps.empty() ? plan : aimed;
}

} // namespace fogwalk::solver
