#include "core/solver/Replanning.hpp"

#include "core/solver/GreedySearch.hpp"

namespace fogwalk::solver {
namespace {

/// How many times the length of the first plan play may go on for, and how many turns beyond that.
constexpr std::size_t MOST_LENGTHS = 4;
constexpr std::size_t SPARE_TURNS = 100;

/// How many new searches one game may take.
constexpr int MOST_SEARCHES = 20;

/// A short way to win from `start`; one without steps if none is found.
Plan searchedAnew(TransitionSystem& system, const PlanEditor& editor, const Situation& start) {
    const Plan found = GreedySearch(system, PlanEditor::Fuel::Ignored).run(start);
    return found.steps.empty() ? found : editor.shortened(found, [](const Plan& /*plan*/) { return true; });
}

} // namespace

std::optional<WalkthroughWriter::Walkthrough> winByReplanning(TransitionSystem& system, WalkthroughWriter& writer,
                                                              const Plan& plan, Game game,
                                                              std::optional<std::size_t> pause) {
    const StateVariables& variables = system.variables();
    const PlanEditor editor(system, PlanEditor::Fuel::Ignored);
    WalkthroughWriter::Walkthrough walkthrough{{}, std::move(game)};
    std::vector<KeyStep> keySteps = editor.keyStepsOf(plan);
    std::size_t done = 0; // Whether the first of those has just been tried.
    int searches = 0;
    for (std::size_t turn = 0; turn < MOST_LENGTHS * plan.steps.size() + SPARE_TURNS; ++turn) {
        if (const EndingId ending = walkthrough.game.view().get(field::ENDING))
            return variables.world().endings[ending].wins ? std::optional(std::move(walkthrough)) : std::nullopt;
        if (turn == pause && !writer.play(system, walkthrough, command::Wait{}))
            return std::nullopt;
        std::optional<Situation> now = variables.situationOf(walkthrough.game.state());
        if (!now)
            return std::nullopt;
        // With the fuel as it was, what has been learnt of the rules still fits.
        for (const VariableId burnt : variables.inTable(Table::Burnt))
            now->values[burnt] = plan.start.values[burnt];
        Plan rest = editor.winningBy(*now, std::span(keySteps).subspan(done));
        if (rest.steps.empty() && done > 0)
            rest = editor.winningBy(*now, keySteps);
        if (rest.steps.empty() && ++searches <= MOST_SEARCHES)
            rest = searchedAnew(system, editor, *now);
        if (rest.steps.empty() || !writer.play(system, walkthrough, system[rest.steps.front()->attempt].command))
            return std::nullopt;
        keySteps = editor.keyStepsOf(rest);
        done = rest.steps.front()->isWalk ? 0 : 1;
    }
    return std::nullopt;
}

} // namespace fogwalk::solver
