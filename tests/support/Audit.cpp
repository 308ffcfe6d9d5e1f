#include "tests/support/Audit.hpp"

#include "core/authoring/Proof.hpp"
#include "core/base/Algorithms.hpp"
#include "core/game/Conditions.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/parser/CommandParser.hpp"
#include "core/solver/Adviser.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Play.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// What the solver or the adviser may spend on one tiny world before it counts as undecided.
constexpr std::size_t AUDIT_STEPS = 20'000'000;

/// The commands that `line` comes to in `game`: an answer by its number, or else what `parser` makes of it.
std::vector<Command> commandsOfLine(const Game& game, parser::CommandParser& parser, std::string_view line) {
    if (const Dialogue* question = openQuestion(game.view()); question && question->takesLine)
        return {command::Talk{PLAYER, 0, std::string(line.starts_with('"') ? line.substr(1, line.size() - 2) : line)}};
    if (const DialogueId step = game.state().get(field::DIALOGUE)) {
        std::vector<int> answers = availableAnswers(game.view());
        answers.push_back(command::Talk::GOODBYE);
        if (const std::optional<int> number = line == "bye" ? static_cast<int>(answers.size()) : parseInteger(line))
            return {
                command::Talk{game.world().dialogues[step].speaker, answers.at(static_cast<std::size_t>(*number - 1))}};
    }
    const parser::Parse parse = parser.parse(game, line);
    return parse.command && game.view()[parse.command->verb].isAction()
               ? parser::commandsFor(game.world(), *parse.command)
               : std::vector<Command>();
}

/// The state that `script` leads to. A Session does not show its state, so this types the lines into a Game.
GameState stateAfterScript(const std::shared_ptr<const World>& world, const solver::Verdict::Script& script) {
    Game game(world, GameState::beginningOf(*world, script.seed));
    game.start(script.character);
    parser::CommandParser parser(*world);
    bool isAsked = false;
    for (const std::string& line : script.lines) {
        if (std::exchange(isAsked, false))
            continue; // The line agrees to part with a precious thing.
        for (const Command& command : commandsOfLine(game, parser, line)) {
            isAsked |= static_cast<bool>(preciousAtStake(game.view(), command));
            game.execute(command);
        }
    }
    return game.state();
}

/// Compares the parts of one verdict with the truth.
class VerdictComparison {
public:
    /// Compares `verdict` with the `truth` about `world`.
    VerdictComparison(const solver::Verdict& verdict, std::shared_ptr<const World> world, const BruteForce& truth)
        : verdict_(verdict), world_(std::move(world)), truth_(truth) {}

    /// All that is false.
    std::vector<std::string> run() && {
        checkWinnable();
        for (const solver::Verdict::Route& route : verdict_.routes)
            if (summaryAfter(route.script).ending != world_->endings[route.ending].id)
                report("route misses its ending", route.script);
        for (const solver::Verdict::DeadEnd& deadEnd : verdict_.deadEnds)
            checkListed(deadEnd, {});
        for (const solver::Verdict::DeadEnd& deadEnd : verdict_.intended)
            checkListed(deadEnd, world_->deadEnds.find(deadEnd.id));
        if (verdict_.complete && verdict_.winnable == true && truth_.win())
            checkNoneIsMissing();
        const BruteForce::Reached& reached = truth_.reached();
        checkUnreached("room", verdict_.unreachable.rooms, world_->rooms, reached.rooms);
        checkUnreached("item", verdict_.unreachable.items, world_->things, reached.things);
        checkUnreached("quest", verdict_.unreachable.quests, world_->quests, reached.quests);
        checkUnreached("ending", verdict_.unreachable.endings, world_->endings, reached.endings);
        return std::move(falsehoods_);
    }

private:
    /// Notes a falsehood of that `kind` about `script`.
    void report(std::string_view kind, const solver::Verdict::Script& script) {
        falsehoods_.push_back(fmt::format("{}: {}", kind, join(script.lines, "; ")));
    }

    /// Notes a falsehood of that `kind`, which `witness` shows.
    void report(std::string_view kind, const BruteForce::Situation& witness) {
        falsehoods_.push_back(fmt::format("{}: {}", kind, truth_.wayTo(witness)));
    }

    /// Where `script` leads when it is typed into a Session.
    Summary summaryAfter(const solver::Verdict::Script& script) const {
        Play play(world_,
                  {.start = SessionOptions::Start::NewGame, .seed = script.seed, .character = script.character});
        for (const std::string& line : script.lines)
            play.submit(input::Line{line});
        return play.session().summary();
    }

    /// The first of the author's entries that holds in `state`, if one does.
    DeadEndId intentionIn(const GameState& state) const {
        for (const DeadEndId id : world_->deadEnds)
            if (holds({*world_, state}, world_->deadEnds[id].applies))
                return id;
        return {};
    }

    /// Checks `winnable`.
    void checkWinnable() {
        const BruteForce::Situation* win = truth_.win();
        if (verdict_.winnable == false && win)
            report("called unwinnable", *win);
        if (verdict_.winnable == true && !win)
            report("called winnable",
                   verdict_.routes.empty() ? solver::Verdict::Script() : verdict_.routes.front().script);
    }

