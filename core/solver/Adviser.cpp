#include "core/solver/Adviser.hpp"

#include "core/game/Conditions.hpp"
#include "core/game/Pathfinder.hpp"
#include "core/game/Rules.hpp"
#include "core/solver/GreedySearch.hpp"
#include "core/solver/Search.hpp"
#include "core/solver/WalkthroughWriter.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk::solver {
namespace {

/// How many of the first key steps of the last plan may have been done since it was made.
constexpr std::size_t MOST_DONE = 2;

/// What a hint may be asked about: every quest, and what each of the world's own hints waits for.
Interests hintInterestsOf(const World& world) {
    Interests interests;
    for (const QuestId quest : world.quests)
        interests.quests.push_back(quest);
    for (const HintId hint : world.hints)
        interests.conditions.push_back(&world.hints[hint].applies);
    for (const SecretId secret : world.secrets)
        interests.conditions.push_back(&world.secrets[secret].learnt);
    return interests;
}

/// A secret that one of `lines` would give away to one who has not learnt it; null if there is none.
const Secret* secretIn(const StateView& view, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        const auto isSaid = [words = join(foldedWords(line), " ")](const std::string& phrase) {
            return mentionsPhrase(words, phrase);
        };
        for (const SecretId id : view.world().secrets)
            if (const Secret& secret = view.world().secrets[id];
                findIf(secret.phrases, isSaid) && !holds(view, secret.learnt))
                return &secret;
    }
    return nullptr;
}

} // namespace

/// Finds and keeps plans for the states of one game.
class Adviser::Planner {
public:
    Planner(const Snapshot& now, Budget& budget)
        : budget_(budget), variables_(now, hintInterestsOf(*now.world)), writer_(*now.world) {}

    /// Turns to `now`, and says whether that is a state of the same game.
    bool select(const Snapshot& now) {
        const bool isSame = now.world == variables_.base().world && now.state.seed() == variables_.base().state.seed();
        const std::optional<Situation> situation = isSame ? variables_.situationOf(now.state) : std::nullopt;
        if (situation)
            system_.admitStart(start_ = *situation);
        now_ = now;
        plan_ = untried_ = {};
        return situation.has_value();
    }

    std::optional<bool> decide(std::size_t allowance) {
        try {
            for (std::size_t done = 0; done <= MOST_DONE && done < keySteps_.size() && plan_.steps.empty(); ++done)
                plan_ = editor_.winningBy(start_, std::span(keySteps_).subspan(done));
        } catch (const Budget::Spent&) {
            return std::nullopt;
        }
        if (plan_.steps.empty())
            searchGreedily(allowance);
        if (plan_.steps.empty())
            return searchEverything();
        keySteps_ = editor_.keyStepsOf(plan_);
        return true;
    }

    Advice advice(std::optional<bool> winnable, const Condition* goal) {
        if (winnable == true && !plan_.steps.empty())
            improveStart(goal);
        const Plan& plan = winnable == true ? (plan_.steps.empty() ? proved_ : plan_) : untried_;
        TransitionSystem& system = &plan == &proved_ ? *proof_ : system_;
        Advice advice{winnable};
        if (winnable == false || plan.steps.empty())
            return advice;
        budget_.lift(SIZE_MAX);
        const StateView now = now_.view();
        const auto next = std::find_if(plan.steps.begin(), plan.steps.end() - 1, [&](const Transition* step) {
            return !step->isWalk || !now.hasVisited(step->to);
        });
        advice.next = actionFor(system, **next);
        advice.room = (*next)->from;
        Snapshot story = now_;
        story.state.set(field::STORY, now.world().isRpg());
        if (auto written = writer_.write(system, {plan.start, {plan.steps.begin(), next + 1}}, Game(story),
                                         WalkthroughWriter::Blows::LeftOut))
            advice.lines = std::move(written->lines);
        if (const auto walk = next - plan.steps.begin();
            std::ssize(advice.lines) > walk && canGoTo(advice.room, walk) &&
            !findIf(std::span(plan.steps.begin(), next), [](const Transition* step) { return step->needsLuck; })) {
            advice.lines.erase(advice.lines.begin() + 1, advice.lines.begin() + walk);
            advice.lines.front() = "go to " + join(foldedWords(now[advice.room].name), " ");
        }
        return advice;
    }

