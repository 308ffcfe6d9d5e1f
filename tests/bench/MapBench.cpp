#include "core/map/MapLayout.hpp"
#include "core/model/World.hpp"
#include "core/save/SaveService.hpp"
#include "core/text/Strings.hpp"
#include "gui/MainWindow.hpp"
#include "tests/bench/Harness.hpp"

#include <QApplication>
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <random>

namespace fogwalk::bench {
namespace {

/// A tree of two-way corridors in random directions, and half as many links again, half of them one-way.
///
/// Each link joins a room to one of the `reach` rooms before it.
std::string tangledWorld(std::size_t rooms, std::size_t reach) {
    std::minstd_rand dice(1);
    std::vector<std::array<std::size_t, 12>> exits(rooms); // The room beyond, from 1.
    const auto join = [&](std::size_t room, bool bothWays) {
        const std::size_t other = room - 1 - dice() % std::min(room, reach);
        const std::size_t way = dice() % (dice() % 3 == 0 ? 12 : 4);
        if (exits[room][way] != 0 || (bothWays && exits[other][way ^ 1] != 0))
            return false;
        exits[room][way] = other + 1;
        exits[other][way ^ 1] = bothWays ? room + 1 : exits[other][way ^ 1];
        return true;
    };
    for (std::size_t room = 1; room < rooms; ++room)
        while (!join(room, true)) {
        }
    for (std::size_t link = 0; link < rooms / 2; ++link)
        join(1 + dice() % (rooms - 1), link % 2 == 0);

    std::string yaml = "id: tangle\nstartRoom: r1\nrooms:\n";
    for (std::size_t room = 0; room < rooms; ++room) {
        yaml += fmt::format("  r{}:\n    exits:\n", room + 1);
        for (std::size_t way = 0; way < DIRECTIONS.all.size(); ++way)
            if (exits[room][way] != 0)
                yaml += fmt::format("      {}: r{}\n", DIRECTIONS.all[way], exits[room][way]);
    }
    return yaml;
}

/// The whole layout of a tangled world, corridors included.
void layout(benchmark::State& state) {
    const auto world =
        loaded(tangledWorld(static_cast<std::size_t>(state.range(0)), static_cast<std::size_t>(state.range(1))));
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(map::MapLayout(*world));
}
BENCHMARK(layout)
    ->ArgNames({"rooms", "reach"})
    ->ArgsProduct({{1000, 10'000, 100'000}, {12, 100'000}})
    ->Unit(benchmark::kMillisecond);

/// Makes an autosave in `folders` in which all of `world` has been explored, with the player in its middle.
/// If it `leavesOne`, the room to their east is still unexplored.
void saveExplored(const std::shared_ptr<const World>& world, std::size_t side, bool leavesOne,
                  const UserFolders& folders) {
    GameState state = GameState::beginningOf(*world, 1);
    int visits = 0;
    for (const RoomId room : world->rooms) {
        if (leavesOne && room.index() == side * (side + 1) / 2 + 1)
            continue;
        state.set(field::VISIT, room, ++visits);
        state.set(field::SEEN_IN, state.keysWith(field::PLACE, room).back(), room);
    }
    state.set(field::VISITS, visits);
    state.set(field::SEEN_IN, PLAYER, RoomId());
    state.set(field::PLACE, PLAYER, RoomId(side * (side + 1) / 2));
    SaveService(folders.data / "saves" / world->id).save(SaveService::AUTOSAVE, {{world, state}});
}

/// A move in the window, from the typed line to the repainted map, with that many rooms explored.
///
/// With `new`, the moves are a step into an unexplored room and its undoing, so that the ground is drawn afresh.
void turnInTheWindow(benchmark::State& state) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    int none = 0;
    const QApplication application(none, nullptr);
    const int side = state.range(0) == 100 ? 10 : 100;
    const bool isNew = state.range(1) != 0;
    const auto world = loaded(gridWorld(side));
    const UserFolders folders = emptyUserFolders();
    saveExplored(world, static_cast<std::size_t>(side), isNew, folders);

    MainWindow window(world, {.start = SessionOptions::Start::Continue, .folders = folders, .autosaves = false});
    window.resize(1240, 800);
    window.show();
    window.submit(input::Line{"set reduced motion on"});
    QApplication::processEvents();
    int turns = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const char* back = isNew ? "undo" : "west";
        window.submit(input::Line{turns++ % 2 == 0 ? "east" : back});
        window.mapDock().panel().viewport()->repaint();
    }
    if (window.session().summary().turn != (isNew ? 0 : turns) ||
        std::ssize(window.mapDock().panel().map()->visited()) != state.range(0) - state.range(1))
        state.SkipWithError("the game is not the one that was meant");
}
BENCHMARK(turnInTheWindow)
    ->ArgNames({"rooms", "new"})
    ->ArgsProduct({{100, 10'000}, {0, 1}})
    ->Iterations(500)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace fogwalk::bench
