#include "core/solver/Model.hpp"

#include "core/game/Perception.hpp"
#include "core/solver/Attempts.hpp"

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

bool Model::isWorthTrying(const Attempt& attempt, RoomId room,
                          const std::vector<std::vector<std::int32_t>>& values) const {
    const Scene scene = facts_.base().scene();
    const bool namesRoom = attempt.rooms.empty() || contains(attempt.rooms, room) ||
                           (scene[room].floor && !std::holds_alternative<command::Move>(attempt.command) &&
                            contains(attempt.rooms, scene.world().floors[scene[room].floor].landing));
    const bool takes = std::holds_alternative<command::PickUp>(attempt.command);
    return namesRoom && std::ranges::all_of(attempt.objects, [&](ThingId thing) {
               return mayBeAtHand(thing, room, values, takes && !attempt.hasRule);
           });
}

bool Model::mayBeAtHand(ThingId thing, RoomId room, const std::vector<std::vector<std::int32_t>>& values,
                        bool unheld) const {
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
        for (const std::int32_t value : fact ? values[*fact] : std::vector{valueOf(scene.placeOf(link))}) {
            const Place place = placeFrom(value, room);
            if (place == room)
                return true;
            if (place.holder() && (!unheld || link != thing || place != PLAYER))
                addOnce(chain, place.holder());
        }
    }
    return false;
}

std::vector<FactId> Model::causalOrder() const {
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
