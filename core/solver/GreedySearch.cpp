#include "core/solver/GreedySearch.hpp"

#include "core/base/Random.hpp"

namespace fogwalk::solver {
namespace {

/// How often a run starts again.
constexpr int MOST_RUNS = 12;
/// The most situations that are looked at on the way to one gain, beyond one for each room.
constexpr std::size_t MOST_NODES = 20'000;

/// These stand in a key where a variable would.
constexpr VariableId ROOM_KEY = UINT32_MAX;
constexpr VariableId SHED_KEY = ROOM_KEY - 2;
constexpr VariableId CARRIED_OFF = 1U << 30;

/// Whether `holder` is like a hoist or a basket on a rope, which the player sends things off in.
bool isConveyance(const Thing& holder) {
    return holder.traits.fixed && holder.kind != Thing::Kind::Player && holder.kind != Thing::Kind::Npc;
}

std::uint64_t keyOf(VariableId variable, std::int32_t value) {
    return std::uint64_t{variable} << 32 | static_cast<std::uint32_t>(value);
}

} // namespace

GreedySearch::GreedySearch(TransitionSystem& system, PlanEditor::Fuel fuel, Milestone milestone)
    : system_(system),
      variables_(system.variables()),
      editor_(system, fuel),
      fuel_(fuel),
      milestone_(std::move(milestone)) {
    const StateView view = variables_.base().view();
    for (const VariableId variable : variables_.inTable(Table::Place))
        if (view[variables_.thingOf(variable)].traits.light && variables_.relevance().matters(Subject::Light))
            lights_.emplace_back(variable, variables_.find(Table::SwitchedOn, variables_[variable].index));
}

Plan GreedySearch::run(const Situation& start) {
    Random dice(1, 0);
    for (int run = 0; run < MOST_RUNS; ++run) {
        Plan plan{start};
        if (climb(plan))
            return plan;
        if (gainful_.empty())
            break;
        std::erase_if(putOff_, [&](AttemptId /*attempt*/) { return dice.chance(30); });
        putOff_.insert(gainful_.back());
        for (const AttemptId attempt : gainful_)
            if (dice.chance(run == 0 ? 0 : 25))
                putOff_.insert(attempt);
    }
    return {};
}

bool GreedySearch::climb(Plan& plan) {
    Situation situation = plan.start;
    gained_ = {keyOf(ROOM_KEY, valueOf(situation.room))};
    for (VariableId variable = 0; variable < variables_.size(); ++variable)
        gained_.insert(keyOf(variable, situation.values[variable]));
    // To fetch a thing from where it belongs is no gain.
    for (const VariableId variable : variables_.inTable(Table::Place))
        if (isWhereSought(variables_.thingOf(variable), situation.values[variable]))
            gained_.insert(keyOf(variable, valueOf(PLAYER)));
    gainful_.clear();
    constexpr std::array EFFORTS{Effort{false, false, false}, Effort{true, false, false}, Effort{true, false, true},
                                 Effort{true, true, true}};
    for (isReached_ = false; !isReached_;)
        if (std::ranges::none_of(EFFORTS, [&](Effort effort) { return advance(situation, plan, effort); }))
            return false;
    return true;
}

bool GreedySearch::advance(Situation& situation, Plan& plan, Effort effort) {
    nodes_ = {{0, nullptr, {}, false}};
    open_ = {0};
    later_.clear();
    seen_ = {contextOf(situation.room, situation, {})};
    for (std::size_t left = MOST_NODES + variables_.world().rooms.size();
         left > 0 && !(open_.empty() && later_.empty()); --left) {
        if (open_.empty())
            std::swap(open_, later_);
        const std::size_t position = open_.front();
        open_.pop_front();
        const Transition* gain = expand(position, situation, effort);
        if (!gain)
            continue;
        // The nearest gain is found: trace the way to it back, and play it.
        std::vector<const Transition*> steps{gain};
        for (std::size_t back = position; back != 0; back = nodes_[back].parent)
            steps.push_back(nodes_[back].step);
        bool isFree = true;
        std::ranges::reverse(steps);
        for (const Transition* step : steps) {
            for (const std::uint64_t key : gainsOf(*step, situation, true))
                gained_.insert(key);
            isFree &= step->isWalk || step == gain;
            situation = editor_.after(*plan.steps.emplace_back(step), std::move(situation));
        }
        if (gainful_.empty() && firstGain_.steps.empty() && isFree && !partsWithAnything(*gain))
            firstGain_ = plan;
        gainful_.push_back(gain->attempt);
        return true;
    }
    return false;
}

Situation GreedySearch::situationAt(std::size_t position, Situation root) const {
    root.room = position == 0 ? root.room : nodes_[position].step->to;
    for (const auto& [variable, value] : nodes_[position].changes)
        root.values[variable] = value;
    return root;
}

const Transition* GreedySearch::expand(std::size_t position, const Situation& root, Effort effort) {
    const Situation here = situationAt(position, root);
    const bool hasKeyStep = nodes_[position].hasKeyStep;
    if (!hasKeyStep)
        gained_.insert(keyOf(ROOM_KEY, valueOf(here.room)));
    const std::vector<AttemptId>& attempts = system_.attemptsAt(here.room);
    system_.budget().spend(4 + attempts.size() / 4);
    // A key step comes before a way on, which may have no way back.
    const auto costOf = [&](const Transition& step) {
        return std::pair(step.to != here.room, partsWithAnything(step));
    };
    const std::size_t branches = effort.takesLuck ? SIZE_MAX : 1;
    const Transition* best = nullptr;
    for (const AttemptId attempt : attempts) {
        const std::span<const Transition> outcomes = system_.tryOut(attempt, here);
        for (const Transition& step : outcomes.first(std::min(outcomes.size(), branches))) {
            if (!step.changes(here) || step.certainty != Transition::Certainty::Sure)
                continue;
            isReached_ = reachesGoal(step, here);
            if (isReached_)
                return &step;
            if (step.ending || (!effort.takesAll && isSetback(step, here)))
                continue;
            if (gainsOf(step, here, hasKeyStep || !step.isWalk).empty())
                offer(position, step, root, effort);
            else if ((effort.takesAll || !putOff_.contains(attempt)) && (!best || costOf(step) < costOf(*best)))
                best = &step;
        }
    }
    return best;
}

void GreedySearch::offer(std::size_t position, const Transition& step, const Situation& root, Effort effort) {
    std::vector<Assignment> changes = nodes_[position].changes;
    for (const Clause& clause : step.clauses) {
        const Table table = variables_[clause.variable].table;
        if (!clause.result || (table == Table::Burnt && fuel_ == PlanEditor::Fuel::Ignored))
            continue;
        std::erase_if(changes, [&](const Assignment& change) { return change.first == clause.variable; });
        if (clause.result != root.values[clause.variable])
            changes.emplace_back(clause.variable, *clause.result);
    }
    std::ranges::sort(changes);
    // Known by a hash alone, as a collision could do no more than lose a way that the full search still finds.
    const std::uint64_t room = contextOf(step.to, root, changes);
    bool isNew = seen_.insert(room).second;
    for (auto one = changes.begin(); one != changes.end(); ++one) {
        const std::uint64_t single = scramble(room + keyOf(one->first, one->second));
        isNew |= seen_.insert(single).second;
        for (auto other = changes.begin(); effort.takesPairs && other != one; ++other)
            isNew |= seen_.insert(scramble(single + keyOf(other->first, other->second))).second;
    }
    // A load may have to be lightened by many things at once, so each number of things put down is new too.
    const auto isShed = [&](const Assignment& change) {
        return variables_[change.first].table == Table::Place && root.values[change.first] == valueOf(PLAYER);
    };
    if (variables_.relevance().weighsLoad())
        isNew |= seen_
                     .insert(scramble(
                         room + keyOf(SHED_KEY, static_cast<std::int32_t>(std::ranges::count_if(changes, isShed)))))
                     .second;
    system_.budget().spend(1 + changes.size() * (effort.takesPairs ? changes.size() : 1) / 3);
    if (!isNew)
        return;
    (step.isWalk ? open_ : later_).push_back(nodes_.size());
    nodes_.push_back({position, &step, std::move(changes), nodes_[position].hasKeyStep || !step.isWalk});
}

std::uint64_t GreedySearch::contextOf(RoomId room, const Situation& root,
                                      const std::vector<Assignment>& changes) const {
    const auto now = [&](VariableId variable) {
        const Assignment* change = findIf(changes, [&](const Assignment& each) { return each.first == variable; });
        return change ? change->second : root.values[variable];
    };
    const bool hasLight = findIf(lights_, [&](const auto& light) {
        return now(light.first) == valueOf(PLAYER) && (!light.second || now(*light.second) != 0);
    });
    const auto seat = static_cast<std::uint32_t>(now(variables_.find(Table::Place, PLAYER.index()).value()));
    return scramble(scramble(keyOf(ROOM_KEY - (hasLight ? 1 : 0), valueOf(room))) + seat);
}

bool GreedySearch::partsWithAnything(const Transition& step) const {
    return findIf(step.clauses, [&](const Clause& clause) {
        return clause.result && variables_[clause.variable].table == Table::Place && clause.result != valueOf(PLAYER) &&
               clause.admits(valueOf(PLAYER)) &&
               !variables_.base().view()[variables_.thingOf(clause.variable)].traits.fixed;
    });
}

bool GreedySearch::isSetback(const Transition& step, const Situation& before) const {
    return findIf(step.clauses,
                  [&](const Clause& clause) {
                      const auto [table, index, isLoad] = variables_[clause.variable];
                      const std::int32_t old = before.values[clause.variable];
                      if (!clause.result || clause.result == old)
                          return false;
                      return table == Table::Place
                                 ? isWhereSought(ThingId(index), old)
                                 : table == Table::Single && index == field::SCORE.slot && clause.result < old;
                  }) &&
           gainsOf(step, before, true).empty();
}

bool GreedySearch::isWhereSought(ThingId thing, std::int32_t place) const {
    const StateView view = variables_.base().view();
    const ThingId holder = placeFrom(place, {}).holder();
    return holder && contains(view[view.baseOf(thing)].soughtIn, view.baseOf(holder));
}

std::vector<std::uint64_t> GreedySearch::gainsOf(const Transition& step, const Situation& before,
                                                 bool hasKeyStep) const {
    std::vector<std::uint64_t> gains;
    const auto add = [&](VariableId variable, std::int32_t value) {
        if (!gained_.contains(keyOf(variable, value)))
            gains.push_back(keyOf(variable, value));
    };
    if (hasKeyStep && step.to != step.from)
        add(ROOM_KEY, valueOf(step.to));
    for (const Clause& clause : step.clauses) {
        if (!clause.result || clause.result == before.values[clause.variable])
            continue;
        if (isProgress(clause.variable, *clause.result, before.values[clause.variable]))
            add(clause.variable, *clause.result);
        // A thing that is sent ahead or fetched in a holder has come somewhere new.
        const RoomId room =
            variables_[clause.variable].table == Table::Place ? placeFrom(*clause.result, step.to).room() : RoomId();
        const ThingId holder = variables_.thingOf(clause.variable);
        for (const VariableId place : room&& step.to == step.from && isConveyance(variables_.base().view()[holder])
                                          ? std::span(variables_.inTable(Table::Place))
                                          : std::span<const VariableId>())
            if (before.values[place] == valueOf(holder) &&
                isWorthSending(variables_.thingOf(place), room, room == step.to))
                add(place | CARRIED_OFF, *clause.result);
    }
    return gains;
}

bool GreedySearch::isWorthSending(ThingId thing, RoomId room, bool isFetched) const {
    const StateView view = variables_.base().view();
    if (view[thing].traits.light || isFetched)
        return view[thing].traits.light || !view.world().ruleIndex.naming(view.baseOf(thing)).empty() ||
               !view[thing].soughtIn.empty();
    return findIf(system_.attemptsAt(room), [&](AttemptId id) {
        const Attempt& attempt = system_[id];
        return attempt.hasRule && contains(attempt.objects, thing) &&
               findIf(attempt.objects, [&](ThingId other) { return !variables_.find(Table::Place, other.index()); });
    });
}

bool GreedySearch::isProgress(VariableId variable, std::int32_t value, std::int32_t old) const {
    const auto [table, index, isLoad] = variables_[variable];
    if (table == Table::Place)
        return value == valueOf(PLAYER) || isWhereSought(ThingId(index), value) ||
               (value == 0 && variables_.base().view()[ThingId(index)].kind == Thing::Kind::Creature);
    if (table == Table::Counter)
        return value > old && variables_.relevance().domainOf(Subject::Counter, index).isAmongBounds(value);
    if (table == Table::Property) {
        const PropertyId property = variables_.propertyIn(variable);
        return variables_.world().properties[property].type != Property::Type::Number ||
               variables_.relevance().domainOf(Subject::Property, property.index()).isAmongBounds(value);
    }
    if (table == Table::Single)
        return value > old && (index == field::SCORE.slot || index == field::EXPERIENCE.slot);
    constexpr std::array SET_FOR_THE_BETTER{Table::Open,       Table::SwitchedOn, Table::Worn, Table::Following,
                                            Table::Toggled,    Table::Flag,       Table::Done, Table::Visit,
                                            Table::QuestStage, Table::Learnt};
    return table == Table::Locked ? value == 0 : value != 0 && contains(SET_FOR_THE_BETTER, table);
}

bool GreedySearch::reachesGoal(const Transition& step, const Situation& before) const {
    if (step.ending)
        return variables_.world().endings[step.ending].wins && (!milestone_ || milestone_(editor_.after(step, before)));
    return milestone_ && milestone_(editor_.after(step, before));
}

} // namespace fogwalk::solver
