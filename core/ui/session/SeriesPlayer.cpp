#include "core/ui/session/SeriesPlayer.hpp"

#include "core/game/Action.hpp"

namespace fogwalk {
namespace {

/// Holds the answer back as "lamp: Taken.", if it is only text.
bool leadWithName(const StateView& stateView, const Command& command, const Outcome& outcome, Presenter& presenter) {
    StyledText answer;
    for (const Event& event : outcome.events) {
        if (!std::holds_alternative<StyledText>(event))
            return false;
        answer.join(" ", std::get<StyledText>(event));
    }
    presenter.lead(bareName(stateView, actionOf(stateView, command).item).add(": ").add(answer));
    return true;
}

bool isMerePassage(const Outcome& outcome) {
    const RoomView* room = outcome.events.size() == 1 ? std::get_if<RoomView>(outcome.events.data()) : nullptr;
    return room && room->familiar;
}

} // namespace

bool playSeries(Game& game, Series series, Presenter& presenter) {
    const StateView stateView = game.view();
    bool accepted = false;
    bool lastAccepted = false;
    std::vector<StyledText> passed;
    for (std::optional<Command> next = series.first(); next;) {
        const Command command = std::move(*next);
        const Action action = actionOf(stateView, command);
        Outcome outcome =
            game.execute(command, accepted ? Game::UndoStep::Joined : Game::UndoStep::Own, &series.wording());
        game.remember(action, outcome);
        accepted |= lastAccepted = outcome.accepted;
        next = series.next(stateView, outcome);
        if (next && isMerePassage(outcome)) {
            passed.emplace_back(stateView[stateView.here()].name);
            continue;
        }
        if (!passed.empty())
            presenter.lead(
                narrate(stateView, "passingThrough"_msg, {.first = allOf(stateView, passed)}).as(Style::Note));
        passed.clear();
        if (!series.isList() || !leadWithName(stateView, command, outcome, presenter))
            presenter.show(std::move(outcome.events));
    }
    if (series.wasCutShort() && lastAccepted && !stateView.isOver())
        presenter.print(narrate(stateView, "interrupted"_msg).as(Style::Note));
    return series.isList() ? accepted : lastAccepted;
}

} // namespace fogwalk
