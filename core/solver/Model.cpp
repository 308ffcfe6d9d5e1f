#include "core/solver/Model.hpp"

#include "core/game/Perception.hpp"
#include "core/solver/Attempts.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

/// What one turn of the real rules costs, in the steps of a Budget.
constexpr std::size_t COST_OF_A_TURN = 200;

} // namespace

Model::Model(Snapshot start, Budget& budget) : facts_(std::move(start)), budget_(budget) {
    append(attempts_, attemptsIn(facts_));
}

const Step& Model::learn(std::size_t attempt, const Situation& situation) {
    budget_.spend(COST_OF_A_TURN);
    Step& step = steps_.emplace_back(probe_.run(attempts_[attempt], situation));
    step.attempt = attempt;
    byRoom_[step.from][attempt].push_back(&step);
    if (step.leadsOn() && !step.ending)
        arrivals_[step.to].push_back(&step);
    const std::size_t origin = origins_.contains(attempt) ? origins_[attempt] : attempt;
    for (const std::uint64_t salt : probe_.hits()) {
        Attempt unlucky = attempts_[attempt];
        unlucky.misses.push_back(salt);
        sortUnique(unlucky.misses);
        if (variants_.emplace(origin, unlucky.misses).second) {
            origins_[attempts_.size()] = origin;
            attempts_.push_back(std::move(unlucky));
        }
    }
    return step;
}

const Step* Model::tryOut(std::size_t attempt, const Situation& situation) {
    budget_.spend();
    if (!hasObjects(attempts_[attempt], situation.room,
                    [&](FactId fact) { return std::span(&situation.values[fact], 1); }))
        return nullptr;
    const Step* const* known =
        findIf(byRoom_[situation.room][attempt], [&](const Step* step) { return step->fits(situation); });
    const Step& step = known ? **known : learn(attempt, situation);
    return step.changes(situation) ? &step : nullptr;
}

const std::vector<std::size_t>& Model::attemptsAt(RoomId room) {
    const auto [known, isNew] = attemptsByRoom_.try_emplace(room);
    for (std::size_t attempt = 0; isNew && attempt < attempts_.size(); ++attempt)
        if (attempts_[attempt].misses.empty() && belongsIn(attempts_[attempt], room))
            known->second.push_back(attempt);
    return known->second;
}

std::vector<std::string> Model::gaps() const {
    const World& world = facts_.world();
    std::vector<std::string> gaps;
    if (facts_.survey().character)
        gaps.emplace_back(
            "The story hangs on the player's level, numbers or abilities, which the solver does not follow.");
    std::set<ThingId> kinds = probe_.copiedKinds();
    for (const LootId table : world.loot)
        for (const auto& [kind, weight] : world.loot[table].drops)
            if (facts_.survey().things.contains(kind))
                kinds.insert(kind);
    for (const ThingId kind : kinds)
        gaps.push_back(
            fmt::format("Copies of `{}` are made in play, which the solver does not follow.", world.things[kind].id));
    return gaps;
}

bool Model::isWorthTrying(const Attempt& attempt, RoomId room,
                          const std::vector<std::vector<std::int32_t>>& values) const {
    return belongsIn(attempt, room) && hasObjects(attempt, room, [&](FactId fact) { return std::span(values[fact]); });
}

bool Model::mayBeAtHand(ThingId thing, RoomId room, const std::vector<std::vector<std::int32_t>>& values) const {
    return mayReach(
        thing, room, [&](FactId fact) { return std::span(values[fact]); }, false);
}

bool Model::belongsIn(const Attempt& attempt, RoomId room) const {
    const Scene scene = facts_.base().scene();
    return attempt.rooms.empty() || contains(attempt.rooms, room) ||
           (scene[room].floor && !std::holds_alternative<command::Move>(attempt.command) &&
            contains(attempt.rooms, scene.world().floors[scene[room].floor].landing));
}

bool Model::hasObjects(const Attempt& attempt, RoomId room, const Values& values) const {
    const bool takes = std::holds_alternative<command::PickUp>(attempt.command);
    return std::ranges::all_of(attempt.objects,
                               [&](ThingId thing) { return mayReach(thing, room, values, takes && !attempt.hasRule); });
}

bool Model::mayReach(ThingId thing, RoomId room, const Values& values, bool unheld) const {
    const Scene scene = facts_.base().scene();
    const Room& here = scene[room];
    std::vector<ThingId> chain{thing};
    for (std::size_t next = 0; next < chain.size();) {
        const ThingId link = chain[next++];
        if (link == PLAYER || contains(here.scenery, link) || contains(scene.world().scenery, link) ||
            (here.region && contains(scene.world().regions[here.region].scenery, link)) ||
            findIf(here.exits, [&](ExitId exit) { return scene[exit].door == link || scene[exit].via == link; }))
            return true;
        const std::optional<FactId> fact = facts_.find(Table::Place, link.index());
        const std::int32_t fixed = valueOf(scene.placeOf(link));
        for (const std::int32_t value : fact ? values(*fact) : std::span(&fixed, 1)) {
            const Place place = placeFrom(value, room);
            if (place == room)
                return true;
            if (place.holder() && (!unheld || link != thing || place != PLAYER))
                addOnce(chain, place.holder());
        }
    }
    return false;
}

std::vector<FactId> Model::causalOrder(const std::vector<FactId>& settled) const {
    std::map<RoomId, const Step*> entrances{{facts_.start().room, nullptr}};
    std::map<std::pair<FactId, std::int32_t>, const Step*> causes;
    std::vector<const Step*> firsts;
    for (const Step& step : steps_) {
        bool isFirst = step.accepted && entrances.emplace(step.to, &step).second;
        for (const Clause& clause : step.clauses)
            isFirst |= clause.result && clause.result != facts_.start().values[clause.fact] &&
                       causes.emplace(std::pair(clause.fact, *clause.result), &step).second;
        if (isFirst)
            firsts.push_back(&step);
    }

    // Nearly every step tests these, which is quick only near the top.
    std::vector<FactId> order = facts_.inTable(Table::Single);
    order.push_back(facts_.find(Table::Place, PLAYER.index()).value_or(0));
    append(order, facts_.inTable(Table::Following));
    append(order, settled);
    std::set<const Step*> done{nullptr};
    const std::function<void(const Step*)> visit = [&](const Step* step) {
        if (!done.insert(step).second)
            return;
        visit(entrances[step->from]);
        for (const Clause& clause : step->clauses)
            if (clause.test == Clause::Test::Is)
                visit(causes[{clause.fact, clause.values.front()}]);
        for (const Clause& clause : step->clauses)
            if (clause.result)
                order.push_back(clause.fact);
    };
    std::for_each(firsts.rbegin(), firsts.rend(), visit);
    return order;
}

} // namespace fogwalk
