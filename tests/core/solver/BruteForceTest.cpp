#include "core/base/Algorithms.hpp"
#include "core/base/platform/Environment.hpp"
#include "core/game/Action.hpp"
#include "core/game/Copies.hpp"
#include "core/game/Perception.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/parser/CommandParser.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Audit.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/RandomWorld.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace fogwalk::solver {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

/// The world of `yaml`, without the scenery that every room has.
std::shared_ptr<const World> bareWorldFrom(std::string_view yaml) {
    return worldFrom(
        fmt::format("{0}\nscenery: {{floor: {1}, walls: {1}, ceiling: {1}, air: {1}}}", yaml, "{delete: true}"));
}

/// A key that can be left above a one-way descent.
constexpr std::string_view DESCENT_WORLD = R"(
startRoom: ledge
rooms:
  ledge: {items: [key], exits: {down: pit}}
  pit: {}
items: {key: {}}
endings: {won: {if: {in: pit, has: key}, win: true}})";

/// The ways to the first dead ends that `truth` has found.
std::vector<std::string> waysToDeadEnds(const BruteForce& truth) {
    return mapped(truth.firstDeadEnds(), [&](const BruteForce::Situation* each) { return truth.wayTo(*each); });
}

/// A world of one room, which has `rules` and is won when `goal` holds.
std::shared_ptr<const World> cellWorldWith(std::string_view rules, std::string_view goal) {
    return bareWorldFrom(fmt::format(
        "startRoom: cell\nrooms: {{cell: {{}}}}\nrules: {{{}}}\nendings: {{won: {{if: {{{}}}, win: true}}}}", rules,
        goal));
}

TEST(BruteForceTest, firstDeadEnds_keyAboveADescent_isGoingDownWithoutIt) {
    const BruteForce truth(bareWorldFrom(DESCENT_WORLD));
    EXPECT_EQ(truth.wayTo(*truth.win()), "start 0; take key; go down");
    EXPECT_THAT(waysToDeadEnds(truth), ElementsAre("start 0; go down"));
}

TEST(BruteForceTest, firstDeadEnds_oneThrowOfTheDice_isTheUnluckyOne) {
    const BruteForce truth(cellWorldWith(
        "bet: {when: {verb: pray}, once: true, do: {if: {chance: 10}, then: {set: lucky}}}", "flag: lucky"));
    EXPECT_NE(truth.win(), nullptr);
    EXPECT_THAT(waysToDeadEnds(truth), ElementsAre("start 0; pray"));
}

TEST(BruteForceTest, firstDeadEnds_counterThatOnlyRises_isOneStepTooFar) {
    const BruteForce truth(
        cellWorldWith("hum: {when: {verb: sing}, do: {count: verses}}, end: {when: {verb: clap}, if: {counter: "
                      "{id: verses, is: 2}}, do: {set: applauded}}",
                      "flag: applauded"));
    EXPECT_THAT(waysToDeadEnds(truth), ElementsAre("start 0; sing; sing; sing"));
}

TEST(BruteForceTest, win_numberBetweenTwoThatTheWorldNames_isFound) {
    const BruteForce truth(
        cellWorldWith("dial: {when: {verb: type}, do: {setCounter: {id: dial, to: $number}}}",
                      "not: [{counter: {id: dial, atMost: 40}}, {counter: {id: dial, atLeast: 42}}]"));
    EXPECT_THAT(truth.wayTo(*truth.win()), testing::EndsWith(" '41'"));
}

TEST(BruteForceTest, isComplete_counterWithoutBounds_isFalse) {
    const auto world = cellWorldWith(
        "up: {when: {verb: sing}, do: {count: pitch}}, down: {when: {verb: cry}, do: {count: {id: pitch, by: -1}}}",
        "counter: {id: pitch, is: 1}");
    EXPECT_FALSE(BruteForce(world, 5).isComplete());
}

TEST(BruteForceTest, falsehoodsIn_eachKindOfWrongVerdict_namesIt) {
    const auto world = bareWorldFrom(DESCENT_WORLD);
    const BruteForce truth(world);
    const Verdict right{.winnable = true,
                        .complete = true,
                        .routes = {{world->endings.find("won"), {{"take key", "down"}}}},
                        .deadEnds = {{{{"down"}}}}};
    const auto falsehoodsAfter = [&](const std::function<void(Verdict&)>& spoil) {
        Verdict verdict = right;
        spoil(verdict);
        return join(falsehoodsIn(verdict, world, truth), "\n");
    };
    EXPECT_THAT(falsehoodsIn(right, world, truth), IsEmpty());
    EXPECT_THAT(falsehoodsAfter([](Verdict& it) { it.winnable = false; }), StartsWith("called unwinnable"));
    EXPECT_THAT(falsehoodsAfter([](Verdict& it) { it.deadEnds.clear(); }), StartsWith("dead end is missed"));
    EXPECT_THAT(falsehoodsAfter([](Verdict& it) { it.deadEnds[0].script = {{"take key"}}; }),
                StartsWith("dead end can be won"));
    EXPECT_THAT(falsehoodsAfter([](Verdict& it) { it.routes[0].script = {{"down"}}; }), StartsWith("route misses"));
    EXPECT_THAT(falsehoodsAfter([](Verdict& it) { it.unreachable.items = {"key"}; }), StartsWith("unreachable item"));
}