    /// The lines of `advice`, and those with which the plan answers the questions that its next step leads to.
    std::vector<std::string> linesBehind(const Advice& advice) const {
        std::vector<std::string> lines = advice.lines;
        auto step = std::ranges::find_if_not(plan_.steps, &Transition::isWalk);
        while (step != plan_.steps.end() && ++step != plan_.steps.end()) {
            const auto* answer = std::get_if<command::Talk>(&system_[(*step)->attempt].command);
            if (!answer || answer->npc != PLAYER)
                break;
            lines.push_back(answer->words);
        }
        return lines;
    }

private:
    void searchGreedily(std::size_t allowance) {
        GreedySearch search(system_, PlanEditor::Fuel::Ignored);
        // A part of the budget is kept for the full search, which alone can tell that the game is lost.
        const Budget::Share share(budget_, allowance / 4 * 3);
        try {
            Plan found = search.run(start_);
            if (!found.steps.empty() && !variables_.inTable(Table::Burnt).empty()) {
                const PlanEditor heedless(system_, PlanEditor::Fuel::Ignored);
                Plan burning = editor_.winningBy(start_, heedless.keyStepsOf(found));
                found = burning.steps.empty()
                            ? editor_.winningBy(start_, heedless.keyStepsOf(heedless.shortened(
                                                            found, [](const Plan& /*plan*/) { return true; })))
                            : burning;
            }
            plan_ = std::move(found);
        } catch (const Budget::Spent&) {
            plan_ = {};
        }
        untried_ = search.firstGain();
    }

    std::optional<bool> searchEverything() {
        std::optional<Situation> start = lean_ ? lean_->situationOf(now_.state) : std::nullopt;
        if (!start) {
            proof_.reset();
            start = lean_.emplace(now_).start();
            proof_.emplace(*lean_, TransitionSystem::Purpose::Proof, budget_);
        }
        try {
            proof_->admitStart(*start);
            Search search(*proof_, {*start});
            search.explore(Search::Goal::FirstWin);
            if (!search.win())
                return search.hasMetUnknown() || !lean_->relevance().gaps().empty() ? std::nullopt
                                                                                    : std::optional(false);
            proved_ = PlanEditor(*proof_).shortened(*search.win(), [](const Plan& /*plan*/) { return true; });
            return true;
        } catch (const Budget::Spent&) {
            return std::nullopt;
        }
    }

    /// Makes the plan start with a key step that it cannot win without, or that helps with the `goal`, by the shortest
    /// way.
    void improveStart(const Condition* goal) {
        try {
            for (Plan shorter = editor_.winningBy(start_, keySteps_); !shorter.steps.empty();
                 shorter = editor_.winningBy(start_, std::span(keySteps_).subspan(1)))
                keySteps_ = editor_.keyStepsOf(plan_ = std::move(shorter));
            const auto walk = std::ranges::find_if_not(plan_.steps, &Transition::isWalk) - plan_.steps.begin();
            plan_ = editor_.withoutDetours(plan_, static_cast<std::size_t>(walk) + 1,
                                           [](const Plan& /*plan*/) { return true; });
            keySteps_ = editor_.keyStepsOf(plan_);
            if (goal)
                aimAt(*goal);
            keySteps_ = editor_.keyStepsOf(plan_);
        } catch (const Budget::Spent&) {
            return; // The plan still wins.
        }
    }

    void aimAt(const Condition& goal) {
        Journal journal(variables_.base().state);
        const Milestone isReached = [&](const Situation& situation) {
            budget_.spend(variables_.size() / 16);
            variables_.show(situation, journal);
            return holds(StateView(variables_.world(), journal.state()), goal);
        };
        if (std::optional<Plan> aimed = editor_.aimedAt(plan_, isReached)) {
            plan_ = std::move(*aimed);
            return;
        }
        // The win does without it, so it is an errand on the side, after which the game must still be winnable.
        const Plan errand = GreedySearch(system_, PlanEditor::Fuel::Counted, isReached).run(start_);
        std::vector<KeyStep> keySteps = editor_.keyStepsOf(errand);
        append(keySteps, keySteps_);
        Plan whole = editor_.winningBy(start_, keySteps);
        if (whole.steps.empty() && !errand.steps.empty()) {
            // The errand has undone what the plan counted on, as leaving a question does.
            const Plan rest = GreedySearch(system_, PlanEditor::Fuel::Counted).run(editor_.after(errand));
            whole = rest.steps.empty() ? Plan() : errand;
            append(whole.steps, rest.steps);
        }
        if (!whole.steps.empty())
            plan_ = editor_.aimedAt(whole, isReached).value_or(plan_);
    }

