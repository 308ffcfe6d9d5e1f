#include "core/solver/Solver.hpp"

#include "core/solver/DeadEnds.hpp"
#include "core/solver/GreedySearch.hpp"
#include "core/solver/InitialStates.hpp"
#include "core/solver/Replanning.hpp"
#include "core/solver/ReturnCheck.hpp"
#include "core/solver/Unreachables.hpp"
#include "core/solver/WalkthroughWriter.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

namespace fogwalk::solver {
namespace {

using Walkthrough = WalkthroughWriter::Walkthrough;

/// The steps that the search for a first walkthrough may take, which is some seconds' worth.
constexpr std::size_t PLANNING_STEPS = 80'000'000;
/// The steps that shortening one plan may take.
constexpr std::size_t EDITING_STEPS = 10'000'000;
/// The steps that the search for quests that are never finished may take.
constexpr std::size_t QUEST_STEPS = 50'000'000;
/// How many seeds, and how many turns of waiting under the first, are tried for a plan that needs luck.
constexpr std::uint64_t MOST_SEEDS = 400;
constexpr int MOST_DELAYS = 12;

/// How many more games, each with a pause at another turn, are played by replanning if the first is not won.
constexpr std::size_t MOST_PAUSES = 6;

/// The steps for which dead ends are looked for among people who act or wander, with the usual patience.
constexpr std::size_t STEPS_AMONG_ACTORS = 30'000'000;

Interests interestsOf(const World& world) {
    Interests interests;
    for (const DeadEndId id : world.deadEnds)
        interests.conditions.push_back(&world.deadEnds[id].applies);
    return interests;
}

std::vector<std::string> assumptionsOf(const StateVariables& variables) {
    std::vector<std::string> assumes;
    if (variables.world().isRpg())
        assumes.emplace_back("Every fight is won, as on story difficulty.");
    if (variables.relevance().matters(Subject::Dice) || variables.relevance().matters(Subject::Fight) ||
        variables.relevance().matters(Subject::Origin))
        assumes.emplace_back("The dice can fall either way at every chance.");
    if (variables.world().floors.size() > 0)
        assumes.emplace_back("Generated floors can be crossed.");
    return assumes;
}

/// Finds a walkthrough first, and then proves what it can.
class Solver {
public:
    Solver(const std::shared_ptr<const World>& world, const Replay& replay, Budget::Supervisor mayGoOn)
        : world_(world),
          replay_(replay),
          budget_([this, mayGoOn = std::move(mayGoOn)](std::size_t steps) {
              steps_ = steps;
              return steps < lastStep_ && (!mayGoOn || mayGoOn(steps));
          }),
          variables_(beforeOpening(world), interestsOf(*world)),
          writer_(*world) {}

    Verdict run(Patience patience) && {
        verdict_.assumes = assumptionsOf(variables_);
        verdict_.gaps = variables_.relevance().gaps();
        try {
            initialStates_.emplace(proof_);
            append(verdict_.gaps, initialStates_->gaps());
            for (const auto& [ending, character] : initialStates_->endings())
                addRoute(proof_, {}, ending, character);
            findWalkthrough();
            if (const RelevanceAnalysis& relevance = variables_.relevance();
                patience == Patience::Usual && !verdict_.routes.empty() &&
                (relevance.hasActors() || relevance.hasWanderer()))
                lastStep_ = steps_ + STEPS_AMONG_ACTORS;
            prove();
        } catch (const Budget::Spent&) {
            verdict_.gaps.emplace_back(steps_ < lastStep_ ? "The search ran out of time or memory."
                                                          : "People who act or wander make too many situations for a "
                                                            "short search; a longer `--time-limit` tries on.");
            budget_.lift(EDITING_STEPS);
            if (search_)
                addRoutes();
        }
        std::ranges::stable_sort(verdict_.routes, {}, [&](const Verdict::Route& route) {
            return std::tuple(!world_->endings[route.ending].wins, !isDefault(route.script), route.script.lines.size());
        });
        if (!verdict_.routes.empty() && world_->endings[verdict_.routes.front().ending].wins)
            verdict_.winnable = true;
        verdict_.situations = search_ ? search_->count() : 0;
        return std::move(verdict_);
    }

private:
    static bool isDefault(const Verdict::Script& script) {
        return script.seed == 1 && !script.character.role && script.character.points.empty();
    }

