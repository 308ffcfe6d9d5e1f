#include "core/solver/WalkthroughWriter.hpp"

#include "core/game/Action.hpp"
#include "core/game/Perception.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/parser/DryRunner.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk::solver {
namespace {

/// How often the player waits for the dice, or attacks in one fight, before a plan is given up.
constexpr int MOST_TRIES = 1000;

/// Ways to name `thing`, the shortest first.
std::vector<std::string> namesOf(const StateView& view, ThingId thing) {
    if (!thing)
        return {""};
    const std::string name = thing == PLAYER ? "me" : join(foldedWords(view[thing].name.text), " ");
    std::vector<std::string> names{name};
    for (const Name::Word& word : view[thing].name.words())
        addOnce(names, word.text);
    const std::size_t rivals =
        thingsInScope(view, [&](const Thing& other) {
            return other.name.fit(view[thing].name.words().empty() ? "" : foldedWords(name).back()) != Name::Fit::None;
        }).size();
    for (std::size_t position = 1; rivals > 1 && position <= rivals; ++position)
        names.push_back(name + " " + std::to_string(position));
    return names;
}

/// `pattern` with its shortest or first words and with `fillings` by slot; empty unless it has just those slots.
std::string filledIn(const Pattern& pattern, std::map<Pattern::Slot, std::string> fillings) {
    using Slot = Pattern::Slot;
    std::vector<std::string> words;
    for (const Pattern::Part& part : pattern.parts) {
        if (part.slot == Slot::None) {
            if (!contains(part.choices, std::vector<std::string>()))
                append(words, part.choices.front());
            else if (contains(part.choices, std::vector<std::string>{"to"}))
                words.emplace_back("to");
            continue;
        }
        const Slot slot = part.slot == Slot::Items ? Slot::Item : part.slot;
        if (words.emplace_back(std::exchange(fillings[Pattern::takesFreeWords(slot) ? Slot::Words : slot], "")).empty())
            return "";
    }
    if (const std::string tool = std::exchange(fillings[Slot::Target], ""); !tool.empty())
        words.push_back("with " + tool);
    return findIf(fillings, [](const auto& filling) { return !filling.second.empty(); }) ? "" : join(words, " ");
}

std::vector<std::string> candidatesFor(const StateView& view, const Action& action) {
    using Slot = Pattern::Slot;
    std::vector<std::string> lines;
    if (action.exit) {
        lines.push_back(view[action.exit].label);
        append(lines, view[action.exit].phrases);
        for (const ThingId means : {view[action.exit].door, view[action.exit].via})
            if (means)
                lines.push_back("enter " + namesOf(view, means).front());
    }
    const Verb& verb = view[action.verb];
    const std::string direction(action.direction && !verb.direction ? DIRECTIONS[*action.direction] : "");
    const std::string count = action.count.value_or(1) > 1 || (action.count && verb.action() == ActionKind::Take)
                                  ? std::to_string(*action.count) + " "
                                  : "";
    for (const std::string& item : namesOf(view, action.item))
        for (const std::string& target : namesOf(view, action.target))
            for (const Pattern& pattern : verb.patterns)
                lines.push_back(filledIn(pattern, {{Slot::Item, count + item},
                                                   {Slot::Target, target},
                                                   {Slot::Direction, direction},
                                                   {Slot::Words, action.words}}));
    std::erase(lines, "");
    for (std::string& line : lines)
        line.append(action.manner ? " " + view.world().vocabulary.nameOf(action.manner) : "");
    // A pattern's own word for its second object reads better than "with".
    std::ranges::stable_partition(lines,
                                  [](const std::string& line) { return line.find(" with ") == std::string::npos; });
    if (!action.actor)
        return lines;
    std::vector<std::string> orders;
    for (const std::string& name : namesOf(view, action.actor))
        append(orders,
               mapped(lines, [&](const std::string& line) { return std::string(name).append(", ").append(line); }));
    return orders;
}

/// `command`, whose objects are things of the base, with those of the `real` game.
Command inRealGame(const StateVariables& variables, Command command, const StateView& real) {
    std::visit(
        [&](auto& each) {
            if constexpr (requires { each.item; })
                each.item = variables.counterpartOf(each.item, real);
            if constexpr (requires { each.target; })
                each.target = variables.counterpartOf(each.target, real);
        },
        command);
    return command;
}

/// Whether two situations differ in no more than their clocks.
bool agreeButForClocks(const StateVariables& variables, const Situation& one, const Situation& other) {
    for (VariableId variable = 0; variable < variables.size(); ++variable)
        if (one.values[variable] != other.values[variable] && !variables.isClock(variable))
            return false;
    return one.room == other.room;
}

/// Whether the dice of `game` let the step of `plan` at `position` come to what it should from `planned`, or else to
/// something that the next step makes good, as it does when a wanderer has only gone another way.
bool goesAsPlanned(TransitionSystem& system, const Plan& plan, std::size_t position, const Situation& planned,
                   const Game& game) {
    const StateVariables& variables = system.variables();
    const Transition& step = *plan.steps[position];
    Game trial(game.snapshot());
    if (!trial.execute(inRealGame(variables, system[step.attempt].command, game.view())).accepted ||
        trial.view().get(field::ENDING) != step.ending)
        return false;
    const std::optional<Situation> real = variables.situationOf(trial.state());
    if (step.ending || (real && agreeButForClocks(variables, *real, step.after(planned))))
        return true;
    if (!real || real->room != step.to || position + 1 == plan.steps.size())
        return false;
    const Transition& next = *plan.steps[position + 1];
    const std::span<const Transition> outcomes = system.tryOut(next.attempt, *real);
    return next.branch < outcomes.size() && outcomes[next.branch].accepted &&
           outcomes[next.branch].ending == next.ending &&
           agreeButForClocks(variables, outcomes[next.branch].after(*real), next.after(step.after(planned)));
}

} // namespace