    /// What `step` does, with the things of the real game and with the exit if it takes one.
    Action actionFor(const TransitionSystem& system, const Transition& step) const {
        const StateView base = system.variables().base().view();
        Action action = actionOf(base, system[step.attempt].command);
        action.item = system.variables().counterpartOf(action.item, now_.view());
        action.target = system.variables().counterpartOf(action.target, now_.view());
        for (const ExitId exit :
             base[action.verb].action() == ActionKind::Go ? now_.view().exitsOf(step.from) : std::vector<ExitId>())
            if (action.direction && base[exit].direction == action.direction)
                action.exit = exit;
        return action;
    }

    /// Whether "go to" can stand for a walk of that many `steps` to `room`.
    bool canGoTo(RoomId room, std::ptrdiff_t steps) const {
        const StateView now = now_.view();
        const std::optional<std::vector<ExitId>> way = Pathfinder(now).wayTo(std::array{room});
        return steps > 1 && way && std::ssize(*way) == steps &&
               !findIf(now.rooms(), [&](RoomId other) { return other != room && now[other].name == now[room].name; });
    }

    Budget& budget_;
    StateVariables variables_;
    TransitionSystem system_{variables_, TransitionSystem::Purpose::Planning, budget_};
    PlanEditor editor_{system_};
    WalkthroughWriter writer_;
    std::optional<StateVariables> lean_;    ///< Only what decides the game, for the full search.
    std::optional<TransitionSystem> proof_; ///< The transitions over `lean_`.
    Snapshot now_;
    Situation start_;
    Plan plan_;                     ///< Wins from the start.
    Plan proved_;                   ///< The same from the full search, if there is no other.
    Plan untried_;                  ///< Gains something at no cost.
    std::vector<KeyStep> keySteps_; ///< Those of the last plan that won.
};

Adviser::Adviser() = default;

Adviser::~Adviser() = default;

void Adviser::allow(std::size_t steps, Budget::Supervisor mayGoOn) {
    budget_ = Budget(std::move(mayGoOn));
    budget_.allow(allowance_ = steps);
}

std::optional<bool> Adviser::isWinnable(const Snapshot& now) {
    if (const EndingId ending = now.view().get(field::ENDING))
        return now.world->endings[ending].wins;
    if (!planner_ || !planner_->select(now)) {
        planner_ = std::make_unique<Planner>(now, budget_);
        if (!planner_->select(now))
            return std::nullopt;
    }
    return planner_->decide(allowance_);
}

Advice Adviser::advise(const Snapshot& now, const Condition* goal) {
    const std::optional<bool> winnable = isWinnable(now);
    if (now.view().isOver())
        return {winnable};
    Advice advice = planner_->advice(winnable, goal);
    // The way to one secret may lead through another.
    for (std::size_t tries = 0; const Secret* secret = secretIn(now.view(), planner_->linesBehind(advice)); ++tries) {
        if (tries < now.world->secrets.size()) {
            budget_.lift(allowance_);
            advice = planner_->advice(winnable, &secret->learnt);
        } else {
            advice.lines.clear();
        }
    }
    return advice;
}

std::optional<std::size_t> Adviser::stepsBackToWinnable(Game game) {
    std::size_t undone = 0;
    bool isCertain = true;
    const auto isWinnableAt = [&](std::size_t steps) {
        while (undone < steps && game.undo())
            ++undone;
        while (undone > steps && game.redo())
            --undone;
        const std::optional<bool> winnable = game.view().isOver() ? std::optional(false) : isWinnable(game.snapshot());
        isCertain &= winnable.has_value();
        return winnable == true;
    };
    // The slip is usually recent, so this strides back before it bisects.
    std::size_t lost = 0;
    while (!isWinnableAt(2 * lost + 1)) {
        if (undone == lost)
            return isCertain ? std::optional<std::size_t>(0) : std::nullopt;
        lost = undone;
    }
    std::size_t winnable = undone;
    while (winnable - lost > 1) {
        const std::size_t middle = (lost + winnable) / 2;
        (isWinnableAt(middle) ? winnable : lost) = middle;
    }
    return winnable;
}

} // namespace fogwalk::solver