    Game newGame(std::uint64_t seed, const CharacterChoice& character) const {
        Game game(world_, GameState::beginningOf(*world_, seed));
        game.start(character);
        return game;
    }

    void findWalkthrough() {
        const Game game = newGame(1, {.story = true});
        const std::optional<Situation> start =
            game.view().isOver() ? std::nullopt : variables_.situationOf(game.state());
        if (!start)
            return;
        planning_.admitStart(*start);
        // With fuel left out, a way is found sooner, and once it is shortened the fuel nearly always lasts.
        for (const PlanEditor::Fuel fuel : {PlanEditor::Fuel::Ignored, PlanEditor::Fuel::Counted}) {
            try {
                budget_.allow(PLANNING_STEPS / (fuel == PlanEditor::Fuel::Ignored ? 1 : 4));
                const Plan found = GreedySearch(planning_, fuel).run(*start);
                if (!found.steps.empty() && adopt(found, PlanEditor(planning_, fuel)))
                    break;
            } catch (const Budget::Spent&) {
                budget_.allow();
                budget_.spend();
            }
            if (variables_.inTable(Table::Burnt).empty())
                break;
        }
        budget_.allow();
    }

    /// Makes a route of a plan that the greedy search has `found`, and says whether the real game bears it out.
    bool adopt(const Plan& found, const PlanEditor& editor) {
        for (std::set<const Transition*> followed; const Transition* step : found.steps)
            if (followed.insert(step).second && found.steps.size() < world_->rooms.size() * 50)
                guide_.push_back(step->from);
        budget_.allow(EDITING_STEPS);
        const Plan plan = editor.shortened(found, [](const Plan& /*plan*/) { return true; });
        budget_.allow();
        // One plan can hardly foresee all the steps of a wanderer. Any other luck can mostly be waited for.
        const bool hasWanderer = variables_.relevance().hasWanderer();
        return (hasWanderer && addReplanned(plan)) ||
               addRoute(planning_, plan, plan.steps.back()->ending, {.story = true}) ||
               (!hasWanderer && variables_.relevance().matters(Subject::Dice) && addReplanned(plan));
    }

    /// Makes a route of a game that starts out along `plan` and is then played as its dice fall. Says whether it is
    /// won.
    bool addReplanned(const Plan& plan) {
        for (std::size_t pause = 0; pause <= MOST_PAUSES; ++pause) {
            budget_.allow(PLANNING_STEPS);
            const std::optional<Walkthrough> played =
                winByReplanning(planning_, writer_, plan, newGame(1, {.story = true}),
                                pause == 0 ? std::nullopt : std::optional(pause));
            budget_.allow();
            if (played && replay_({played->lines}) == played->game.view().get(field::ENDING)) {
                keepRoute({played->lines}, played->game.view());
                return true;
            }
        }
        return false;
    }

    void prove() {
        if (initialStates_->situations().empty()) {
            verdict_.complete = verdict_.gaps.empty();
            verdict_.winnable = verdict_.complete ? std::optional(false) : std::nullopt;
            return;
        }
        Search& search = search_.emplace(proof_, initialStates_->situations());
        ReturnCheck check(search);
        do {
            search.explore(Search::Goal::Everything, guide_);
            search.findWinnable();
        } while (!check.run());
        const bool isCertain = verdict_.gaps.empty();
        const std::vector<std::string> doubts = search.doubts();
        append(verdict_.gaps, doubts);
        if (variables_.relevance().ignoresHarm() && search.win())
            verdict_.gaps.emplace_back(
                "Among this many fights, it is not followed whether damage outside them is survived.");
        verdict_.complete = verdict_.gaps.empty();
        addRoutes();
        const bool opensToWin =
            findIf(initialStates_->endings(), [&](const auto& entry) { return world_->endings[entry.first].wins; });
        if (isCertain && !search.win() && !search.hasMetUnknown() && !opensToWin) {
            verdict_.winnable = false;
            verdict_.deadEnds.push_back({{}, "no winning ending can be reached from the start"});
        } else if (isCertain) {
            const bool isComplete = std::exchange(verdict_.complete, false);
            verdict_.complete = addDeadEnds() && isComplete;
        }
        // A win that only story difficulty allows is none that a player can count on.
        verdict_.complete &= verdict_.winnable == false || findIf(verdict_.routes, [&](const Verdict::Route& route) {
                                 return world_->endings[route.ending].wins;
                             });
        if (verdict_.complete)
            addUnreachable();
    }

