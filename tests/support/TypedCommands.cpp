#include "tests/support/TypedCommands.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Action.hpp"
#include "core/game/Copies.hpp"
#include "core/game/Perception.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/model/Condition.hpp"
#include "core/model/Effect.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

/// The phrases that rules and topics listen for, and the world's own verbs that work when they are said.
std::vector<std::string> phrasesHeardIn(const World& world) {
    std::vector<std::string> phrases;
    for (const RuleId rule : world.rules)
        if (const auto* when = std::get_if<ActionPattern>(&world.rules[rule].when)) {
            append(phrases, when->words);
            for (const ActionPattern& exception : when->exceptions)
                append(phrases, exception.words);
        }
    for (const PropertyId property : world.properties)
        append(phrases, world.properties[property].tested);
    std::erase(phrases, "");
    for (const ThingId thing : world.things)
        for (const Topic& topic : world.things[thing].npc ? world.things[thing].npc->topics : std::vector<Topic>())
            append(phrases, topic.keywords);
    for (const VerbId id : world.verbs)
        for (const Pattern& pattern : world.verbs[id].patterns)
            if (!world.verbs[id].standard && pattern.parts.size() == 1)
                append(phrases, mapped(pattern.parts.front().choices, [](auto words) { return join(words, " "); }));
    sortUnique(phrases);
    return phrases;
}

/// The numbers that a typed one may be compared with after an effect has stored it.
std::vector<int> storedNumberBounds(const WorldLogic& logic) {
    std::vector<int> bounds;
    for (const effect::Count& count : logic.effects<effect::Count>())
        if (!count.amount) {
            bounds.push_back(0);
            append(bounds, logic.boundsOf(condition::Compare::Source::Counter, count.counter));
            for (const condition::Measure& measure : logic.conditions<condition::Measure>())
                for (const int bound : {measure.range.least, measure.range.most})
                    if (bound != Range().least && bound != Range().most)
                        bounds.push_back(bound);
        }
    return bounds;
}

/// What the parser may put for the object with that `role`, which the pattern has a slot for or else leaves out.
std::vector<ThingId> objectsFor(const StateView& view, const Verb& verb, ThingRef::Role role, bool hasSlot,
                                std::vector<ThingId> scope, ThingId item) {
    if (hasSlot)
        return scope;
    std::erase_if(scope, [&](ThingId thing) {
        return verb.person != role || !view[thing].npc || thing == item ||
               (verb.action() == ActionKind::Stay && !view.is(thing, Aspect::Following));
    });
    return scope.empty() ? std::vector<ThingId>(1) : scope;
}

/// Whether "take all from" `thing` is read as emptying it, as it is shut and shows nothing to take.
bool isEmptiedByTakingAll(const StateView& view, ThingId thing, const std::vector<ThingId>& scope) {
    return view.isShut(thing) && std::ranges::none_of(scope, [&](ThingId inside) {
               return view.placeOf(inside) == thing && !view[inside].traits.fixed;
           });
}

std::vector<MannerId> mannersTestedIn(const World& world) {
    std::vector<MannerId> manners;
    for (const RuleId rule : world.rules)
        if (const auto* when = std::get_if<ActionPattern>(&world.rules[rule].when)) {
            append(manners, when->manners);
            for (const ActionPattern& exception : when->exceptions)
                append(manners, exception.manners);
        }
    sortUnique(manners);
    return manners;
}

} // namespace

TypedCommands::TypedCommands(const World& world, const WorldLogic& logic) : world_(world) {
    for (const VerbId verb : world.verbs)
        for (const Pattern& pattern : world.verbs[verb].patterns)
            if (world.verbs[verb].isAction())
                addShapes(verb, pattern);

    manners_ = mannersTestedIn(world);

    const std::vector<std::string> heard = phrasesHeardIn(world);
    std::vector<int> named = storedNumberBounds(logic);
    const bool storesNumbers = !named.empty();
    for (const std::string& phrase : heard)
        if (const std::optional<int> number = parseInteger(phrase))
            named.push_back(*number);
    numbers_ = {"97"};
    for (const int number : named)
        for (const int offset : {-1, 0, 1})
            addOnce(numbers_, std::to_string(number + offset));

    phrases_ = numbers_;
    phrases_.emplace_back("zzyzx");
    for (auto phrase = heard.begin(); phrase != heard.end(); ++phrase) {
        addOnce(phrases_, *phrase);
        for (auto other = heard.begin(); other != phrase; ++other)
            addOnce(phrases_, *other + " " + *phrase);
        for (const std::string& number : storesNumbers ? numbers_ : std::vector<std::string>())
            addOnce(phrases_, *phrase + " " + number);
    }
}

void TypedCommands::addShapes(VerbId verb, const Pattern& pattern) {
    using enum Pattern::Slot;
    Shape shape{verb};
    for (const Pattern::Part& part : pattern.parts) {
        shape.item |= part.slot == Item || part.slot == Items;
        shape.target |= part.slot == Target;
        shape.direction |= part.slot == Direction;
        if (part.slot == Words || part.slot == Number || part.slot == Raw)
            shape.words = part.slot == Number ? Number : Words;
    }
    addOnce(shapes_, shape);
    shape.target |= shape.item;
    addOnce(shapes_, shape);
    takesFrom_ |= shape.item && world_.verbs[verb].action() == ActionKind::Take;
}

