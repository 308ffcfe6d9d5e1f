#include "core/solver/Solver.hpp"

#include "core/game/Action.hpp"
#include "core/solver/Advice.hpp"
#include "core/solver/Losses.hpp"
#include "core/solver/Plans.hpp"
#include "core/solver/Scout.hpp"
#include "core/solver/Typist.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

Game newGameOf(const std::shared_ptr<const World>& world) {
    Game game(world, GameState::beginningOf(*world, 1));
    game.start({.story = true});
    return game;
}

std::vector<std::string> assumptionsOf(const Facts& facts) {
    const Survey& survey = facts.survey();
    std::vector<std::string> assumes;
    if (!survey.load)
        assumes.emplace_back("Nothing is put down, unless a condition tests where it is or that it is not held.");
    if (facts.world().isRpg())
        assumes.emplace_back("The first class is played, and every fight is won at once, as on story difficulty.");
    if (facts.world().floors.size() > 0)
        assumes.emplace_back("Generated floors are passable, and hold nothing that is needed.");
    if (survey.chance)
        assumes.emplace_back("Every chance can fall either way, and the player can try until it does.");
    if (!survey.timers.empty() || survey.lastTurn || !facts.inTable(Table::Burnt).empty() ||
        !facts.inTable(Table::RouteStep).empty())
        assumes.emplace_back(
            "Timers, fuel, routes and the turn are counted exactly, but a fight that decides nothing takes no time.");
    if (survey.money)
        assumes.emplace_back("Money is counted exactly, without loot and without trade in things that decide nothing.");
    else if (facts.world().isRpg())
        assumes.emplace_back("Money decides nothing in this world, so it is not counted.");
    return assumes;
}

/// Whether `id` is of a pack that the world requires, which may well hold more than the world uses.
bool isBundled(const World& world, const std::string& id) {
    const std::size_t colon = id.find(':');
    return colon != std::string::npos && !contains(world.mods, id.substr(0, colon));
}

class Solver {
public:
    Solver(const std::shared_ptr<const World>& world, const Replay& replay, std::function<bool(std::size_t)> mayGoOn)
        : world_(*world),
          replay_(replay),
          start_(newGameOf(world)),
          budget_(std::move(mayGoOn)),
          model_(start_.snapshot(), budget_) {}

    Verdict run() && {
        verdict_.assumes = assumptionsOf(model_.facts());
        if (const EndingId ending = start_.scene().get(field::ENDING))
            return {.winnable = world_.endings[ending].wins, .complete = true, .routes = {{ending, {}}}};
        search();
        budget_.lift();
        append(verdict_.gaps, model_.gaps());
        verdict_.complete = verdict_.gaps.empty();
        verdict_.situations = search_.count();
        addRoutes();
        if (verdict_.complete) {
            addDeadEnds();
            addUnreachable();
        }
        return std::move(verdict_);
    }

private:
    void search() {
        try {
            scouted_ = scout(scoutsModel_);
            search_.explore(Search::Goal::Everything, scouted_);
            search_.findWinnable();
        } catch (const Budget::Spent&) {
            verdict_.gaps.emplace_back("The search ran out of time or memory.");
        }
    }

    /// The lines of `plan`, if typing them ends the game as it says.
    std::optional<std::vector<std::string>> replayed(const Model& model, const Plan& plan, std::string_view what) {
        if (auto lines = linesFor(model, plan, start_); lines && replay_(*lines) == plan.back()->ending)
            return lines;
        verdict_.gaps.push_back(fmt::format("The way to {} could not be replayed as typed input.", what));
        return std::nullopt;
    }

    /// Reports the way to an ending that `model` has `found`, and gives it as it was shortened.
    Plan addRoute(Model& model, const Plan& found) {
        Plan plan = shortened(model, found, [](const Plan& /*plan*/) { return true; });
        const EndingId ending = plan.back()->ending;
        if (auto lines = replayed(model, plan, fmt::format("`{}`", world_.endings[ending].id)))
            verdict_.routes.push_back({ending, std::move(*lines)});
        return plan;
    }

    void addRoutes() {
        for (const auto& [ending, found] : search_.endings())
            if (Plan plan = addRoute(model_, found);
                world_.endings[ending].wins && (winning_.empty() || plan.size() < winning_.size()))
                winning_ = std::move(plan);
        if (winning_.empty() && !scouted_.empty())
            winning_ = addRoute(scoutsModel_, scouted_);
        std::ranges::stable_sort(verdict_.routes, {}, [&](const Verdict::Route& route) {
            return std::pair(!world_.endings[route.ending].wins, route.lines.size());
        });
        if (!verdict_.routes.empty() && world_.endings[verdict_.routes.front().ending].wins)
            verdict_.winnable = true;
        else if (verdict_.complete && winning_.empty())
            verdict_.winnable = false;
    }

    Situation situationBeforeLast(const Plan& plan) const {
        return situationAfter(model_.facts(), Plan(plan.begin(), plan.end() - 1));
    }

    bool closesTheDoor(const Plan& plan) const {
        const Situation before = situationBeforeLast(plan);
        return search_.isWinnable(before) && !search_.isWinnable(plan.back()->after(before));
    }

