#include "tests/support/RandomPlay.hpp"

#include "core/authoring/Bot.hpp"
#include "core/base/Algorithms.hpp"
#include "core/game/Action.hpp"
#include "core/game/Perception.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/game/rpg/Trade.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"

namespace fogwalk {
namespace {

constexpr std::array ODD_WORDS{"all", "it",   "them",  "him", "and",   "then", ",",  ".",         "but",
                               "the", "2",    "other", "one", "again", "oops", "\"", "twice",     "both",
                               "yes", "from", "lmap",  "é",   "undo",  "redo", "-1", "{the item}"};

ThingId anyThing(Draws& dice, const World& world) {
    return ThingId(dice.below(world.things.size()));
}

std::string wordsFor(Draws& dice, const World& world, const Pattern::Part& part) {
    if (part.slot == Pattern::Slot::None)
        return join(dice.pick(part.choices), " ");
    if (part.slot == Pattern::Slot::Direction)
        return std::string(dice.pick(DIRECTIONS.all));
    return dice.oneIn(4) ? dice.pick(ODD_WORDS) : dice.pick(world.things[anyThing(dice, world)].name.words()).text;
}

/// A command that fights or trades, with `thing` if it takes one.
Command rpgCommand(Draws& dice, const StateView& view, ThingId thing) {
    const int count = dice.pick(std::array{1, 1, 1, 2, 3, 0, -1, INT_MAX});
    const ThingId keeper = shopkeeperHere(view);
    const std::vector<ThingId> wares = keeper ? waresOf(view, keeper) : std::vector<ThingId>();
    const std::array<Command, 7> commands{botCommand(view).value_or(command::Descend{}),
                                          command::UseAbility{dice.pick(abilitiesOf(view, PLAYER))},
                                          command::Buy{wares.empty() ? thing : dice.pick(wares), count},
                                          command::Sell{thing, count},
                                          command::Drop{thing, count},
                                          command::PickUp{thing, {}, count},
                                          command::UseItem{thing}};
    return isFighting(view) && dice.oneIn(2) ? commands.front() : dice.pick(commands);
}

/// The action of one of the world's rules, so that random play gets somewhere.
std::optional<Command> commandOfRule(Draws& dice, const World& world) {
    const Rule* rule = world.rules.size() == 0 ? nullptr : &world.rules[RuleId(dice.below(world.rules.size()))];
    const auto* when = rule ? std::get_if<ActionPattern>(&rule->when) : nullptr;
    if (!when || when->verbs.empty())
        return std::nullopt;
    std::vector<ThingId> objects;
    for (const std::vector<ThingId>* things : {&when->items, &when->targets, &when->npcs})
        if (!things->empty())
            objects.push_back(dice.pick(*things));
    objects.resize(2);
    const auto direction = when->directions.empty() ? std::nullopt : std::optional(when->directions.front());
    return commandFor(world, {dice.pick(when->verbs), objects[0], objects[1], direction, "3"});
}

} // namespace

const std::vector<std::shared_ptr<const World>>& everyWorld() {
    static const std::vector<std::shared_ptr<const World>> worlds = [] {
        std::vector<std::filesystem::path> paths{fixturePath("house.yaml"), ""};
        for (const auto& entry : std::filesystem::directory_iterator(fixturePath("worlds")))
            paths.push_back(entry.path());
        std::ranges::sort(paths);
        return mapped(paths, worldAt);
    }();
    return worlds;
}

Game randomGame(Draws& dice) {
    const std::shared_ptr<const World>& world = dice.pick(everyWorld());
    Game game(world, GameState::beginningOf(*world, dice.below(1000)));
    game.start({world->isRpg() ? ClassId(dice.below(world->classes.size())) : ClassId()});
    return game;
}

Command randomCommand(Draws& dice, const StateView& view) {
    const World& world = view.world();
    if (const std::vector<int> answers = availableAnswers(view); !answers.empty() && !dice.oneIn(8))
        return command::Talk{world.dialogues[view.get(field::DIALOGUE)].speaker, dice.pick(answers)};
    if (const std::vector<ExitId>& exits = view.exitsOf(view.here()); !exits.empty() && dice.oneIn(4))
        return command::Move{.exit = dice.pick(exits)};
    if (const std::optional<Command> ruled = dice.oneIn(5) ? commandOfRule(dice, world) : std::nullopt)
        return *ruled;
    const std::vector<ThingId> scope = thingsInScope(view);
    const auto object = [&] { return dice.oneIn(10) ? anyThing(dice, world) : dice.pick(scope); };
    if (world.isRpg() && dice.oneIn(2))
        return rpgCommand(dice, view, object());
    const auto behaviour = static_cast<ActionKind>(dice.below(world.actionVerbs.size()));
    const VerbId verb = world.verbFor(dice.oneIn(4) ? ActionKind::Take : behaviour);
    if (!verb)
        return command::Wait{};
    return commandFor(world, {verb, object(), dice.oneIn(2) ? object() : ThingId()});
}

std::string randomLine(Draws& dice, const World& world) {
    const Verb& verb = world.verbs[VerbId(dice.below(world.verbs.size()))];
    if (dice.oneIn(4) || verb.patterns.empty())
        return dice.oneIn(2) ? dice.pick(ODD_WORDS) : std::string(dice.pick(DIRECTIONS.all));
    std::vector<std::string> words =
        mapped(dice.pick(verb.patterns).parts, [&](const Pattern::Part& part) { return wordsFor(dice, world, part); });
    if (dice.oneIn(5))
        words[dice.below(words.size())] = dice.pick(ODD_WORDS);
    return join(words, " ") + (dice.oneIn(6) ? " and " + randomLine(dice, world) : "");
}

void requireSound(const StateView& view) {
    std::vector<int> listings(view.things().count);
    const auto count = [&](Place place) {
        for (const ThingId thing : view.contents(place)) {
            require(view.placeOf(thing) == place, view[thing].id + " is listed where it is not");
            ++listings[thing.index()];
        }
    };
    for (const RoomId room : view.rooms())
        count(room);
    for (const ThingId thing : view.things())
        count(thing);
    for (const ThingId thing : view.things()) {
        require(listings[thing.index()] == (view.placeOf(thing) ? 1 : 0), view[thing].id + " is lost or doubled");
        ThingId holder = thing;
        for (std::size_t depth = 0; holder && depth <= listings.size(); ++depth)
            holder = view.placeOf(holder).holder();
        require(!holder, view[thing].id + " is in a loop");
        require(!view.is(thing, Aspect::Worn) || view.holds(thing), view[thing].id + " is worn but not held");
        require(!view.is(thing, Aspect::Locked) || view.isShut(thing), view[thing].id + " is open and locked");
    }
    require(view.here() && view.hasVisited(view.here()), "the player is in no visited room");
}

} // namespace fogwalk
