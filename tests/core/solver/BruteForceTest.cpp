#include "core/authoring/Proof.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/Random.hpp"
#include "core/game/Game.hpp"
#include "core/solver/Advice.hpp"
#include "tests/support/Fixtures.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>

namespace fogwalk {
namespace {

/// What a world has beyond the usual.
struct Twist {
    const char* gate;     ///< What an exit may wait for.
    const char* lying;    ///< What lies somewhere in place of the lamp.
    const char* item;     ///< Further items.
    const char* rule;     ///< Further rules.
    const char* sections; ///< Further sections.
};

constexpr std::array TWISTS{
    Twist{"", "lamp,", "", "", ""},
    Twist{", if: {open: chest}", "chest,", "chest: {initialState: locked, key: key, fixed: true, contains: [lamp]}", "",
          ""},
    Twist{", if: {inside: boat}", "boat,", "boat: {vehicle: true}", "", ""},
    Twist{", if: {has: lamp}", "", "", "", "combinations: {candle: {items: [key, cake], gives: [lamp]}}"},
    Twist{", if: {timer: drip}", "", "",
          "wind: {when: {verb: push, item: lever}, do: {startTimer: {id: drip, turns: 2}}}", ""},
    Twist{", if: {here: guide}", "", "", "",
          "npcs: {guide: {follows: {flag: fed}, topics: {lever: {text: So., do: {set: raised}}}}}"}};

/// Four rooms with one-way exits, a locked door, a dark room, things that get used up, and a lever between two gates.
std::string randomPuzzle(std::uint64_t seed) {
    Random dice(seed, 0);
    const Twist& twist = TWISTS.at(seed % TWISTS.size());
    const std::array gates{twist.gate,
                           twist.gate,
                           "",
                           "",
                           "",
                           ", if: {flag: raised}",
                           ", if: {not: {flag: raised}}",
                           ", if: {flag: fed}",
                           ", if: {has: cake}",
                           ", door: gate"};
    constexpr std::array GOALS{"in: r3", "in: r3, flag: fed", "in: r2, has: key", "flag: fed, has: lamp",
                               "quest: {id: errand, is: done}"};
    std::array<std::string, 4> items;
    for (const char* item : {"key,", "cake,", "lever,", twist.lying, "dog,"})
        items.at(dice.below(items.size())) += item;
    std::string yaml = "startRoom: r0\nrooms:\n";
    for (std::size_t room = 0; room < items.size(); ++room) {
        yaml += fmt::format("  r{}: {{dark: {}, items: [{}], npcs: [{}], exits: {{", room, dice.chance(15),
                            items.at(room), room == 1 && &twist == &TWISTS.back() ? "guide" : "");
        for (const char* way : {"north", "east"})
            yaml += fmt::format("{}: {{to: r{}{}}}, ", way, (room + 1 + dice.below(3)) % items.size(),
                                gates.at(dice.below(gates.size())));
        yaml += "}}\n";
    }
    const bool isEdible = dice.chance(30);
    const char* food = dice.chance(70) ? "cake" : "key";
    const bool once = dice.chance(25);
    return yaml + fmt::format(R"(items:
  key: {{}}
  cake: {{edible: {}}}
  lamp: {{light: true, initialState: "off"}}
  lever: {{fixed: true}}
  dog: {{fixed: true}}
  gate: {{initialState: locked, key: key, fixed: true}}
  {}
rules:
  {}
  feed: {{when: {{verb: give, item: {}, target: dog}}, do: {{remove: $item, set: fed}}}}
  pull: {{when: {{verb: pull, item: lever}}, once: {}, do: {{if: {{flag: raised}}, then: {{clear: raised}}, else: {{set: raised}}}}}}
quests: {{errand: {{stages: {{fetch: {{until: {{has: cake}}}}, carry: {{until: {{in: r1, flag: raised}}}}}}}}}}
endings: {{won: {{if: {{{}}}, win: true}}}}
{}
)",
                              isEdible, twist.item, twist.rule, food, once, GOALS.at(dice.below(GOALS.size())),
                              twist.sections);
}

/// Every command of such a world but putting things down, on every thing.
std::vector<Command> everyCommand(const World& world) {
    std::vector<Command> commands{command::Move{Direction::North}, command::Move{Direction::East}, command::Wait{}};
    const auto add = [&](const char* verb, const char* item, const char* target = "", const char* words = "") {
        if (world.things.find(item))
            commands.emplace_back(command::Interact{world.verbs.find(verb), world.things.find(item),
                                                    world.things.find(target), std::nullopt, words});
    };
    for (const char* item : {"key", "cake", "lamp", "lever", "gate", "chest", "boat"}) {
        for (const char* verb :
             {"take", "eat", "pull", "push", "open", "close", "lock", "unlock", "switch_on", "switch_off"})
            add(verb, item);
        add("give", item, "dog");
    }
    add("combine", "key", "cake");
    for (const Behaviour behaviour : {Behaviour::Enter, Behaviour::Leave, Behaviour::Follow, Behaviour::Stay})
        add(world.verbs[world.verbFor(behaviour)].id.c_str(), behaviour < Behaviour::Follow ? "boat" : "npc/guide");
    add("ask", "npc/guide", "", "lever");
    return commands;
}

std::vector<std::int32_t> keyOf(const GameState& state) {
    std::vector<std::int32_t> key{state.cell(Table::Single, field::ENDING.slot),
                                  std::max(state.cell(Table::Timer, 0) - state.get(field::TURN), 0)};
    for (const Table table : {Table::Place, Table::Open, Table::Locked, Table::SwitchedOn, Table::Flag, Table::Done,
                              Table::QuestStatus, Table::QuestStage, Table::Following})
        for (std::size_t index = 0; index < 10; ++index)
            key.push_back(state.cell(table, index));
    return key;
}

/// Whether `world` can be won, and whether it has a dead end, by trying everything in every state.
std::pair<bool, bool> bruteForce(const std::shared_ptr<const World>& world) {
    Game start(world, GameState::beginningOf(*world, 1));
    start.start();
    const std::vector<Command> commands = everyCommand(*world);
    std::vector<GameState> states{start.state()};
    std::map<std::vector<std::int32_t>, std::size_t> known{{keyOf(start.state()), 0}};
    std::map<std::size_t, std::vector<std::size_t>> sources;
    std::vector<std::size_t> winnable;
    for (std::size_t from = 0; from < states.size(); ++from) {
        Game game(world, states[from]);
        if (game.scene().isOver())
            winnable.push_back(from);
        for (const Command& command : commands) {
            if (!game.execute(command).accepted)
                continue;
            const auto [to, isNew] = known.emplace(keyOf(game.state()), states.size());
            if (isNew)
                states.push_back(game.state());
            sources[to->second].push_back(from);
            game.undo();
        }
    }
    for (std::size_t next = 0; next < winnable.size();)
        for (const std::size_t source : sources[winnable[next++]])
            addOnce(winnable, source);
    return {contains(winnable, 0U), winnable.size() < states.size()};
}

class BruteForceTest : public testing::TestWithParam<std::uint64_t> {};

TEST_P(BruteForceTest, solver_onRandomPuzzles_givesTheSameVerdicts) {
    constexpr std::uint64_t WORLDS = 50;
    std::set<std::pair<bool, bool>> kinds;
    for (std::uint64_t seed = GetParam() * WORLDS; seed < (GetParam() + 1) * WORLDS; ++seed) {
        const std::string yaml = randomPuzzle(seed);
        const auto world = worldFrom(yaml);
        const Verdict verdict = prove(world);
        ASSERT_TRUE(verdict.complete && verdict.winnable) << yaml;
        ASSERT_EQ(*kinds.insert(bruteForce(world)).first,
                  std::pair(verdict.winnable == true, !verdict.deadEnds.empty()))
            << yaml;
        Game game(world, GameState::beginningOf(*world, 1));
        game.start();
        Budget unlimited(nullptr);
        ASSERT_EQ(advise(game.snapshot(), {}, unlimited).winnable, verdict.winnable) << yaml;
    }
    EXPECT_EQ(kinds.size(), 3U);
}

INSTANTIATE_TEST_SUITE_P(Hundreds, BruteForceTest, testing::Values(0, 1, 2, 3, 4, 5));

} // namespace
} // namespace fogwalk
