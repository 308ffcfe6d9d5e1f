#include "core/authoring/Simulation.hpp"

#include "core/authoring/Bot.hpp"
#include "core/base/ParallelFor.hpp"
#include "core/game/Game.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/model/Effect.hpp"

#include <mutex>

namespace fogwalk {
namespace {

constexpr int MOST_TURNS_PER_FLOOR = 2000;
constexpr int MOST_REFUSALS = 12;

/// Plays `command`, counts it in `tally` if it is a move in a fight, and says whether it was accepted.
bool playCounted(Game& game, const Command& command, Balance& tally) {
    const StateView view = game.view();
    if (!isFighting(view))
        return game.execute(command).accepted;
    const Action action = actionOf(view, command);
    const Verb& verb = view[action.verb];
    if (std::holds_alternative<command::UseItem>(command))
        ++tally.moves[view[action.item].name.text];
    else
        ++tally.moves[verb.ability ? view.world().abilities[verb.ability].name : verb.id];
    const FloorId floor = view[view.here()].floor;
    const bool isOrdinary = floor && view.here() != view.world().floors[floor].stairs;
    const bool accepted = game.execute(command).accepted;
    tally.rounds += isOrdinary ? 1 : 0;
    tally.fights += isOrdinary && (view.isOver() || !isFighting(view)) ? 1 : 0;
    return accepted;
}

/// Plays one run, and adds it to `balance` under the `lock`.
void playRun(const std::shared_ptr<const World>& world, std::uint64_t seed, Tactics tactics, Balance& balance,
             std::mutex& lock) {
    const Dungeon& dungeon = world->dungeons[balance.dungeon];
    const RoomId goal = dungeon.bottom ? dungeon.bottom : world->floors[dungeon.floors.back()].stairs;
    Game game(world, GameState::beginningOf(*world, seed));
    game.start({balance.role});
    game.apply(dungeon.outfit);
    game.apply({{effect::Move{{PLAYER}, {world->floors[dungeon.floors.front()].landing}}}});

    const StateView view = game.view();
    const auto hasArrived = [&] { return view.here() == goal && !isFighting(view); };
    Balance tally;
    int trainedAt = 1;
    int refusals = 0; // A written room may have a gate, which the bot leaves alone once it has found it shut.
    while (!view.isOver() && !hasArrived() && refusals < MOST_REFUSALS &&
           view.get(field::TURN) < MOST_TURNS_PER_FLOOR * std::ssize(dungeon.floors)) {
        if (world->rpg.training && trainedAt < levelOf(view, PLAYER) && !isFighting(view) && !openQuestion(view)) {
            ++trainedAt;
            game.execute(command::Interact{world->rpg.training});
        }
        const std::optional<Command> command = botCommand(view, tactics);
        if (!command)
            break;
        refusals = playCounted(game, *command, tally) ? 0 : refusals + 1;
    }

    const std::lock_guard guard(lock);
    balance.fights += tally.fights;
    balance.rounds += tally.rounds;
    for (const auto& [name, count] : tally.moves)
        balance.moves[name] += count;
    const FloorId floor = view[view.here()].floor;
    if (view.isOver() && !world->endings[view.get(field::ENDING)].wins)
        ++balance.deaths[std::min(floor ? static_cast<std::size_t>(world->floors[floor].depth) - 1 : SIZE_MAX,
                                  dungeon.floors.size())];
    else
        ++(view.isOver() || hasArrived() ? balance.wins : balance.stuck);
    balance.turns += view.get(field::TURN);
    balance.levels += levelOf(view, PLAYER);
}

} // namespace

std::vector<Balance> simulate(const std::shared_ptr<const World>& world, int runs, std::uint64_t seed,
                              const std::function<void(double)>& progress, Tactics tactics) {
    std::vector<Balance> balances;
    for (const DungeonId dungeon : world->dungeons)
        for (const ClassId role : world->classes)
            balances.push_back({.dungeon = dungeon,
                                .role = role,
                                .runs = runs,
                                .deaths = std::vector<int>(world->dungeons[dungeon].floors.size() + 1)});

    const std::size_t total = balances.size() * static_cast<std::size_t>(runs);
    std::size_t done = 0;
    std::mutex lock;
    parallelFor(total, [&](std::size_t run) {
        playRun(world, seed + run / balances.size(), tactics, balances[run % balances.size()], lock);
        const std::lock_guard guard(lock);
        if (progress)
            progress(static_cast<double>(++done) / static_cast<double>(total));
    });
    return balances;
}

} // namespace fogwalk
