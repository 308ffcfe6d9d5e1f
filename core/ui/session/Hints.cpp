#include "core/ui/session/Hints.hpp"

#include "core/game/rpg/Combat.hpp"
#include "core/model/Condition.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/solver/WalkthroughWriter.hpp"
#include "core/text/Strings.hpp"

#include <utility>

namespace fogwalk {
namespace {

/// The steps of a search that a hint may take, which is less than a second's worth.
constexpr std::size_t HINT_STEPS = 4'000'000;
/// The same for looking back from a lost game, and for a search that the player has not asked for.
constexpr std::size_t SIDE_STEPS = HINT_STEPS / 2;
/// Where to look, what matters there, and what to type.
constexpr std::size_t SOLVERS_STEPS = 3;

/// The plan assumes that fights are won, so a fight comes before it.
void putFightFirst(const Game& game, solver::Advice& advice) {
    if (const std::optional<Command> blow = solver::winningBlow(game.view());
        blow && advice.winnable == true &&
        (advice.lines.empty() || !advice.next || advice.room != game.view().here() || advice.next->exit)) {
        advice.next = actionOf(game.view(), *blow);
        advice.room = game.view().here();
        advice.lines = {solver::WalkthroughWriter(game.world()).lineFor(game, *blow)};
    }
}

bool hasAnyWin(const World& world) {
    return std::ranges::any_of(mapped(world.endings, [&](EndingId id) { return world.endings[id].wins; }),
                               std::identity());
}

std::vector<QuestId> openQuestsIn(const StateView& stateView) {
    std::vector<QuestId> quests;
    for (const QuestId quest : stateView.world().quests)
        if (stateView.get(field::QUEST_STATUS, quest) == QuestStatus::Active)
            quests.push_back(quest);
    return quests;
}

const Quest::Stage& stageOf(const StateView& stateView, QuestId quest) {
    return stateView.world().quests[quest].stages[static_cast<std::size_t>(stateView.get(field::QUEST_STAGE, quest))];
}

/// The open quests whose title or id has all of `words`, or only the one whose title is just those.
std::vector<QuestId> questsCalled(const StateView& stateView, std::string_view words) {
    const auto telling = [](std::string_view text) {
        std::vector<std::string> all = foldedWords(text);
        std::erase_if(all,
                      [](const std::string& word) { return parser::words::isDeterminer(word) || word == "quest"; });
        return all;
    };
    const std::vector<std::string> typed = telling(words);
    std::vector<QuestId> quests = openQuestsIn(stateView);
    if (const QuestId* exact =
            findIf(quests, [&](QuestId quest) { return telling(stateView.world().quests[quest].title) == typed; }))
        return {*exact};
    std::erase_if(quests, [&](QuestId id) {
        const Quest& quest = stateView.world().quests[id];
        std::string own = quest.title + " " + quest.id;
        std::ranges::replace(own, '_', ' ');
        return findIf(typed, [known = telling(own)](const std::string& word) { return !contains(known, word); });
    });
    return quests;
}

StyledText titlesOf(const StateView& stateView, const std::vector<QuestId>& quests) {
    return oneOf(stateView, mapped(quests, [&](QuestId quest) {
                     return StyledText("hint " + stateView.world().quests[quest].title, Style::Command);
                 }));
}

StyledText whereToLook(const StateView& stateView, const solver::Advice& advice) {
    const MessageArgs args{.first = StyledText(stateView[advice.room].name, Style::RoomName)};
    const bool isHere = advice.room == stateView.here();
    if (advice.next->exit)
        return narrate(stateView, isHere ? "hintLeadsOnHere"_msg : "hintLeadsOn"_msg, args);
    return narrate(stateView, isHere ? "hintHere"_msg : "hintRoom"_msg, args);
}

StyledText whatMatters(const StateView& stateView, const Action& next) {
    if (next.exit)
        return narrate(stateView, "hintExit"_msg, {.first = StyledText(stateView[next.exit].label, Style::Exit)});
    if (isFighting(stateView) && stateView[next.verb].ability)
        return narrate(stateView, "hintFight"_msg, {foesHere(stateView).front()});
    if (!next.item || next.item == PLAYER)
        return narrate(stateView,
                       stateView[next.verb].action() == ActionKind::Wait ? "hintWait"_msg : "hintNoThing"_msg);
    if (next.target)
        return narrate(stateView, "hintTwoThings"_msg, {next.item, next.target});
    return narrate(stateView, stateView[next.item].npc ? "hintPerson"_msg : "hintThing"_msg, {next.item});
}

} // namespace

Hints::Reply Hints::ask(const StateView& stateView, std::string_view words) {
    const std::vector<QuestId> named = words.empty() ? std::vector<QuestId>{{}} : questsCalled(stateView, words);
    if (named.size() != 1) {
        const std::vector<QuestId> offered = named.empty() ? openQuestsIn(stateView) : named;
        if (offered.empty())
            return {narrate(stateView, "hintNoQuests"_msg)};
        return {narrate(stateView, named.empty() ? "hintNoSuchQuest"_msg : "hintWhichQuest"_msg,
                        {.first = titlesOf(stateView, offered)})};
    }
    // A bare "hint" goes on about the same quest until the player has done something.
    const int turn = stateView.get(field::TURN);
    const bool hasMoved = std::exchange(givenOn_, turn) != turn;
    const bool goesOn = words.empty() && !hasMoved && quest_ && contains(openQuestsIn(stateView), quest_);
    if (!goesOn && std::exchange(quest_, named.front()) != named.front()) {
        given_ = 0;
        state_.reset();
    }
    if (const HintId own = ownHintIn(stateView); std::exchange(own_, own) != own)
        given_ = 0;
    const std::size_t steps = own_ && !stateView.isOver() ? stateView.world().hints[own_].steps.size() : 0;
    // The next command is given away only to one who has just been told that it will be.
    if (hasMoved && steps > 0)
        given_ = std::min(given_, steps - 1);
    if (given_ >= steps || (lost_ && !stateView.isOver()))
        return {{}, Purpose::Hint};
    StyledText text = narrate(stateView, stateView.world().hints[own_].steps[given_++]);
    MessageKey more = given_ + 1 < steps ? "hintMore"_msg : "hintSpoiler"_msg;
    if (given_ == steps && steps > 1)
        more = "hintExact"_msg;
    if (given_ < steps || (hasAnyWin(stateView.world()) && stateView.world().computedHints))
        text.join(" ", narrate(stateView, more).as(Style::Note));
    return {std::move(text), Purpose::Check};
}

HintId Hints::ownHintIn(const StateView& stateView) const {
    for (const HintId id : stateView.world().hints)
        if (const Hint& hint = stateView.world().hints[id];
            (!quest_ || hint.quest == quest_) && holds(stateView, hint.applies))
            return id;
    return {};
}

std::optional<Condition> Hints::goalIn(const StateView& stateView) const {
    if (own_)
        return stateView.world().hints[own_].applies.negated();
    if (!quest_)
        return std::nullopt;
    const condition::QuestIs present{quest_, QuestStatus::Active, stateView.get(field::QUEST_STAGE, quest_)};
    return Condition{condition::None{{{present}, {condition::QuestIs{quest_, QuestStatus::Failed}}}}};
}

std::function<Hints::Finding(const std::stop_token&)> Hints::jobFor(const Game& game, Purpose purpose) const {
    if (!hasAnyWin(game.world()) || (purpose == Purpose::Hint && !game.world().computedHints))
        return [](const std::stop_token& /*stop*/) { return Finding(); };
    if (state_ == game.state())
        return [known = Finding{last_}](const std::stop_token& /*stop*/) { return known; };
    return [copy = purpose == Purpose::Warning ? Game(game.snapshot()) : game, shared = shared_, purpose,
            goal = purpose == Purpose::Hint ? goalIn(game.view()) : std::nullopt](const std::stop_token& stop) {
        const std::scoped_lock lock(shared->mutex);
        solver::Adviser& adviser = shared->adviser;
        const auto mayGoOn = [stop](std::size_t /*steps*/) { return !stop.stop_requested(); };
        adviser.allow(purpose == Purpose::Hint ? HINT_STEPS : SIDE_STEPS, mayGoOn);
        Finding finding{purpose == Purpose::Hint ? adviser.advise(copy.snapshot(), goal ? &*goal : nullptr)
                                                 : solver::Advice{adviser.isWinnable(copy.snapshot())}};
        if (purpose == Purpose::Hint)
            putFightFirst(copy, finding.advice);
        if (finding.advice.winnable != false || purpose == Purpose::Warning)
            return finding;
        adviser.allow(SIDE_STEPS, mayGoOn);
        finding.stepsBack = adviser.stepsBackToWinnable(copy);
        Game then = copy;
        for (std::size_t step = 0; step < finding.stepsBack; ++step)
            then.undo();
        finding.turnBack = then.view().get(field::TURN);
        return finding;
    };
}

StyledText Hints::conclude(const StateView& stateView, Purpose purpose, const Finding& finding) {
    const solver::Advice& advice = finding.advice;
    const bool wasLost = std::exchange(lost_, advice.winnable ? !*advice.winnable : lost_);
    if (purpose == Purpose::Warning)
        return lost_ && !wasLost && !stateView.isOver() ? narrate(stateView, "nowUnwinnable"_msg).as(Style::Warning)
                                                        : StyledText();
    if (advice.winnable == false)
        return narrate(stateView, finding.stepsBack == 0U ? "hintLostForGood"_msg : "hintLost"_msg);
    if (purpose == Purpose::Check)
        return {};
    if (stateView.isOver() && advice.winnable)
        return narrate(stateView, "hintWon"_msg);
    return advice.winnable && advice.next ? nextStep(stateView, advice) : bestGuess(stateView, advice);
}

StyledText Hints::nextStep(const StateView& stateView, const solver::Advice& advice) {
    const bool isNewDeed = std::exchange(last_, advice).next != advice.next;
    state_ = stateView.state();
    // After the world's own steps, only the command is more specific.
    if (!own_ && isNewDeed)
        given_ = 0;
    const std::size_t last = SOLVERS_STEPS - (advice.lines.empty() ? 2 : 1);
    const std::size_t step = own_ ? last : std::min(given_++, last);
    if (step == SOLVERS_STEPS - 1)
        return narrate(stateView, "hintCommand"_msg, {.first = StyledText(join(advice.lines, ". "), Style::Command)});
    StyledText text = step == 0 ? whereToLook(stateView, advice) : whatMatters(stateView, *advice.next);
    if (step < last)
        text.join(" ",
                  narrate(stateView, step + 2 == SOLVERS_STEPS ? "hintSpoiler"_msg : "hintMore"_msg).as(Style::Note));
    return text;
}

StyledText Hints::bestGuess(const StateView& stateView, const solver::Advice& advice) const {
    if (!own_ && !hasAnyWin(stateView.world()))
        return quest_ ? narrate(stateView, stageOf(stateView, quest_).text, "hintNoGoal"_msg)
                      : narrate(stateView, "hintNoGoal"_msg);
    if (advice.next && !advice.lines.empty() && !quest_)
        return narrate(stateView, "hintUntried"_msg, {.first = StyledText(join(advice.lines, ". "), Style::Command)});
    if (own_)
        return narrate(stateView, stateView.world().hints[own_].steps.back());
    const std::vector<QuestId> open = quest_ ? std::vector{quest_} : openQuestsIn(stateView);
    const StyledText task = open.empty() ? StyledText() : narrate(stateView, stageOf(stateView, open.front()).text);
    if (!stateView.world().computedHints)
        return task.empty() ? narrate(stateView, "hintNone"_msg) : task;
    return task.empty() ? narrate(stateView, "hintUnknown"_msg) : narrate(stateView, "hintTask"_msg, {.first = task});
}

} // namespace fogwalk
