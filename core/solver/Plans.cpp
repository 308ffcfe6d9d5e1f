#include "core/solver/Plans.hpp"

#include "core/base/Overloaded.hpp"

namespace fogwalk {
namespace {

/// Leaving deeds out one by one takes the square of their number, so a longer plan is only rerouted.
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

std::vector<Deed> PlanEditor::deedsOf(const Plan& plan) const {
    const StateVariables& variables = system_.variables();
    std::vector<Deed> deeds;
    Situation situation = plan.start;
    for (const Transition* const& step : plan.steps) {
        if (!step->isWalk || &step == &plan.steps.back()) {
            Deed& deed =
                deeds.emplace_back(Deed{step->attempt, step->isLocal ? step->from : RoomId(), {}, step->branch});
            // Later variables are those of the story, which tell best what a deed is for.
            for (const Clause& clause : step->clauses)
                if (clause.result && clause.result != situation.values[clause.variable] && !step->isLocal &&
                    !variables.isClock(clause.variable) && !variables[clause.variable].isLoad &&
                    (variables[clause.variable].table == Table::Flag ||
                     variables[clause.variable].table == Table::Toggled))
                    deed.gain = deed.gain.value_or(Assignment(clause.variable, *clause.result));
        }
        situation = after(*step, std::move(situation));
    }
    return deeds;
}

const Transition* PlanEditor::tryOut(const Deed& deed, const Situation& situation) const {
    if ((deed.room && deed.room != situation.room) || !system_.isListed(deed.attempt, situation.room))
        return nullptr;
    const std::span<const Transition> outcomes = system_.tryOut(deed.attempt, situation);
    const auto serves = [&](const Transition& step) {
        return step.changes(situation) && step.certainty == Transition::Certainty::Sure &&
               (!deed.gain || findIf(step.clauses, [&](const Clause& clause) {
                   return clause.variable == deed.gain->first && clause.result == deed.gain->second;
               }));
    };
    return deed.branch < outcomes.size() && serves(outcomes[deed.branch]) ? &outcomes[deed.branch]
                                                                          : findIf(outcomes, serves);
}

const Deed* PlanEditor::doNearest(std::span<const Deed> deeds, const Wanted& wanted, Situation& situation,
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
        for (const Deed& deed : deeds) {
            const Transition* step = tryOut(deed, here);
            if (!step || !wanted(*step))
                continue;
            const auto mark = std::ssize(plan.steps);
            plan.steps.push_back(step);
            for (std::size_t back = stop; back != 0; back = stops[back].previous)
                plan.steps.push_back(stops[back].step);
            std::reverse(plan.steps.begin() + mark, plan.steps.end());
            situation = after(*step, here);
            return &deed;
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

bool PlanEditor::doWithoutLosing(const Deed& deed, Situation& situation, Plan& plan) const {
    const auto isNoLoss = [&](const Transition& step) {
        return !step.ending || system_.variables().world().endings[step.ending].wins;
    };
    return doNearest(std::span(&deed, 1), isNoLoss, situation, plan) != nullptr;
}

std::size_t PlanEditor::deedsToReach(Situation situation, std::span<const Deed> deeds,
                                     const Milestone& isReached) const {
    Plan plan;
    for (std::size_t done = 0; done < deeds.size() && doWithoutLosing(deeds[done], situation, plan); ++done)
        if (isReached(situation))
            return done + 1;
    return 0;
}

Plan PlanEditor::joined(const Plan& original, std::vector<Deed> deeds, bool reorder) const {
    Plan plan{original.start};
    for (Situation situation = original.start; !deeds.empty();) {
        const std::size_t choices = reorder ? std::max<std::size_t>(deeds.size() - 1, 1) : 1;
        const auto wanted = [&](const Transition& step) {
            return step.ending == (deeds.size() == 1 ? original.steps.back()->ending : EndingId());
        };
        const Deed* done = doNearest(std::span(deeds).first(choices), wanted, situation, plan);
        if (!done)
            return {};
        deeds.erase(deeds.begin() + (done - deeds.data()));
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
    std::vector<Deed> deeds = deedsOf(plan);
    const auto improves = [&](const std::vector<Deed>& tried, bool reorder) {
        Plan other = joined(plan, tried, reorder);
        if (other.steps.empty() || other.steps.size() > plan.steps.size() || !serves(other))
            return false;
        plan = std::move(other);
        return true;
    };
    // Leaves out the deed at `spared`, and with it the one at `partner` if there is one.
    const auto spares = [&](std::size_t spared, std::size_t partner) {
        std::vector<Deed> fewer = deeds;
        if (partner > spared)
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(partner));
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(spared));
        if (!improves(fewer, false))
            return false;
        deeds = std::move(fewer);
        return true;
    };
    try {
        improves(deeds, false);
        for (std::size_t before = SIZE_MAX;
             deeds.size() <= MOST_DEEDS && std::exchange(before, deeds.size()) > deeds.size();) {
            for (std::size_t spared = deeds.size() - 1; spared-- > 0;) {
                // A deed that only undoes another goes together with that one, which is the next about the same thing.
                std::size_t partner = spared + 1;
                const std::vector<ThingId>& objects = system_[deeds[spared].attempt].objects;
                while (partner + 1 < deeds.size() &&
                       (objects.empty() || !contains(system_[deeds[partner].attempt].objects, objects.front())))
                    ++partner;
                if (!spares(spared, 0) && partner + 1 < deeds.size())
                    spares(spared, partner);
                spared = std::min(spared, deeds.size() - 1);
            }
        }
        improves(deeds, true);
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

Plan PlanEditor::winningBy(const Situation& start, std::span<const Deed> deeds) const {
    Plan plan{start};
    Situation situation = start;
    for (const Deed& deed : deeds)
        if (doWithoutLosing(deed, situation, plan) && plan.steps.back()->ending)
            return plan;
    return {};
}

std::optional<Plan> PlanEditor::aimedAt(const Plan& plan, const Milestone& isReached) const {
    const std::vector<Deed> deeds = deedsOf(plan);
    const std::size_t needed = deedsToReach(plan.start, deeds, isReached);
    if (needed == 0)
        return std::nullopt;
    std::vector<Deed> first(deeds.begin(), deeds.begin() + static_cast<std::ptrdiff_t>(needed));
    std::vector<Deed> later(deeds.begin() + static_cast<std::ptrdiff_t>(needed), deeds.end());
    for (std::size_t spared = needed - 1; spared-- > 0;) {
        std::vector<Deed> fewer = first;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(spared));
        if (deedsToReach(plan.start, fewer, isReached) > 0)
            later.insert(later.begin(), std::exchange(first, std::move(fewer))[spared]);
    }
    if (first.size() == needed)
        return plan;
    append(first, later);
    Plan aimed = winningBy(plan.start, first);
    return aimed.steps.empty() ? plan : aimed;
}

} // namespace fogwalk