    void addDeadEnds() {
        if (winning_.empty())
            return verdict_.deadEnds.push_back({{}, "no winning ending can be reached from the start"});
        std::set<std::size_t> attempts;
        std::set<std::pair<std::string, ThingId>> causes;
        for (std::size_t next = 0, known = model_.steps().size(); next < known;) {
            const Step& step = model_.steps()[next++];
            const Plan found = attempts.contains(step.attempt) ? Plan() : search_.planToDeadEnd(step);
            if (found.empty())
                continue;
            attempts.insert(step.attempt);
            const Plan plan = shortened(model_, found, [this](const Plan& other) { return closesTheDoor(other); });
            const Situation before = situationBeforeLast(plan);
            const Situation after = plan.back()->after(before);
            const std::string shortage = shortageIn(after);
            const std::string loss = shortage.empty() ? describeLoss(model_, winning_, before, after) : shortage;
            const ThingId culprit = actionOf(start_.scene(), model_.attempts()[step.attempt].command).item;
            const bool isLate = shortage.empty() && isOnlyTime(before);
            if (!causes.emplace(isLate ? timersIn(before) : loss, !shortage.empty() || isLate ? ThingId() : culprit)
                     .second)
                continue;
            const auto lines = replayed(model_, plan, "a dead end");
            verdict_.complete &= lines.has_value();
            if (lines)
                verdict_.deadEnds.push_back({*lines, fmt::format("after `{}`, {}", fatalLineOf(plan), loss)});
        }
    }

    /// The line of the last step of `plan`, without the fight or the question that may follow it.
    std::string fatalLineOf(const Plan& plan) const {
        std::vector<std::string> lines = linesFor(model_, plan, start_, Blows::LeftOut).value();
        return lines.at(lines.size() - (lines.back() == "yes" && lines.size() > 1 ? 2 : 1));
    }

    /// Says which lamp the lost `situation` could be won with if that were full; empty if there is none.
    std::string shortageIn(const Situation& situation) const {
        constexpr std::size_t MOST_STEPS = 5'000'000;
        const Facts& facts = model_.facts();
        for (const FactId burnt : facts.inTable(Table::Burnt)) {
            Situation refuelled = situation;
            Budget budget([](std::size_t steps) { return steps < MOST_STEPS; });
            if (std::exchange(refuelled.values[burnt], 0) > 0 &&
                advise({facts.base().world, facts.stateOf(refuelled)}, {}, budget).winnable == true)
                return fmt::format("`{}` has too little fuel left",
                                   facts.base().scene().writtenId(ThingId(facts[burnt].index)));
        }
        return "";
    }

    /// The ids of the timers that run in `situation`. What they cost is one cause, wherever the player stands.
    std::string timersIn(const Situation& situation) const {
        std::vector<std::string> ids;
        for (const FactId fact : model_.facts().inTable(Table::Timer))
            if (situation.values[fact] != 0)
                ids.push_back(world_.timers[TimerId(model_.facts()[fact].index)].id);
        return join(ids, " ");
    }

    /// Whether waiting in `situation` is a dead end too, so that the command is not to blame.
    bool isOnlyTime(const Situation& situation) {
        return findIf(model_.stepsIn(situation.room), [&](const auto& known) {
            const Step* const* step = findIf(known.second, [&](const Step* each) { return each->fits(situation); });
            return step && std::holds_alternative<command::Wait>(model_.attempts()[known.first].command) &&
                   !search_.isWinnable((*step)->after(situation));
        });
    }

    void addUnreachable() {
        const Facts& facts = model_.facts();
        Verdict::Unreachable& lost = verdict_.unreachable;
        std::map<RoomId, std::vector<std::vector<std::int32_t>>> values = search_.valuesByRoom();
        // What the last turn of a game brings about counts too.
        for (const Step& step : model_.steps())
            for (const Clause& clause : step.ending ? step.clauses : std::vector<Clause>())
                if (clause.result)
                    addOnce(values.at(step.from)[clause.fact], *clause.result);
        for (const RoomId room : world_.rooms)
            if (!values.contains(room) && !model_.probe().roomsEntered().contains(room))
                lost.rooms.push_back(world_.rooms[room].id);
        for (const ThingId id : world_.things)
            if (const Thing& thing = world_.things[id];
                thing.kind == Thing::Kind::Item && !thing.traits.common && !isBundled(world_, thing.id) &&
                !findIf(values, [&](const auto& site) { return model_.mayBeAtHand(id, site.first, site.second); }))
                lost.items.push_back(thing.id);
        for (const FactId fact : facts.inTable(Table::QuestStatus))
            if (!findIf(values, [&](const auto& site) {
                    return contains(site.second[fact], static_cast<std::int32_t>(QuestStatus::Done));
                }))
                lost.quests.push_back(world_.quests[QuestId(facts[fact].index)].id);
        for (const EndingId ending : world_.endings)
            if (!search_.endings().contains(ending) && ending != world_.rpg.defeat)
                lost.endings.push_back(world_.endings[ending].id);
    }

    const World& world_;
    const Replay& replay_;
    Game start_;
    Budget budget_;
    Model model_;
    Search search_{model_, budget_};
    Model scoutsModel_{start_.snapshot(), budget_}; ///< Apart, as the scout's path would give the facts a poor order.
    Plan scouted_;                                  ///< Serves if the search does not get as far as a win.
    Plan winning_;
    Verdict verdict_;
};

} // namespace

Verdict solve(const std::shared_ptr<const World>& world, const Replay& replay,
              std::function<bool(std::size_t)> mayGoOn) {
    return Solver(world, replay, std::move(mayGoOn)).run();
}

} // namespace fogwalk