TEST(BruteForceTest, falsehoodsIn_intendedDeadEndListedAsATrap_namesBothFaults) {
    const auto world = bareWorldFrom(fmt::format("{}\nintendedDeadEnds: {{fall: {{if: {{in: pit}}}}}}", DESCENT_WORLD));
    const Verdict verdict{.winnable = true, .complete = true, .deadEnds = {{{{"down"}}}}};
    EXPECT_THAT(falsehoodsIn(verdict, world, BruteForce(world)),
                ElementsAre(StartsWith("dead end is intended"), StartsWith("intended dead end is missed")));
}

/// Types lines that are spelt from the patterns of a world's verbs, and collects what the parser makes of them.
class PatternTypist {
public:
    /// Types into `game`, with the words and numbers of `listed`.
    PatternTypist(const Game& game, const TypedCommands& listed)
        : game_(game), view_(game.view()), listed_(listed), parser_(game.world()) {
        std::map<std::string, int> namesakes;
        for (const ThingId thing : nameableThings(view_)) {
            if (view_[thing].traits.takesOrders)
                addresses_.push_back(view_[thing].name.text + ",");
            const std::string name = thing == PLAYER ? "me" : view_[thing].name.text;
            nouns_.push_back(view_[thing].traits.common ? fmt::format("{} {}", name, ++namesakes[name]) : name);
        }
    }

    /// What all lines come to, each under its plain words.
    std::map<std::string, Command> run() && {
        for (const VerbId verb : game_.world().verbs)
            for (const Pattern& pattern : view_[verb].patterns)
                for (const std::string& address : view_[verb].isAction() ? addresses_ : std::vector<std::string>())
                    spell(pattern.parts, address, false);
        for (const ExitId exit : view_[view_.here()].exits)
            for (const std::string& phrase : view_[exit].phrases)
                for (const std::string& address : addresses_)
                    type(fmt::format("{} {}", address, phrase));
        return std::move(parsed_);
    }

    /// `command` in words, without a count that makes no difference.
    static std::string plainly(const StateView& view, const Command& command) {
        return replaced(describeCommand(view, command) + " 1 ", " 1 ", " ");
    }

private:
    /// What may stand for `part`. Of fixed words, that is the first choice.
    std::vector<std::string> fillingsOf(const Pattern::Part& part) const {
        using enum Pattern::Slot;
        if (part.slot == None)
            return {join(part.choices.front(), " ")};
        if (part.slot == Direction)
            return {DIRECTIONS.all.begin(), DIRECTIONS.all.end()};
        if (part.slot == Words || part.slot == Raw || part.slot == Number)
            return part.slot == Number ? listed_.numbers() : listed_.phrases();
        std::vector<std::string> nouns = nouns_;
        for (const ThingId thing : thingsInScope(view_))
            for (int count = 1;
                 part.slot == Items && view_[thing].traits.stackable && count <= countWithEquals(view_, thing) + 1;
                 ++count)
                nouns.push_back(fmt::format("{} {}", count, view_[thing].name.text));
        if (part.slot == Items)
            nouns.emplace_back("all");
        return nouns;
    }

    /// Types each line that is `start` and then `parts`, also with a tool if it has one object and no other.
    void spell(std::span<const Pattern::Part> parts, const std::string& start, bool takesTool) {
        using enum Pattern::Slot;
        if (parts.empty()) {
            type(start);
            for (const std::string& tool : takesTool ? nouns_ : std::vector<std::string>())
                type(fmt::format("{} with {}", start, tool));
            return;
        }
        const Pattern::Slot slot = parts.front().slot;
        for (const std::string& filling : fillingsOf(parts.front()))
            spell(parts.subspan(1), fmt::format("{} {}", start, filling),
                  slot != Target && (takesTool || slot == Item || slot == Items));
    }

    /// Notes what `line` comes to.
    void type(const std::string& line) {
        parser_.dropQuestion();
        const parser::Parse parse = parser_.parse(game_, line);
        if (!parse.command || !view_[parse.command->verb].isAction())
            return;
        // Any other free words are as good as those that mean nothing.
        if (const std::string& words = parse.command->words; words.empty() || contains(listed_.phrases(), words))
            for (const Command& command : parser::commandsFor(game_.world(), *parse.command))
                if (const Action action = actionOf(view_, command);
                    action.count.value_or(1) == 1 || definitionOf(view_[action.verb]).takesCount)
                    parsed_.emplace(plainly(view_, command), command);
    }