    /// Types `plan` into a real game, so that it `serves`. Its dice may take some waiting first, or another seed.
    std::optional<std::pair<Verdict::Script, Walkthrough>> typed(TransitionSystem& system, const Plan& plan,
                                                                 const CharacterChoice& character,
                                                                 const std::function<bool(const Game&)>& serves) {
        const bool needsLuck = variables_.relevance().matters(Subject::Dice) ||
                               findIf(plan.steps, [](const Transition* step) { return step->needsLuck; });
        const std::uint64_t seeds = needsLuck ? MOST_SEEDS : 1;
        int delays = needsLuck ? MOST_DELAYS : 0;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed, delays = 0) {
            Game game = newGame(seed, character);
            if (!game.view().isOver() && variables_.situationOf(game.state()) != plan.start)
                continue;
            const std::string wait = writer_.lineFor(game, command::Wait{});
            for (std::vector<std::string> waits; std::ssize(waits) <= delays; waits.push_back(wait)) {
                budget_.spend(plan.steps.size() * 200);
                if (std::optional<Walkthrough> written = writer_.write(system, plan, Game(game.snapshot()));
                    written && serves(written->game)) {
                    Verdict::Script script{waits, seed, character};
                    append(script.lines, written->lines);
                    if (replay_(script) == written->game.view().get(field::ENDING))
                        return std::pair(std::move(script), std::move(*written));
                }
                if (wait.empty() || !game.execute(command::Wait{}).accepted)
                    break;
            }
        }
        return std::nullopt;
    }

    /// Reports `plan` as the way to `ending`, unless a better one is known. Says whether the real game bears it out.
    bool addRoute(TransitionSystem& system, const Plan& plan, EndingId ending, const CharacterChoice& character) {
        const auto result =
            typed(system, plan, character, [&](const Game& game) { return game.view().get(field::ENDING) == ending; });
        if (result)
            keepRoute(result->first, result->second.game.view());
        return result.has_value();
    }

    /// Reports `script` as the way to the ending that it has led to in `view`, unless a better one is known.
    void keepRoute(const Verdict::Script& script, const StateView& view) {
        const EndingId ending = view.get(field::ENDING);
        for (const QuestId quest : world_->quests)
            if (view.get(field::QUEST_STATUS, quest) == QuestStatus::Done)
                finished_.insert(quest);
        const auto rank = [](const Verdict::Script& each) { return std::pair(!isDefault(each), each.lines.size()); };
        if (Verdict::Route* known =
                findIf(verdict_.routes, [&](const Verdict::Route& route) { return route.ending == ending; });
            !known)
            verdict_.routes.push_back({ending, script});
        else if (rank(script) < rank(known->script))
            known->script = script;
    }

    void addRoutes() {
        for (const auto& [ending, found] : search_->endings()) {
            const Verdict::Route* known =
                findIf(verdict_.routes, [id = ending](const Verdict::Route& route) { return route.ending == id; });
            try {
                if (known && budget_.isLifted())
                    continue;
                budget_.allow(EDITING_STEPS);
                const Plan plan = PlanEditor(proof_).shortened(found, [](const Plan& /*plan*/) { return true; });
                budget_.allow(budget_.isLifted() ? EDITING_STEPS : SIZE_MAX);
                if (world_->endings[ending].wins &&
                    (winning_.steps.empty() || plan.steps.size() < winning_.steps.size()))
                    winning_ = plan;
                if (const auto* unsure = findIf(plan.steps, [](const Transition* step) {
                        return step->certainty != Transition::Certainty::Sure;
                    }))
                    addOnce(verdict_.gaps, (*unsure)->doubt);
                else if (!addRoute(proof_, plan, ending, initialStates_->characterFor(plan.start)) && !known)
                    addOnce(verdict_.gaps, fmt::format("The way to `{}` could not be replayed as typed input.",
                                                       world_->endings[ending].id));
            } catch (const Budget::Spent&) {
                if (!budget_.isLifted())
                    throw;
            }
        }
    }