    /// Checks a dead end that is listed under the author's entry `intention`, or else as unintended.
    void checkListed(const solver::Verdict::DeadEnd& deadEnd, DeadEndId intention) {
        const GameState state = stateAfterScript(world_, deadEnd.script);
        const Summary summary = summaryAfter(deadEnd.script);
        const BruteForce::Situation* situation = truth_.find(state);
        if (summary.turn != state.get(field::TURN) ||
            world_->rooms.find(summary.room) != StateView(*world_, state).here())
            report("dead end plays otherwise in a session", deadEnd.script);
        else if (!situation)
            report("dead end is unknown to the brute force", deadEnd.script);
        else if (situation->isOver)
            report("dead end is the end of the game", deadEnd.script);
        else if (situation->canWin)
            report(fmt::format("dead end can be won (by {})", truth_.wayFrom(*situation)), deadEnd.script);
        else if (intention && !holds({*world_, state}, world_->deadEnds[intention].applies))
            report("dead end is not intended", deadEnd.script);
        else if (!intention && truth_.win() && intentionIn(state))
            report("dead end is intended", deadEnd.script);
    }

    /// Checks that each kind of dead end that exists is listed: the unintended, and those of each entry.
    void checkNoneIsMissing() {
        std::set<DeadEndId> covered;
        if (!verdict_.deadEnds.empty())
            covered.emplace();
        for (const solver::Verdict::DeadEnd& deadEnd : verdict_.intended)
            covered.insert(world_->deadEnds.find(deadEnd.id));
        for (const BruteForce::Situation* deadEnd : truth_.firstDeadEnds())
            if (const DeadEndId intention = intentionIn(deadEnd->state); covered.insert(intention).second)
                report(intention ? "intended dead end is missed" : "dead end is missed", *deadEnd);
    }

    /// Checks that none of the `ids` of entries in `registry` is among the `reached`.
    template <class Key, class Definition>
    void checkUnreached(std::string_view kind, const std::vector<std::string>& ids,
                        const Registry<Key, Definition>& registry, const std::set<Key>& reached) {
        for (const std::string& id : ids)
            if (reached.contains(registry.find(id)))
                falsehoods_.push_back(fmt::format("unreachable {} is reached: {}", kind, id));
    }

    const solver::Verdict& verdict_;      ///< What the solver says.
    std::shared_ptr<const World> world_;  ///< What it is about.
    const BruteForce& truth_;             ///< What is so.
    std::vector<std::string> falsehoods_; ///< Found so far.
};

/// A few states of one game: some that can be won, from near the start to the farthest, and one that cannot.
std::vector<const BruteForce::Situation*> statesToAskAbout(const BruteForce& truth) {
    std::array<std::vector<const BruteForce::Situation*>, 2> byCanWin;
    for (const BruteForce::Situation& situation : truth.situations())
        if (!situation.isOver && situation.beginning == 0)
            byCanWin.at(situation.canWin ? 1 : 0).push_back(&situation);
    const auto& [lost, open] = byCanWin;
    std::vector<const BruteForce::Situation*> samples;
    for (std::size_t third = 0; third <= 3 && !open.empty(); ++third)
        addOnce(samples, open[(open.size() - 1) * third / 3]);
    if (!lost.empty())
        samples.push_back(lost[lost.size() / 2]);
    return samples;
}

/// What the adviser says falsely about a few states of `world`.
std::vector<std::string> falseAdviceIn(const std::shared_ptr<const World>& world, const BruteForce& truth) {
    solver::Adviser adviser;
    for (const BruteForce::Situation* situation : statesToAskAbout(truth)) {
        adviser.allow(AUDIT_STEPS);
        if (adviser.advise({world, situation->state}).winnable == !situation->canWin)
            return {
                fmt::format("adviser calls it {}: {}",
                            situation->canWin ? fmt::format("lost (won by {})", truth.wayFrom(*situation)) : "winnable",
                            truth.wayTo(*situation))};
    }
    return {};
}

} // namespace

std::vector<std::string> falsehoodsIn(const solver::Verdict& verdict, const std::shared_ptr<const World>& world,
                                      const BruteForce& truth) {
    return VerdictComparison(verdict, world, truth).run();
}

Audit audit(const std::shared_ptr<const World>& world) {
    const BruteForce truth(world);
    Audit result{.states = truth.situations().size()};
    if (!truth.isComplete())
        return result;
    result.kind = truth.firstDeadEnds().empty() ? WorldKind::Clean : WorldKind::DeadEnded;
    if (!truth.win())
        result.kind = WorldKind::Unwinnable;
    const solver::Verdict verdict = prove(world, [](std::size_t steps) { return steps < AUDIT_STEPS; });
    result.falsehoods = falsehoodsIn(verdict, world, truth);
    append(result.falsehoods, falseAdviceIn(world, truth));
    if (!verdict.winnable || !verdict.complete)
        result.undecided = verdict.gaps.empty() ? "no cause is given" : join(verdict.gaps, " / ");
    return result;
}

} // namespace fogwalk
