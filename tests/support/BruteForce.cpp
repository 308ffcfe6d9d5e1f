#include "tests/support/BruteForce.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Conditions.hpp"
#include "core/game/Perception.hpp"
#include "core/model/Condition.hpp"

namespace fogwalk {

BruteForce::BruteForce(std::shared_ptr<const World> world, std::size_t mostStates)
    : world_(std::move(world)), logic_(*world_), keys_(*world_, logic_), commands_(*world_, logic_) {
    for (std::size_t role = 0; role < std::max<std::size_t>(world_->classes.size(), 1); ++role)
        begin({ClassId(role), true, std::vector<int>(world_->attributes.size())}, 0, world_->rpg.points);
    beginnings_ = situations_.size();
    for (std::size_t from = 0; from < situations_.size(); ++from) {
        if (situations_.size() > mostStates)
            return;
        if (!situations_[from].isOver)
            expand(from);
    }
    markWinnable();
    isComplete_ = true;
}

const BruteForce::Situation* BruteForce::find(const GameState& state) const {
    const auto position = positions_.find(keys_.keyOf(state));
    return position == positions_.end() ? nullptr : &situations_[position->second];
}

const BruteForce::Situation* BruteForce::win() const {
    return findIf(situations_, [](const Situation& situation) { return situation.isOver && situation.canWin; });
}

std::vector<const BruteForce::Situation*> BruteForce::firstDeadEnds() const {
    const auto couldWin = [&](const Step& step) { return situations_[step.from].canWin; };
    std::vector<const Situation*> deadEnds;
    for (std::size_t position = 0; position < situations_.size(); ++position)
        if (const Situation& each = situations_[position];
            !each.isOver && !each.canWin && (position < beginnings_ || std::ranges::any_of(each.steps, couldWin)))
            deadEnds.push_back(&each);
    return deadEnds;
}

std::string BruteForce::wayTo(const Situation& situation) const {
    if (&situation == &situations_[situation.beginning])
        return "start " + std::to_string(situation.beginning);
    const auto& [from, command] = situation.steps.front();
    return wayTo(situations_[from]) + "; " + describeCommand({*world_, situations_[from].state}, command);
}

std::string BruteForce::wayFrom(const Situation& situation) const {
    if (!situation.onward)
        return "the end";
    const Step* step =
        findIf(situation.onward->steps, [&](const Step& each) { return &situations_[each.from] == &situation; });
    return describeCommand({*world_, situation.state}, step->command) + "; " + wayFrom(*situation.onward);
}

void BruteForce::begin(CharacterChoice character, std::size_t next, int left) {
    if (next < character.points.size()) {
        for (int points = 0; points <= (world_->attributes[AttributeId(next)].trainable ? left : 0); ++points) {
            character.points[next] = points;
            begin(character, next + 1, left - points);
        }
        return;
    }
    for (const std::uint32_t seed : seedsFor(0).first) {
        Game game(world_, GameState::beginningOf(*world_, seed));
        game.start(character);
        const std::size_t position = arrive(game);
        situations_[position].beginning = position;
    }
}

void BruteForce::expand(std::size_t from) {
    GameState state = situations_[from].state;
    const std::vector<Command> commands = commands_.in({*world_, state});
    const auto& [seeds, chanceSeeds] = seedsFor(state.get(field::TURN));
    std::vector<bool> costsTurn(commands.size());
    for (std::size_t round = 0; round < seeds.size(); ++round) {
        state.set(field::SEED_LOW, seeds[round]);
        Game game(world_, state);
        for (std::size_t which = 0; which < commands.size(); ++which) {
            // The other dice are thrown only once a command has been accepted.
            if ((round >= chanceSeeds && !costsTurn[which]) || !game.execute(commands[which]).accepted)
                continue;
            costsTurn[which] = true;
            const std::size_t known = situations_.size();
            const std::size_t position = arrive(game);
            Situation& to = situations_[position];
            if (position == known)
                to.beginning = situations_[from].beginning;
            if (to.steps.empty() || to.steps.back().from != from)
                to.steps.push_back({from, commands[which]});
            game.undo();
        }
    }
}

std::size_t BruteForce::arrive(const Game& game) {
    const StateView view = game.view();
    // A room that is left within the turn shows in no key.
    for (const RoomId room : world_->rooms)
        if (view.hasVisited(room))
            reached_.rooms.insert(room);
    const auto [entry, isNew] = positions_.try_emplace(keys_.keyOf(game.state()), situations_.size());
    if (isNew) {
        situations_.push_back({.state = game.state(), .isOver = view.isOver()});
        noteReached(view);
    }
    return entry->second;
}

void BruteForce::noteReached(const StateView& view) {
    for (const ThingId thing : view.things())
        if (view.isWithin(thing, PLAYER) ||
            (view[thing].traits.fixed && isInScope(view, thing) && !isDistant(view, thing) && !barrierTo(view, thing) &&
             !ownerOf(view, thing)))
            reached_.things.insert(view.baseOf(thing));
    for (const QuestId quest : world_->quests)
        if (view.get(field::QUEST_STATUS, quest) == QuestStatus::Done)
            reached_.quests.insert(quest);
    if (view.isOver())
        reached_.endings.insert(view.get(field::ENDING));
}

void BruteForce::markWinnable() {
    std::vector<Situation*> open;
    for (Situation& situation : situations_)
        if (situation.isOver && world_->endings[situation.state.get(field::ENDING)].wins)
            open.emplace_back(&situation)->canWin = true;
    for (std::size_t next = 0; next < open.size(); ++next)
        for (const Step& step : open[next]->steps)
            if (Situation& before = situations_[step.from]; !before.canWin) {
                before.canWin = true;
                before.onward = open[next];
                open.push_back(&before);
            }
}

const std::pair<std::vector<std::uint32_t>, std::size_t>& BruteForce::seedsFor(int turn) {
    // A fair coin shows only one side in that many throws once in half a million times.
    constexpr std::size_t DICE_SEEDS = 20;
    constexpr std::uint32_t MOST_TRIES = 1000;
    const auto [entry, isNew] = seeds_.try_emplace(turn);
    if (!isNew)
        return entry->second;
    auto& [seeds, chanceSeeds] = entry->second;
    const std::vector<condition::Chance> chances = logic_.conditions<condition::Chance>();
    std::set<std::vector<bool>> outcomes;
    GameState state;
    std::uint32_t seed = 1;
    for (; seed < MOST_TRIES && outcomes.size() >> (2 * chances.size()) == 0; ++seed) {
        state.set(field::SEED_LOW, seed);
        std::vector<bool> outcome;
        for (const int when : {turn, turn + 1}) {
            state.set(field::TURN, when);
            for (const condition::Chance& chance : chances)
                outcome.push_back(holds({*world_, state}, {chance}));
        }
        if (outcomes.insert(outcome).second)
            seeds.push_back(seed);
    }
    chanceSeeds = seeds.size();
    while (logic_.throwsDice() && seeds.size() < DICE_SEEDS * chanceSeeds)
        seeds.push_back(seed++);
    return entry->second;
}

} // namespace fogwalk
