#include "core/solver/Advice.hpp"

#include "core/game/Conditions.hpp"
#include "core/game/Pathfinder.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/solver/Plans.hpp"
#include "core/solver/Scout.hpp"
#include "core/solver/Search.hpp"
#include "core/solver/Typist.hpp"
#include "core/text/Strings.hpp"

#include <utility>

namespace fogwalk {
namespace {

class Adviser {
public:
    Adviser(const Snapshot& now, Budget& budget) : now_(now.scene()), budget_(budget), model_(now, budget) {}

    /// Whether the game can be won; none if that is undecided.
    std::optional<bool> decide(std::span<const Action> last) {
        try {
            if (plan_ = winningBy(model_, attemptsFor(last)); plan_.empty())
                plan_ = scout(model_);
            if (plan_.empty()) {
                Search search(model_, budget_);
                search.explore(Search::Goal::FirstWin);
                plan_ = search.win() ? *search.win() : Plan();
            }
        } catch (const Budget::Spent&) {
            return std::nullopt;
        }
        return !plan_.empty() || model_.gaps().empty() ? std::optional(!plan_.empty()) : std::nullopt;
    }

    /// Writes up the plan that was found.
    Advice advice(const Condition* trouble) {
        improveStart(trouble);
        Advice advice{true, mapped(deedsOf(plan_), [&](std::size_t deed) { return actionFor(deed); })};
        const auto next =
            std::ranges::find_if(plan_, [&](const Step* step) { return !step->isWalk || !now_.hasVisited(step->to); });
        advice.next = actionFor((*next)->attempt);
        advice.room = (*next)->from;
        advice.lines = linesFor(model_, Plan(plan_.begin(), next + 1), Game(model_.facts().base()), Blows::LeftOut)
                           .value_or(std::vector<std::string>());
        if (const auto walk = next - plan_.begin(); std::ssize(advice.lines) > walk && canGoTo(advice.room, walk)) {
            advice.lines.erase(advice.lines.begin() + 1, advice.lines.begin() + walk);
            advice.lines.front() = "go to " + join(foldedWords(now_[advice.room].name), " ");
        }
        return advice;
    }

private:
    Action actionFor(std::size_t attempt) const {
        return actionOf(model_.facts().base().scene(), model_.attempts()[attempt].command);
    }

    std::vector<std::size_t> attemptsFor(std::span<const Action> deeds) const {
        std::vector<Action> all;
        for (std::size_t attempt = 0; !deeds.empty() && attempt < model_.attempts().size(); ++attempt)
            all.push_back(actionFor(attempt));
        std::vector<std::size_t> attempts;
        // One command is several attempts if rules wait for it in several places.
        for (const Action& deed : deeds)
            for (std::size_t attempt = 0; attempt < all.size(); ++attempt)
                if (all[attempt] == deed)
                    attempts.push_back(attempt);
        return attempts;
    }

    /// Makes the plan start with a deed that it cannot win without, or that helps with the `trouble`, and go there by
    /// the shortest way.
    void improveStart(const Condition* trouble) {
        try {
            if (Plan direct = winningBy(model_, deedsOf(plan_)); !direct.empty())
                plan_ = std::move(direct);
            while (true) {
                const std::vector<std::size_t> deeds = deedsOf(plan_);
                Plan shorter = winningBy(model_, std::span(deeds).subspan(1));
                if (shorter.empty())
                    break;
                plan_ = std::move(shorter);
            }
            const auto walk = std::ranges::find_if_not(plan_, &Step::isWalk) - plan_.begin();
            plan_ = withoutDetours(model_, plan_, static_cast<std::size_t>(walk) + 1,
                                   [](const Plan& /*plan*/) { return true; });
            if (trouble)
                plan_ = aimedAt(model_, plan_, [&](const Situation& situation) {
                    const GameState state = model_.facts().stateOf(situation);
                    return !holds(Scene(now_.world(), state), *trouble);
                });
        } catch (const Budget::Spent&) {
            return; // The plan still wins.
        }
    }

    /// Whether "go to" can stand for a walk of that many `steps` to `room`.
    bool canGoTo(RoomId room, std::ptrdiff_t steps) const {
        const std::optional<std::vector<ExitId>> way = Pathfinder(now_).wayTo(std::array{room});
        return steps > 1 && way && std::ssize(*way) == steps && !findIf(now_.rooms(), [&](RoomId other) {
                   return other != room && now_[other].name == now_[room].name;
               });
    }

    Scene now_;
    Budget& budget_;
    Model model_;
    Plan plan_;
};

} // namespace

Advice advise(const Snapshot& now, std::span<const Action> last, Budget& budget, const Condition* trouble) {
    if (const EndingId ending = now.scene().get(field::ENDING))
        return {now.world->endings[ending].wins};
    Adviser adviser(now, budget);
    const std::optional<bool> winnable = adviser.decide(last);
    return winnable == true ? adviser.advice(trouble) : Advice{winnable};
}

std::optional<std::size_t> stepsBackToWinnable(Game game, std::span<const Action> last, Budget& budget) {
    std::size_t undone = 0;
    const auto isWinnableAt = [&](std::size_t steps) {
        while (undone < steps && game.undo())
            ++undone;
        while (undone > steps && game.redo())
            --undone;
        const Snapshot then = game.snapshot();
        return !then.scene().isOver() && Adviser(then, budget).decide(last) == true;
    };
    // The slip is usually recent, so this strides back before it bisects.
    std::size_t lost = 0;
    while (!isWinnableAt(2 * lost + 1)) {
        if (undone == lost)
            return std::nullopt;
        lost = undone;
    }
    std::size_t winnable = undone;
    while (winnable - lost > 1) {
        const std::size_t middle = (lost + winnable) / 2;
        (isWinnableAt(middle) ? winnable : lost) = middle;
    }
    return winnable;
}

} // namespace fogwalk
