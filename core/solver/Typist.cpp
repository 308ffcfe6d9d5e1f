#include "core/solver/Typist.hpp"

#include "core/game/Action.hpp"
#include "core/game/actions/Behaviours.hpp"
#include "core/parser/CommandParser.hpp"
#include "core/parser/Trials.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

/// How often the player waits for the dice, or attacks in one fight, before a plan is given up.
constexpr int MOST_TRIES = 1000;

/// Ways to name `thing`, the shortest first.
std::vector<std::string> namesOf(const Scene& scene, ThingId thing) {
    if (!thing)
        return {""};
    const std::string name = thing == PLAYER ? "me" : join(foldedWords(scene[thing].name.text), " ");
    std::vector<std::string> names{name};
    for (const Name::Word& word : scene[thing].name.words())
        addOnce(names, word.text);
    for (const std::string_view position : {"first ", "second ", "third "})
        names.push_back(std::string(position) + name);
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
        if (words.emplace_back(std::exchange(fillings[slot >= Slot::Words ? Slot::Words : slot], "")).empty())
            return "";
    }
    if (const std::string tool = std::exchange(fillings[Slot::Target], ""); !tool.empty())
        words.push_back("with " + tool);
    return findIf(fillings, [](const auto& filling) { return !filling.second.empty(); }) ? "" : join(words, " ");
}

/// Whether `line` has the same result as `command`, which has made `after` of `game`.
bool comesTo(const Game& game, const std::string& line, const GameState& after) {
    const Parse parse = CommandParser(game.world()).parse(game, line);
    if (!parse.command || !parse.rest.empty() || !isCommand(game.world().verbs[parse.command->verb].behaviour))
        return false;
    Game trial(game.snapshot());
    for (const Command& command : commandsFor(game.world(), *parse.command))
        trial.execute(command);
    return trial.state() == after;
}

std::vector<std::string> candidatesFor(const Scene& scene, const Action& action) {
    using Slot = Pattern::Slot;
    std::vector<std::string> lines;
    if (action.exit) {
        lines.push_back(scene[action.exit].label);
        append(lines, scene[action.exit].phrases);
    }
    const Verb& verb = scene[action.verb];
    const std::string direction(action.direction && !verb.direction ? DIRECTIONS[*action.direction] : "");
    for (const std::string& item : namesOf(scene, action.item))
        for (const std::string& target : namesOf(scene, action.target))
            for (const Pattern& pattern : verb.patterns)
                lines.push_back(filledIn(pattern, {{Slot::Item, item},
                                                   {Slot::Target, target},
                                                   {Slot::Direction, direction},
                                                   {Slot::Words, action.words}}));
    std::erase(lines, "");
    // A pattern's own word for its second object reads better than "with".
    std::ranges::stable_partition(lines,
                                  [](const std::string& line) { return line.find(" with ") == std::string::npos; });
    return lines;
}

/// Plays `command` in `game`, and adds its line. Says whether there was one and it took a turn.
bool type(Game& game, const Command& command, std::vector<std::string>& lines) {
    const Action action = actionOf(game.scene(), command);
    lines.push_back(lineFor(game, command));
    if ((std::holds_alternative<command::Drop>(command) || std::holds_alternative<command::Sell>(command)) &&
        game.scene()[action.item].traits.precious)
        lines.emplace_back("yes");
    return !contains(lines, "") && game.execute(command).accepted;
}

/// Whether playing `step` in `game` now would write what the step does.
bool goesAsPlanned(const Model& model, const Step& step, const Game& game) {
    Game trial(game.snapshot());
    const bool accepted = trial.execute(model.attempts()[step.attempt].command).accepted;
    const Scene scene = trial.scene();
    return accepted && scene.here() == step.to && scene.get(field::ENDING) == step.ending &&
           std::ranges::all_of(step.clauses, [&](const Clause& clause) {
               return !clause.result || model.facts().valueIn(scene, clause.fact) == clause.result;
           });
}

} // namespace

std::string lineFor(const Game& game, const Command& command) {
    const Action action = actionOf(game.scene(), command);
    if (action.answer) {
        const std::vector<int> answers = availableAnswers(game.scene());
        return std::to_string(std::ranges::find(answers, *action.answer) - answers.begin() + 1);
    }
    Game played(game.snapshot());
    played.execute(command);
    const std::vector<std::string> lines = candidatesFor(game.scene(), action);
    const std::string* line =
        findIf(lines, [&](const std::string& each) { return comesTo(game, each, played.state()); });
    return line ? *line : "";
}

std::optional<std::vector<std::string>> linesFor(const Model& model, const Plan& plan, Game game, Blows blows) {
    std::vector<std::string> lines;
    std::vector<std::string> unwritten;
    const auto fightItOut = [&] {
        for (int tries = 0; tries < MOST_TRIES; ++tries)
            if (const std::optional<Command> blow = winningBlow(game.scene());
                !blow || !type(game, *blow, blows == Blows::Typed ? lines : unwritten))
                return;
    };
    fightItOut();
    for (const Step* step : plan) {
        for (int tries = 0; step->needsLuck && !goesAsPlanned(model, *step, game); ++tries)
            if (tries == MOST_TRIES || !type(game, command::Wait{}, lines))
                return std::nullopt;
        if (!type(game, model.attempts()[step->attempt].command, lines))
            return std::nullopt;
        fightItOut();
    }
    return lines;
}

} // namespace fogwalk
