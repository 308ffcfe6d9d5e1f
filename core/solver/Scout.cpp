#include "core/solver/Scout.hpp"

#include "core/solver/Trail.hpp"

#include <set>
#include <utility>

namespace fogwalk {
namespace {

/// The most stops that are looked at on the way to one gain.
constexpr std::size_t MOST_STOPS = 20'000;

/// A fact with one of its values.
using Atom = std::pair<FactId, std::int32_t>;

class Scout {
public:
    explicit Scout(Model& model) : model_(model), facts_(model.facts()), rooms_{facts_.start().room} {
        for (FactId fact = 0; fact < facts_.size(); ++fact)
            had_.emplace(fact, facts_.start().values[fact]);
    }

    Plan run() && {
        for (Situation situation = facts_.start(); plan_.empty() || !plan_.back()->ending;)
            if (!advance(situation))
                return {};
        return std::move(plan_);
    }

private:
    /// A stop, with what the last deed on the way to it has changed.
    struct Lead {
        std::size_t stop;
        Atom change;
    };

    /// Goes on to the nearest gain. It first only walks; then it walks again after each deed that gains nothing itself,
    /// such as putting a lever back.
    bool advance(Situation& situation) {
        Trail trail(situation);
        seen_ = {{situation.room, {}}};
        tried_.clear();
        walks_ = {{0, {}}};
        deeds_.clear();
        for (std::size_t looked = 0; looked < MOST_STOPS && (!walks_.empty() || !deeds_.empty()); ++looked) {
            std::deque<Lead>& leads = walks_.empty() ? deeds_ : walks_;
            const Lead lead = leads.front();
            leads.pop_front();
            if (const Step* gain = gainAt(trail, lead)) {
                situation = trail.follow(trail.add(lead.stop, *gain), plan_);
                remember(*gain);
                return true;
            }
        }
        return false;
    }

    /// A step that gains something at `lead`, a deed rather than a walk. All other steps become leads.
    const Step* gainAt(Trail& trail, const Lead& lead) {
        const Situation& here = trail.situationAt(lead.stop);
        const Step* wayOn = nullptr;
        for (const std::size_t attempt : model_.attemptsAt(here.room)) {
            const Step* step = model_.tryOut(attempt, here);
            if (!step || (step->ending && !facts_.world().endings[step->ending].wins))
                continue;
            if (isGain(*step) && (step->ending || step->to == step->from))
                return step;
            if (isGain(*step))
                wayOn = wayOn ? wayOn : step;
            else if (step->isWalk && seen_.emplace(step->to, lead.change).second)
                walks_.push_back({trail.add(lead.stop, *step), lead.change});
            else if (const std::optional<Atom> change = step->isWalk ? std::nullopt : untriedChange(*step, here))
                deeds_.push_back({trail.add(lead.stop, *step), *change});
        }
        return wayOn;
    }

    /// Something that `step` changes in `before` and that no deed of this round has. A lever may lead to any room.
    std::optional<Atom> untriedChange(const Step& step, const Situation& before) {
        std::optional<Atom> change;
        for (const Clause& clause : step.clauses)
            if (clause.result && clause.result != before.values[clause.fact] &&
                tried_.emplace(clause.fact, *clause.result).second)
                change = {clause.fact, *clause.result};
        if (!change && step.to != step.from && seen_.emplace(step.to, Atom()).second)
            return Atom();
        return change;
    }

    bool isGain(const Step& step) const {
        return step.ending || !rooms_.contains(step.to) || findIf(step.clauses, [&](const Clause& clause) {
                   return clause.result && isWorthHaving(clause.fact, *clause.result) &&
                          !had_.contains({clause.fact, *clause.result});
               });
    }

    bool isWorthHaving(FactId fact, std::int32_t value) const {
        switch (facts_[fact].table) {
        case Table::Place:
            return value == valueOf(PLAYER);
        case Table::Locked:
            return value == 0;
        case Table::Open:
        case Table::SwitchedOn:
        case Table::Worn:
        case Table::Following:
        case Table::Toggled:
        case Table::Flag:
        case Table::Done:
        case Table::QuestStage:
            return value != 0;
        default:
            return false;
        }
    }

    void remember(const Step& gain) {
        rooms_.insert(gain.to);
        for (const Clause& clause : gain.clauses)
            if (clause.result)
                had_.emplace(clause.fact, *clause.result);
    }

    Model& model_;
    const Facts& facts_;
    Plan plan_;
    std::set<RoomId> rooms_;                 ///< That the plan has been in.
    std::set<Atom> had_;                     ///< What has been so on its way.
    std::set<std::pair<RoomId, Atom>> seen_; ///< In this round, where it has walked to after which change.
    std::set<Atom> tried_;                   ///< In this round, the changes that have been made.
    std::deque<Lead> walks_;                 ///< To be looked at first.
    std::deque<Lead> deeds_;                 ///< To be looked at when there is no walk left.
};

} // namespace

Plan scout(Model& model) {
    return Scout(model).run();
}

} // namespace fogwalk
