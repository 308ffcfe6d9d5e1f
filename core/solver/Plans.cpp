#include "core/solver/Plans.hpp"

#include <span>

namespace fogwalk {
namespace {

/// Leaving deeds out one by one takes the square of their number, so a longer plan is only rerouted.
constexpr std::size_t MOST_DEEDS = 400;

/// Whether two steps are the same deed, perhaps in different rooms.
bool isSameDeed(const Step& one, const Step& other) {
    return one.attempt == other.attempt && one.ending == other.ending && other.accepted;
}

/// Walks from `situation` to the nearest place where one of `deeds` can be done, and does it. Says which it was.
std::optional<std::size_t> doNearest(Model& model, std::span<const Step* const> deeds, Situation& situation,
                                     Plan& plan) {
    struct Stop {
        Situation situation;
        const Step* step;
        std::size_t previous;
    };
    std::deque<Stop> stops{{situation, nullptr, 0}};
    std::set<RoomId> seen{situation.room};
    for (std::size_t next = 0; next < stops.size(); ++next) {
        const Situation& here = stops[next].situation;
        for (const auto& [attempt, steps] : model.stepsIn(here.room)) {
            const bool isWanted = findIf(deeds, [id = attempt](const Step* deed) { return deed->attempt == id; });
            const Step* const* step =
                findIf(steps, [&](const Step* each) { return (isWanted || each->isWalk) && each->fits(here); });
            if (!step)
                continue;
            const auto deed = std::ranges::find_if(deeds, [&](const Step* wanted) {
                return isSameDeed(*wanted, **step) && ((*step)->leadsOn() || !wanted->leadsOn());
            });
            if (deed != deeds.end()) {
                const auto mark = std::ssize(plan);
                plan.push_back(*step);
                for (std::size_t stop = next; stop != 0; stop = stops[stop].previous)
                    plan.push_back(stops[stop].step);
                std::reverse(plan.begin() + mark, plan.end());
                situation = (*step)->after(here);
                return deed - deeds.begin();
            }
            if ((*step)->isWalk && seen.insert((*step)->to).second)
                stops.push_back({(*step)->after(here), *step, next});
        }
    }
    return std::nullopt;
}

/// A plan that does `deeds` in their order, or if it may `reorder` them, only the last one last. Empty if that fails.
Plan joined(Model& model, std::vector<const Step*> deeds, bool reorder) {
    Plan plan;
    for (Situation situation = model.facts().start(); !deeds.empty();) {
        const std::size_t choices = reorder ? std::max<std::size_t>(deeds.size() - 1, 1) : 1;
        const std::optional<std::size_t> done = doNearest(model, std::span(deeds).first(choices), situation, plan);
        if (!done)
            return {};
        deeds.erase(deeds.begin() + static_cast<std::ptrdiff_t>(*done));
    }
    return plan;
}

} // namespace

Situation situationAfter(const Facts& facts, const Plan& plan) {
    Situation situation = facts.start();
    for (const Step* step : plan)
        situation = step->after(std::move(situation));
    return situation;
}

Plan shortened(Model& model, Plan plan, const std::function<bool(const Plan&)>& serves) {
    std::vector<const Step*> deeds(plan.begin(), plan.end() - 1);
    std::erase_if(deeds, [](const Step* step) { return step->isWalk; });
    deeds.push_back(plan.back());
    const auto improves = [&](const std::vector<const Step*>& tried, bool reorder) {
        Plan other = joined(model, tried, reorder);
        if (other.empty() || other.size() > plan.size() || !serves(other))
            return false;
        plan = std::move(other);
        return true;
    };
    improves(deeds, false);
    for (std::size_t spared = deeds.size() <= MOST_DEEDS ? deeds.size() - 1 : 0; spared-- > 0;) {
        std::vector<const Step*> fewer = deeds;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(spared));
        if (improves(fewer, false))
            deeds = std::move(fewer);
    }
    improves(deeds, true);
    return plan;
}

} // namespace fogwalk