std::vector<Command> TypedCommands::in(const StateView& view) const {
    const std::vector<ThingId> scope = nameableThings(view);
    std::vector<Command> commands;

    for (const Shape& shape : shapes_)
        fill(view, shape, scope, commands);
    for (const ExitId exit : view.exitsOf(view.here()))
        if (!view[exit].phrases.empty())
            commands.emplace_back(command::Move{.exit = exit});
    const std::size_t unmannered = commands.size();
    for (const MannerId manner : manners_) {
        for (std::size_t i = 0; i < unmannered; ++i) {
            const Action action = actionOf(view, commands[i]);
            commands.push_back(action.exit ? Command(command::Move{.exit = action.exit, .manner = manner})
                                           : command::Interact{action.verb, action.item, action.target,
                                                               action.direction, action.words, action.count, manner});
        }
    }
    addOrders(view, scope, commands);
    for (const ThingId thing : scope)
        if (takesFrom_ && isEmptiedByTakingAll(view, thing, scope))
            commands.emplace_back(command::Interact{world_.verbFor(ActionKind::Empty), thing, PLAYER});
    if (const Dialogue* question = openQuestion(view); question && question->takesLine) {
        append(commands, mapped(phrases_, [](const std::string& line) {
                   return Command(command::Talk{PLAYER, 0, line});
               }));
    } else if (const DialogueId step = view.get(field::DIALOGUE)) {
        for (const int answer : availableAnswers(view))
            commands.emplace_back(command::Talk{world_.dialogues[step].speaker, answer});
        commands.emplace_back(command::Talk{world_.dialogues[step].speaker, command::Talk::GOODBYE});
    }
    return commands;
}

void TypedCommands::addOrders(const StateView& view, const std::vector<ThingId>& scope,
                              std::vector<Command>& commands) const {
    const std::size_t own = world_.verbs[world_.verbFor(ActionKind::Tell)].patterns.empty() ? 0 : commands.size();
    for (const ThingId actor : scope) {
        for (std::size_t i = 0; view[actor].traits.takesOrders && i < own; ++i) {
            const Action action = actionOf(view, commands[i]);
            const std::optional<Direction> direction = action.exit ? std::nullopt : action.direction;
            commands.emplace_back(command::Order{
                {action.verb, action.item, action.target, direction, action.words, action.count, action.manner},
                actor,
                action.exit});
        }
    }
}

void TypedCommands::fill(const StateView& view, const Shape& shape, const std::vector<ThingId>& scope,
                         std::vector<Command>& commands) const {
    const Verb& verb = view[shape.verb];
    for (const ThingId item : objectsFor(view, verb, ThingRef::Role::Item, shape.item, scope, {}))
        for (const ThingId target : objectsFor(view, verb, ThingRef::Role::Target, shape.target, scope, item))
            addVariants(view, shape,
                        {verb.direction ? world_.standardVerbFor(verb) : shape.verb, item, target, verb.direction},
                        commands);
}

void TypedCommands::addVariants(const StateView& view, const Shape& shape, command::Interact typed,
                                std::vector<Command>& commands) const {
    static const std::vector<std::string> noWords(1);
    const std::optional<ActionKind> behaviour = view[typed.verb].action();
    const bool trades = behaviour == ActionKind::Buy || behaviour == ActionKind::Sell;
    const bool isCounted =
        typed.item && definitionOf(view[typed.verb]).takesCount && (trades || view[typed.item].traits.stackable);
    const int mostCount = isCounted ? countWithEquals(view, typed.item) + 1 : 0;
    const std::vector<std::string>& slotWords = shape.words == Pattern::Slot::Number ? numbers_ : phrases_;
    for (std::size_t way = 0; way < (shape.direction ? DIRECTIONS.all.size() : 1); ++way) {
        if (shape.direction)
            typed.direction = static_cast<Direction>(way);
        for (const std::string& words : shape.words == Pattern::Slot::None ? noWords : slotWords) {
            typed.words = words;
            for (int count = 0; count <= mostCount; ++count) {
                typed.count = count == 0 ? std::nullopt : std::optional(count);
                commands.push_back(commandFor(world_, typed));
            }
        }
    }
}

std::string describeCommand(const StateView& view, const Command& command) {
    const Action action = actionOf(view, command);
    const auto nameOf = [&](ThingId thing) {
        const bool isCopy = view.baseOf(thing) != thing;
        return (thing == PLAYER ? "me" : view.writtenId(thing)) + (isCopy ? "#" + std::to_string(thing.index()) : "");
    };
    std::vector<std::string> words{view[action.verb].id};
    if (action.actor)
        words.insert(words.begin(), nameOf(action.actor) + ",");
    if (action.count.value_or(1) != 1 || (action.count && view[action.item].traits.stackable))
        words.push_back(std::to_string(*action.count));
    if (action.item)
        words.push_back(nameOf(action.item));
    if (action.target)
        words.push_back("with " + nameOf(action.target));
    if (action.exit)
        words.push_back(view[action.exit].id);
    else if (action.direction)
        words.emplace_back(DIRECTIONS[*action.direction]);
    if (!action.words.empty())
        words.push_back("'" + action.words + "'");
    if (action.manner)
        words.push_back(view.world().vocabulary.nameOf(action.manner));
    if (action.answer)
        words.push_back("answer " + std::to_string(*action.answer));
    return join(words, " ");
}

} // namespace fogwalk