std::optional<Command> winningBlow(const StateView& view) {
    if (view.isOver() || openQuestion(view) || !isFighting(view) || view.world().rpg.abilities.empty())
        return std::nullopt;
    return command::UseAbility{view.world().rpg.abilities.front()};
}

bool WalkthroughWriter::comesTo(const Game& game, const std::string& line, const GameState& after) {
    parser_.dropQuestion();
    const parser::Parse parse = parser_.parse(game, line);
    if (!parse.command || !parse.rest.empty() || !game.world().verbs[parse.command->verb].isAction())
        return false;
    Game trial(game.snapshot());
    for (const Command& command : parser::commandsFor(game.world(), *parse.command))
        trial.execute(command);
    return trial.state() == after;
}

std::string WalkthroughWriter::lineFor(const Game& game, const Command& command) {
    const Action action = actionOf(game.view(), command);
    if (action.answer && !action.words.empty())
        // In quotes, it is never taken for a command.
        return parser_.registry().startsCommand(split(action.words, ' ').front()) ? '"' + action.words + '"'
                                                                                  : action.words;
    if (action.answer) {
        const std::vector<int> answers = availableAnswers(game.view());
        return std::to_string(std::ranges::find(answers, *action.answer) - answers.begin() + 1);
    }
    Game played(game.snapshot());
    played.execute(command);
    const std::vector<std::string> lines = candidatesFor(game.view(), action);
    const std::string* line =
        findIf(lines, [&](const std::string& each) { return comesTo(game, each, played.state()); });
    return line ? *line : "";
}

bool WalkthroughWriter::type(Walkthrough& walkthrough, const Command& command) {
    const bool isTyped = !walkthrough.lines.emplace_back(lineFor(walkthrough.game, command)).empty();
    if (preciousAtStake(walkthrough.game.view(), command))
        walkthrough.lines.emplace_back("yes");
    return isTyped && walkthrough.game.execute(command).accepted;
}

void WalkthroughWriter::fightItOut(const TransitionSystem& system, Walkthrough& walkthrough, Blows blows) {
    const StateView view = walkthrough.game.view();
    const RelevanceAnalysis& relevance = system.variables().relevance();
    const auto isPlannedFor = [&](ThingId foe) {
        return relevance.matters(view.baseOf(foe)) &&
               !(relevance.isMereObstacle(view.baseOf(foe)) && view[view.here()].floor);
    };
    const std::size_t written = walkthrough.lines.size();
    for (int tries = 0; tries < MOST_TRIES; ++tries)
        if (const std::optional<Command> blow = winningBlow(view);
            !blow || findIf(foesHere(view), isPlannedFor) || !type(walkthrough, *blow))
            break;
    if (blows == Blows::LeftOut)
        walkthrough.lines.resize(written);
}

bool WalkthroughWriter::play(const TransitionSystem& system, Walkthrough& walkthrough, const Command& command,
                             Blows blows) {
    const std::size_t line = walkthrough.lines.size();
    if (!type(walkthrough, inRealGame(system.variables(), command, walkthrough.game.view())))
        return false;
    walkthrough.lastCommand = walkthrough.lines[line];
    fightItOut(system, walkthrough, blows);
    return true;
}

std::optional<WalkthroughWriter::Walkthrough> WalkthroughWriter::write(TransitionSystem& system, const Plan& plan,
                                                                       Game game, Blows blows) {
    Walkthrough walkthrough{{}, std::move(game)};
    fightItOut(system, walkthrough, blows);
    Situation planned = plan.start;
    for (std::size_t position = 0; position < plan.steps.size(); ++position) {
        const Transition& step = *plan.steps[position];
        for (int tries = 0; step.needsLuck && !goesAsPlanned(system, plan, position, planned, walkthrough.game);
             ++tries)
            if (tries == MOST_TRIES || !type(walkthrough, command::Wait{}))
                return std::nullopt;
        if (!play(system, walkthrough, system[step.attempt].command, blows))
            return std::nullopt;
        planned = step.after(std::move(planned));
    }
    return walkthrough;
}

} // namespace fogwalk::solver
