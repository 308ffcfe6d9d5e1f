#include "core/solver/Search.hpp"

namespace fogwalk {
namespace {

/// When a set outgrows this many nodes, the search looks for a better order of the facts, and the limit grows by half.
constexpr std::size_t FIRST_LIMIT = 700;

/// The part of a set that an order must save to be worth starting again for.
constexpr double LEAST_SAVING = 0.3;

/// After how many new nodes a set is measured again.
constexpr std::size_t MEASURING_INTERVAL = 10'000;

/// Thrown to start again.
struct Overgrown : std::exception {};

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

void Search::explore(Goal goal, const Plan& guide) {
    for (largest_ = FIRST_LIMIT;; largest_ += largest_ / 2) {
        restart();
        try {
            for (std::set<const Step*> followed; const Step* step : guide)
                if (followed.insert(step).second && sites_.contains(step->from))
                    workOn(step->from, Steps::Walks);
            while (!toWork_.empty() && (goal == Goal::Everything || !win())) {
                const RoomId room = toWork_.take();
                // Without the latest from beyond its doors, a side room would hand back only one change at a time.
                for (const Step* step : model_.stepsInto(room))
                    if (step->from != room && !isFree(*step))
                        grow(*step, sets_->image(sites_[step->from].reached, relationOf(*step, true)));
                workOn(room, Steps::FreeWalks);
            }
            return;
        } catch (const Overgrown&) {
            continue;
        }
    }
}

void Search::workOn(RoomId room, Steps walks) {
    learnIn(room);
    advance(room, Steps::All);
    while (!toWalk_.empty())
        for (const RoomId grown : std::exchange(toWalk_, {}))
            advance(grown, walks);
}

void Search::restart() {
    const Situation& start = model_.facts().start();
    sets_ = std::make_unique<Diagrams>(start.values, model_.causalOrder(sifted_), budget_);
    relations_.clear();
    values_.clear();
    sites_ = {{start.room, {.reached = Diagrams::START, .history = {{Diagrams::START, nullptr}}}}};
    limit_ = 0;
    toWalk_.clear();
    toWork_ = {};
    toWork_.add(start.room);
}

void Search::learnIn(RoomId room) {
    const Set reached = sites_[room].reached;
    if (std::exchange(sites_[room].studied, reached) == reached)
        return;
    if (summarised_ != reached || values_.empty())
        values_ = sets_->valuesIn(summarised_ = reached);
    for (std::size_t attempt = 0; attempt < model_.attempts().size(); ++attempt) {
        if (!model_.isWorthTrying(model_.attempts()[attempt], room, values_))
            continue;
        const auto testsOf = [this](const Step* step) { return relationOf(*step, false); };
        const auto known = model_.stepsIn(room).find(attempt);
        Set rest =
            known == model_.stepsIn(room).end() ? reached : sets_->outside(reached, mapped(known->second, testsOf));
        while (rest != Diagrams::EMPTY)
            rest = sets_->outside(rest, std::vector{testsOf(&model_.learn(attempt, {room, sets_->pick(rest)}))});
    }
}

void Search::advance(RoomId room, Steps kind) {
    for (const auto& [attempt, steps] : model_.stepsIn(room)) {
        for (const Step* step : steps) {
            const bool isOfKind = kind == Steps::All || (step->isWalk && (kind == Steps::Walks || isFree(*step)));
            if (!isOfKind || !step->leadsOn() || (step->ending && endings_.contains(step->ending)))
                continue;
            const Set after = sets_->image(sites_[room].reached, relationOf(*step, !step->ending));
            if (after != Diagrams::EMPTY && step->ending)
                (endings_[step->ending] = planTo(room, after)).push_back(step);
            else if (after != Diagrams::EMPTY)
                grow(*step, after);
        }
    }
}

void Search::grow(const Step& step, Set more) {
    Site& site = sites_[step.to];
    const Set all = sets_->unite(site.reached, more);
    if (std::exchange(site.reached, all) == all)
        return;
    site.history.push_back({all, &step});
    toWalk_.push_back(step.to);
    toWork_.add(step.to);
    if (sets_->size() <= limit_)
        return;
    limit_ = sets_->size() + std::max(MEASURING_INTERVAL, largest_ * 10);
    if (const std::size_t size = sets_->sizeOf(all); size > largest_) {
        Sifted sifted = sift(sets_->layersOf(all), budget_);
        if (sifted.saved < LEAST_SAVING) {
            largest_ = size + size / 2;
            return;
        }
        sifted_ = std::move(sifted.order);
        throw Overgrown();
    }
}

bool Search::isFree(const Step& step) const {
    const Scene scene = model_.facts().base().scene();
    const auto* move = std::get_if<command::Move>(&model_.attempts()[step.attempt].command);
    // A walk that a rule asks for has a direction instead of an exit.
    const auto* always = step.isWalk && move->exit && !scene[move->exit].door
                             ? std::get_if<condition::All>(&scene[move->exit].passable.test)
                             : nullptr;
    return always && always->parts.empty();
}

void Search::findWinnable() {
    const auto retreatAll = [&](const std::vector<const Step*>& steps, bool freely) {
        for (const Step* step : steps) {
            if ((!freely || isFree(*step)) && step->leadsOn() && retreat(*step)) {
                toWalk_.push_back(step->from);
                toWork_.add(step->from);
            }
        }
    };
    for (const Step& step : model_.steps())
        if (step.ending)
            retreatAll({&step}, false);
    while (!toWork_.empty()) {
        while (!toWalk_.empty())
            for (const RoomId grown : std::exchange(toWalk_, {}))
                retreatAll(model_.stepsInto(grown), true);
        const RoomId room = toWork_.take();
        for (const auto& [attempt, steps] : model_.stepsIn(room))
            retreatAll(steps, false);
        retreatAll(model_.stepsInto(room), false);
    }
}

bool Search::retreat(const Step& step) {
    Site& site = sites_[step.from];
    if (site.winnable == site.reached || (step.ending && !model_.facts().world().endings[step.ending].wins))
        return false;
    const Set more = step.ending ? sets_->image(site.reached, relationOf(step, false))
                                 : sets_->sources(site.reached, relationOf(step, true), sites_[step.to].winnable);
    const Set all = sets_->unite(site.winnable, more);
    return std::exchange(site.winnable, all) != all;
}

const Plan* Search::win() const {
    const auto* found =
        findIf(endings_, [&](const auto& entry) { return model_.facts().world().endings[entry.first].wins; });
    return found ? &found->second : nullptr;
}

bool Search::isWinnable(const Situation& situation) const {
    const auto site = sites_.find(situation.room);
    return site != sites_.end() && sets_->has(site->second.winnable, situation.values);
}

Plan Search::planToDeadEnd(const Step& step) {
    const Site& beyond = sites_[step.to];
    const Set dead =
        step.ending || !step.leadsOn() ? Diagrams::EMPTY : sets_->subtract(beyond.reached, beyond.winnable);
    const Set brink = sets_->sources(sites_[step.from].winnable, relationOf(step, true), dead);
    if (brink == Diagrams::EMPTY)
        return {};
    Plan plan = planTo(step.from, brink);
    plan.push_back(&step);
    return plan;
}

std::map<RoomId, std::vector<std::vector<std::int32_t>>> Search::valuesByRoom() const {
    std::map<RoomId, std::vector<std::vector<std::int32_t>>> values;
    for (const auto& [room, site] : sites_)
        if (site.reached != Diagrams::EMPTY)
            values[room] = sets_->valuesIn(site.reached);
    return values;
}

double Search::count() const {
    double sum = 0;
    for (const auto& [room, site] : sites_)
        sum += sets_->count(site.reached);
    return sum;
}

Diagrams::Relation Search::relationOf(const Step& step, bool withResults) {
    const auto [known, isNew] = relations_.try_emplace({&step, withResults});
    if (isNew)
        known->second = sets_->relationOf(step.clauses, withResults);
    return known->second;
}

Plan Search::planTo(RoomId room, Set goals) {
    Plan plan;
    while (true) {
        const auto among = [&](const Growth& growth) { return sets_->sources(growth.set, Diagrams::IDENTITY, goals); };
        const Growth& first = *std::ranges::partition_point(
            sites_[room].history, [&](const Growth& growth) { return among(growth) == Diagrams::EMPTY; });
        if (!first.step)
            return {plan.rbegin(), plan.rend()};
        // What is new in a growth has come from a situation that was known before it, so this goes back in time.
        const Set goal = sets_->setOf(sets_->pick(among(first)));
        room = plan.emplace_back(first.step)->from;
        goals = sets_->sources(sites_[room].reached, relationOf(*first.step, true), goal);
    }
}

} // namespace fogwalk
