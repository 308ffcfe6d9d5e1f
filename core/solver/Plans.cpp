#include "core/solver/Plans.hpp"

#include "core/solver/Trail.hpp"

#include <span>

namespace fogwalk {
namespace {

/// Leaving deeds out one by one takes the square of their number, so a longer plan is only rerouted.
constexpr std::size_t MOST_DEEDS = 400;

/// Says whether a step is the one that is wanted.
using Wanted = std::function<bool(const Step&)>;

/// Walks from `situation` to the nearest place where one of `deeds` comes to a `wanted` step, and does it.
bool doNearest(Model& model, std::span<const std::size_t> deeds, const Wanted& wanted, Situation& situation,
               Plan& plan) {
    Trail trail(situation);
    std::set<RoomId> seen{situation.room};
    for (std::size_t stop = 0; stop < trail.size(); ++stop) {
        const Situation& here = trail.situationAt(stop);
        const std::vector<std::size_t>& attempts = model.attemptsAt(here.room);
        for (const std::size_t deed : deeds) {
            const bool belongs = !model.attempts()[deed].misses.empty() || std::ranges::binary_search(attempts, deed);
            if (const Step* step = belongs ? model.tryOut(deed, here) : nullptr; step && wanted(*step)) {
                situation = trail.follow(trail.add(stop, *step), plan);
                return true;
            }
        }
        for (const std::size_t attempt : attempts) {
            if (!std::holds_alternative<command::Move>(model.attempts()[attempt].command))
                break;
            if (const Step* step = model.tryOut(attempt, here); step && step->isWalk && seen.insert(step->to).second)
                trail.add(stop, *step);
        }
    }
    return false;
}

bool doWithoutLosing(Model& model, std::size_t deed, Situation& situation, Plan& plan) {
    const auto isNoLoss = [&](const Step& step) {
        return !step.ending || model.facts().world().endings[step.ending].wins;
    };
    return doNearest(model, std::span(&deed, 1), isNoLoss, situation, plan);
}

/// How many of `deeds` are done by the time that a milestone is reached; 0 if one of them fails first, or it never is.
std::size_t deedsToReach(Model& model, std::span<const std::size_t> deeds, const Milestone& isReached) {
    Plan plan;
    Situation situation = model.facts().start();
    for (std::size_t done = 0; done < deeds.size() && doWithoutLosing(model, deeds[done], situation, plan); ++done)
        if (isReached(situation))
            return done + 1;
    return 0;
}

/// A plan that does `deeds` in their order, or if it may `reorder` them, only the last one last, which must come to
/// `ending`. Empty if that fails.
Plan joined(Model& model, std::vector<std::size_t> deeds, EndingId ending, bool reorder) {
    Plan plan;
    for (Situation situation = model.facts().start(); !deeds.empty();) {
        const std::size_t choices = reorder ? std::max<std::size_t>(deeds.size() - 1, 1) : 1;
        const auto wanted = [&](const Step& step) { return step.ending == (deeds.size() == 1 ? ending : EndingId()); };
        if (!doNearest(model, std::span(deeds).first(choices), wanted, situation, plan))
            return {};
        deeds.erase(std::ranges::find(deeds, plan.back()->attempt));
    }
    return plan;
}

/// What the attempts of `plan` come to without those from `start` to `end`; empty unless it ends in the same way.
Plan replayedWithout(Model& model, const Plan& plan, std::size_t start, std::size_t end) {
    Plan rest(plan.begin(), plan.begin() + static_cast<std::ptrdiff_t>(start));
    Situation situation = situationAfter(model.facts(), rest);
    for (const Step* const& old : std::span(plan).subspan(end)) {
        const bool isLast = &old == &plan.back();
        const Step* step = old->from == situation.room ? model.tryOut(old->attempt, situation) : nullptr;
        if (!step && !isLast && old->to == old->from)
            continue; // It only undid something that has been left out.
        if (!step || step->ending != (isLast ? old->ending : EndingId()))
            return {};
        situation = rest.emplace_back(step)->after(std::move(situation));
    }
    return rest;
}

} // namespace

Situation situationAfter(const Facts& facts, const Plan& plan) {
    Situation situation = facts.start();
    for (const Step* step : plan)
        situation = step->after(std::move(situation));
    return situation;
}

Plan shortened(Model& model, Plan plan, const std::function<bool(const Plan&)>& serves) {
    std::vector<std::size_t> deeds = deedsOf(plan);
    const auto improves = [&](const std::vector<std::size_t>& tried, bool reorder) {
        Plan other = joined(model, tried, plan.back()->ending, reorder);
        if (other.empty() || other.size() > plan.size() || !serves(other))
            return false;
        plan = std::move(other);
        return true;
    };
    improves(deeds, false);
    for (std::size_t spared = deeds.size() <= MOST_DEEDS ? deeds.size() - 1 : 0; spared-- > 0;) {
        std::vector<std::size_t> fewer = deeds;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(spared));
        if (improves(fewer, false))
            deeds = std::move(fewer);
    }
    improves(deeds, true);
    const std::size_t steps = plan.size() <= MOST_DEEDS ? plan.size() : 0;
    return withoutDetours(model, std::move(plan), steps, serves);
}

Plan withoutDetours(Model& model, Plan plan, std::size_t first, const std::function<bool(const Plan&)>& serves) {
    constexpr std::size_t LONGEST_DETOUR = 12;
    for (std::size_t start = 0; start < first && start < plan.size(); ++start) {
        for (std::size_t end = start + 1; end < plan.size() && end <= start + LONGEST_DETOUR; ++end) {
            if (plan[end]->from != plan[start]->from)
                continue;
            if (Plan shorter = replayedWithout(model, plan, start, end); !shorter.empty() && serves(shorter)) {
                plan = std::move(shorter);
                end = start;
            }
        }
    }
    return plan;
}

std::vector<std::size_t> deedsOf(const Plan& plan) {
    std::vector<std::size_t> deeds;
    for (std::size_t i = 0; i < plan.size(); ++i)
        if (!plan[i]->isWalk || i + 1 == plan.size() || plan[i + 1]->isLocal)
            deeds.push_back(plan[i]->attempt);
    return deeds;
}

Plan winningBy(Model& model, std::span<const std::size_t> deeds) {
    Plan plan;
    Situation situation = model.facts().start();
    for (const std::size_t deed : deeds)
        if (doWithoutLosing(model, deed, situation, plan) && plan.back()->ending)
            return plan;
    return {};
}

Plan aimedAt(Model& model, Plan plan, const Milestone& isReached) {
    const std::vector<std::size_t> deeds = deedsOf(plan);
    const auto end = deeds.begin() + static_cast<std::ptrdiff_t>(deedsToReach(model, deeds, isReached));
    std::vector<std::size_t> first(deeds.begin(), end);
    std::vector<std::size_t> later(end, deeds.end());
    for (std::size_t spared = std::max<std::size_t>(first.size(), 1) - 1; spared-- > 0;) {
        std::vector<std::size_t> fewer = first;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(spared));
        if (deedsToReach(model, fewer, isReached) > 0)
            later.insert(later.begin(), std::exchange(first, std::move(fewer))[spared]);
    }
    append(first, later);
    if (Plan aimed = first == deeds ? Plan() : winningBy(model, first); !aimed.empty())
        return aimed;
    return plan;
}

} // namespace fogwalk