    /// Reports the dead ends, and says whether those are all.
    bool addDeadEnds() {
        DeadEndFinder finder(*search_, winning_);
        bool isWhole = true;
        try {
            finder.run();
        } catch (const Budget::Spent&) {
            verdict_.gaps.emplace_back("The time ran out before all causes of dead ends were listed.");
            isWhole = false;
        }
        budget_.lift(SIZE_MAX);
        bool hasDeadStart = false;
        for (const DeadEndFinder::Finding& finding : finder.findings())
            if (!finding.plan.steps.empty() || finding.intended || !std::exchange(hasDeadStart, true))
                isWhole &= addDeadEnd(finding);
        return isWhole;
    }

    bool addDeadEnd(const DeadEndFinder::Finding& finding) {
        const auto result =
            typed(proof_, finding.plan, initialStates_->characterFor(finding.plan.start), [&](const Game& game) {
                const std::optional<Situation> situation = variables_.situationOf(game.state());
                return !game.view().isOver() && situation && search_->isDead(*situation);
            });
        if (!result) {
            addOnce(verdict_.gaps, "The way to a dead end could not be replayed as typed input.");
            return false;
        }
        Verdict::DeadEnd deadEnd{result->first};
        const std::string when =
            finding.plan.steps.empty() ? "from this start" : fmt::format("after `{}`", result->second.lastCommand);
        for (const ThingId thing : finding.abandoned)
            deadEnd.things.push_back(world_->things[thing].id);
        std::ranges::sort(deadEnd.things);
        const std::vector<std::string> quoted =
            mapped(deadEnd.things, [](const std::string& id) { return fmt::format("`{}`", id); });
        deadEnd.reason = deadEnd.things.empty()
                             ? fmt::format("{}, {}", when, finding.loss)
                             : fmt::format("{} can be left where the player cannot get {} back, as {}",
                                           join(quoted, ", "), quoted.size() == 1 ? "it" : "them", when);
        deadEnd.id = finding.intended ? world_->deadEnds[finding.intended].id : "";
        (finding.intended ? verdict_.intended : verdict_.deadEnds).push_back(std::move(deadEnd));
        return true;
    }

    void addUnreachable() {
        budget_.lift(SIZE_MAX);
        verdict_.unreachable = unreachableIn(*search_);
        std::erase_if(verdict_.unreachable.endings, [&](const std::string& id) {
            return initialStates_->endings().contains(world_->endings.find(id));
        });
        std::vector<QuestId> open;
        for (const QuestId quest : world_->quests)
            if (!finished_.contains(quest))
                open.push_back(quest);
        budget_.lift(QUEST_STEPS);
        for (const QuestId quest : neverFinished(world_, open, budget_))
            verdict_.unreachable.quests.push_back(world_->quests[quest].id);
    }

    std::shared_ptr<const World> world_;
    const Replay& replay_;
    std::size_t steps_ = 0;           ///< How many the search had taken when it was last asked whether to go on.
    std::size_t lastStep_ = SIZE_MAX; ///< At which it gives up.
    Budget budget_;
    StateVariables variables_;
    WalkthroughWriter writer_;
    TransitionSystem planning_{variables_, TransitionSystem::Purpose::Planning, budget_};
    TransitionSystem proof_{variables_, TransitionSystem::Purpose::Proof, budget_,
                            [this](const GameState& state, const Command& command) {
                                return !writer_.lineFor(Game(world_, state), command).empty();
                            }};
    std::optional<InitialStates> initialStates_;
    std::optional<Search> search_;
    std::vector<RoomId> guide_;  ///< The rooms of one way through the game.
    Plan winning_;               ///< The shortest way to win that the proof has found.
    std::set<QuestId> finished_; ///< The quests that some route finishes.
    Verdict verdict_;
};

} // namespace

Verdict solve(const std::shared_ptr<const World>& world, const Replay& replay, std::function<bool(std::size_t)> mayGoOn,
              Patience patience) {
    return Solver(world, replay, std::move(mayGoOn)).run(patience);
}

} // namespace fogwalk::solver
