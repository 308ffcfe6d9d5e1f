#include "core/ui/Hints.hpp"

#include "core/game/rpg/Combat.hpp"
#include "core/solver/Probe.hpp"
#include "core/solver/Typist.hpp"
#include "core/text/Strings.hpp"

#include <utility>

namespace fogwalk {
namespace {

/// The steps of a search that a hint may take, which is some seconds' worth.
constexpr std::size_t HINT_STEPS = 30'000'000;
/// The same for a warning, which comes after every turn.
constexpr std::size_t WARNING_STEPS = HINT_STEPS / 10;
/// Where to look, what matters there, and what to type.
constexpr std::size_t LAST_STEP = 2;

/// The plan assumes that fights are won, so a fight comes before it.
void putFightFirst(const Game& game, Advice& advice) {
    if (const std::optional<Command> blow = winningBlow(game.scene()); blow && advice.winnable == true) {
        advice.next = actionOf(game.scene(), *blow);
        advice.room = game.scene().here();
        advice.lines = {lineFor(game, *blow)};
    }
}

bool hasAnyWin(const World& world) {
    return std::ranges::any_of(mapped(world.endings, [&](EndingId id) { return world.endings[id].wins; }),
                               std::identity());
}

HintId ownHintIn(const Scene& scene) {
    for (const HintId hint : scene.world().hints)
        if (holds(scene, scene.world().hints[hint].applies))
            return hint;
    return {};
}

StyledText whereToLook(const Scene& scene, const Advice& advice) {
    const Blanks blanks{.first = StyledText(scene[advice.room].name, Style::RoomName)};
    const bool isHere = advice.room == scene.here();
    if (advice.next.exit)
        return narrate(scene, isHere ? "hintLeadsOnHere"_msg : "hintLeadsOn"_msg, blanks);
    return narrate(scene, isHere ? "hintHere"_msg : "hintRoom"_msg, blanks);
}

StyledText whatMatters(const Scene& scene, const Action& next) {
    if (next.exit)
        return narrate(scene, "hintExit"_msg, {.first = StyledText(scene[next.exit].label, Style::Exit)});
    if (isFighting(scene))
        return narrate(scene, "hintFight"_msg, {foesHere(scene).front()});
    // What the solver has made to look ahead is nothing that the game has yet.
    if (!next.item || next.item.index() >= scene.things().count)
        return narrate(scene, scene[next.verb].behaviour == Behaviour::Wait ? "hintWait"_msg : "hintNoThing"_msg);
    if (next.target)
        return narrate(scene, "hintTwoThings"_msg, {next.item, next.target});
    return narrate(scene, scene[next.item].npc ? "hintPerson"_msg : "hintThing"_msg, {next.item});
}

StyledText stepOf(const Scene& scene, const Advice& advice, std::size_t step) {
    if (step >= LAST_STEP && !advice.lines.empty())
        return narrate(scene, "hintCommand"_msg, {.first = StyledText(join(advice.lines, ". "), Style::Command)});
    return step == 0 ? whereToLook(scene, advice) : whatMatters(scene, advice.next);
}

} // namespace

std::function<Hints::Finding(const std::stop_token&)> Hints::jobFor(const Game& game, Purpose purpose) const {
    if (!hasAnyWin(game.world()))
        return [](const std::stop_token& /*stop*/) { return Finding(); };
    if (state_ == game.state())
        return [known = Finding{last_}](const std::stop_token& /*stop*/) { return known; };
    const bool isHint = purpose == Purpose::Hint;
    return [copy = isHint ? game : Game(game.snapshot()), plan = last_.plan, isHint](const std::stop_token& stop) {
        const auto mayGoOn = [&](std::size_t steps) {
            return steps < (isHint ? HINT_STEPS : WARNING_STEPS) && !stop.stop_requested();
        };
        Budget budget(mayGoOn);
        const HintId own = ownHintIn(copy.scene());
        Finding finding{advise(copy.snapshot(), plan, budget, own ? &copy.world().hints[own].applies : nullptr)};
        putFightFirst(copy, finding.advice);
        if (Budget another(mayGoOn); finding.advice.winnable == false)
            finding.stepsBack = stepsBackToWinnable(copy, plan, another).value_or(0);
        Game then = finding.stepsBack > 0 ? copy : Game(copy.snapshot());
        for (std::size_t step = 0; step < finding.stepsBack; ++step)
            then.undo();
        finding.turnBack = then.scene().get(field::TURN);
        return finding;
    };
}

StyledText Hints::answer(const Scene& scene, const Finding& finding) {
    const Advice& advice = finding.advice;
    takeUp(scene, advice);
    if (advice.winnable == false)
        return narrate(scene, finding.stepsBack > 0 ? "hintLost"_msg : "hintLostForGood"_msg);
    if (scene.isOver() && advice.winnable)
        return narrate(scene, "hintWon"_msg);

    const HintId own = ownHintIn(scene);
    const bool sameDeed = std::exchange(about_, advice.next) == advice.next;
    const std::size_t ownSteps = own ? scene.world().hints[own].steps.size() : 0;
    if (std::exchange(own_, own) != own)
        given_ = 0;
    else if (!sameDeed) // A world's own hint may span several deeds, and does not start over for each.
        given_ = std::min(given_, std::max<std::size_t>(ownSteps, 1) - 1);
    const std::size_t steps = ownSteps + (advice.winnable ? LAST_STEP + 1 : 0);
    if (steps == 0)
        return narrate(scene, hasAnyWin(scene.world()) ? "hintUnknown"_msg : "hintNoGoal"_msg);
    const std::size_t step = std::min(given_++, steps - 1);
    StyledText text =
        step < ownSteps ? narrate(scene, scene.world().hints[own].steps[step]) : stepOf(scene, advice, step - ownSteps);
    return text.join(" ", step + 1 < steps ? narrate(scene, "hintMore"_msg).as(Style::Note) : StyledText());
}

StyledText Hints::warning(const Scene& scene, const Finding& finding) {
    const bool wasLost = takeUp(scene, finding.advice);
    return lost_ && !wasLost && !scene.isOver() ? narrate(scene, "nowUnwinnable"_msg).as(Style::Warning) : StyledText();
}

bool Hints::takeUp(const Scene& scene, const Advice& advice) {
    if (!advice.plan.empty()) {
        last_ = advice;
        state_ = scene.state();
    }
    return std::exchange(lost_, advice.winnable ? !*advice.winnable : lost_);
}

} // namespace fogwalk