    const Game& game_;                       ///< What is typed into.
    StateView view_;                         ///< A look at it.
    const TypedCommands& listed_;            ///< Has the words and numbers.
    parser::CommandParser parser_;           ///< Reads the lines.
    std::vector<std::string> nouns_;         ///< The names of the things in scope.
    std::vector<std::string> addresses_{""}; ///< What a line may start with: nothing, or the name of one who obeys.
    std::map<std::string, Command> parsed_;  ///< The commands so far.
};

/// The commands that the parser gives in `game` but are not listed, and the listed ones that lead where no line does.
///
/// It does no harm that some are listed whose words another pattern takes first, as with "pull lever down".
std::vector<std::string> departuresFromTheParser(Game game) {
    const WorldLogic logic(game.world());
    const TypedCommands typed(game.world(), logic);
    const StateKeys keys(game.world(), logic);
    const Snapshot before = game.snapshot();
    const auto keyAfter = [&](const Command& command) {
        const bool accepted = game.execute(command).accepted;
        StateKeys::Key key = keys.keyOf(game.state());
        if (accepted)
            game.undo();
        return key;
    };
    std::map<std::string, Command> listed;
    for (const Command& command : typed.in(before.view()))
        if (!actionOf(before.view(), command).answer) // The dialogue screen reads those.
            listed.emplace(PatternTypist::plainly(before.view(), command), command);
    std::vector<std::string> departures;
    std::set<StateKeys::Key> results{keys.keyOf(before.state)};
    for (const auto& [words, command] : PatternTypist(game, typed).run()) {
        results.insert(keyAfter(command));
        if (listed.erase(words) == 0)
            departures.push_back("not listed: " + words);
    }
    for (const auto& [words, command] : listed)
        if (!results.contains(keyAfter(command)))
            departures.push_back("cannot be typed: " + words);
    return departures;
}

TEST(BruteForceTest, typedCommands_inRandomWorlds_areWhatTheParserGives) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const auto world = worldFrom(randomWorld(seed));
        const BruteForce truth(world, 20);
        EXPECT_THAT(departuresFromTheParser(Game(world, truth.situations().back().state)), IsEmpty()) << seed;
    }
}

TEST(BruteForceTest, typedCommands_withEveryBaseVerb_areWhatTheParserGives) {
    const auto world = bareWorldFrom(R"(
startRoom: shop
player: {items: [{id: coin, count: 2}]}
rooms:
  shop: {items: [box], npcs: [clerk], exits: {hatch: {to: shop, name: wriggle away}}}
items: {coin: {stackable: true, value: 1}, box: {container: true, openable: true}}
npcs: {clerk: {shop: true, topics: {rent: Due.}}}
verbs: {plugh: {patterns: [plugh, plugh <direction> <number>]}})");
    Game game(world, GameState::beginningOf(*world, 1));
    game.start();
    EXPECT_GT(TypedCommands(*world, WorldLogic(*world)).in(game.view()).size(), 1500U);
    EXPECT_THAT(departuresFromTheParser(game), IsEmpty());
}

/// The seeds of the random worlds: a quick share, unless FOGWALK_RANDOM_WORLDS gives their number.
std::size_t randomWorldCount() {
    constexpr int QUICK_SHARE = 30;
    return static_cast<std::size_t>(parseInteger(environmentVariable("FOGWALK_RANDOM_WORLDS")).value_or(QUICK_SHARE));
}

TEST(BruteForceTest, prove_randomWorlds_saysNothingFalseAndDecidesNearlyAll) {
    const std::size_t count = randomWorldCount();
    std::map<WorldKind, std::size_t> kinds;
    std::vector<std::string> undecided;
    for (std::size_t seed = 0; seed < count; ++seed) {
        const std::string yaml = randomWorld(seed);
        const Audit result = audit(worldFrom(yaml));
        EXPECT_THAT(result.falsehoods, IsEmpty()) << "seed " << seed << ":\n" << yaml;
        ++kinds[result.kind];
        if (!result.undecided.empty())
            undecided.push_back(fmt::format("seed {}: {}", seed, result.undecided));
    }
    EXPECT_LE(undecided.size(), (count + 49) / 50) << join(undecided, "\n");
    EXPECT_LE(kinds[WorldKind::TooLarge], count / 100);
    for (const WorldKind kind : {WorldKind::Unwinnable, WorldKind::Clean, WorldKind::DeadEnded})
        EXPECT_GE(kinds[kind], count / 6) << WORLD_KINDS[kind];
    fmt::print("{} worlds: {} unwinnable, {} clean, {} with dead ends, {} too large; {} undecided\n", count,
               kinds[WorldKind::Unwinnable], kinds[WorldKind::Clean], kinds[WorldKind::DeadEnded],
               kinds[WorldKind::TooLarge], undecided.size());
}

} // namespace
} // namespace fogwalk::solver
