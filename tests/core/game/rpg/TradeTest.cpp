#include "core/game/rpg/Trade.hpp"

#include "core/game/Copies.hpp"
#include "tests/support/Arena.hpp"
#include "tests/support/Property.hpp"

#include <gtest/gtest.h>

#include <map>

namespace fogwalk {
namespace {

/// How many there are of each prototype, anywhere.
std::map<ThingId, int> census(const StateView& view) {
    std::map<ThingId, int> counts;
    for (const ThingId thing : view.things())
        if (view.placeOf(thing))
            counts[view[thing].prototype] += view.countOf(thing);
    return counts;
}

/// The purse, and what the shop would pay for all that is not its own.
int wealth(const Arena& play) {
    const StateView view = play.view();
    int sum = view.get(field::MONEY);
    for (const Place place : {Place(PLAYER), Place(view.here())})
        for (const ThingId thing : view.contents(place))
            sum += offeredPrice(view, play.trader(), thing) * view.countOf(thing);
    return sum;
}

TEST(TradeTest, anySequence_makesNoProfitAndConservesCounts) {
    checkProperty(100, 200, [](Draws& dice) {
        Arena play;
        const std::map<ThingId, int> before = census(play.view());
        while (dice.hasMore()) {
            const ThingId thing(dice.below(play.view().things().count));
            const int count = dice.pick(std::array{1, 1, 2, 3, 12});
            const int had = wealth(play);
            play.game().execute(
                dice.pick(std::array<Command, 4>{command::Buy{thing, count}, command::Sell{thing, count},
                                                 command::Drop{thing, count}, command::PickUp{thing, {}, count}}));
            require(wealth(play) <= had, "a deal made a profit");
            require(census(play.view()) == before, "things were made or lost");
        }
    });
}

TEST(TradeTest, badQuantity_isRefusedAndCostsNothing) {
    Arena play;
    const GameState before = play.game().state();
    for (const int count : {0, -1, INT_MIN, 13, INT_MAX}) {
        EXPECT_FALSE(play.game().execute(command::Buy{play.within("core:antidote", play.trader()), count}).accepted);
        EXPECT_FALSE(play.game().execute(command::Sell{play.held("pebble"), count}).accepted);
        EXPECT_FALSE(play.game().execute(command::Drop{play.held("pebble"), count}).accepted);
    }
    EXPECT_EQ(play.game().state(), before);
}

TEST(TradeTest, thingThatIsGone_isRefused) {
    Arena play;
    const ThingId potion = play.held("core:potion");
    play.game().execute(command::UseItem{potion});
    EXPECT_FALSE(play.game().execute(command::Sell{potion}).accepted);
    EXPECT_FALSE(play.game().execute(command::Buy{potion}).accepted);
    EXPECT_FALSE(play.game().execute(command::UseItem{potion}).accepted);
}

TEST(TradeTest, sell_toAStack_keepsItsPlaceInTheList) {
    Arena play;
    play.game().execute(command::Sell{play.held("core:potion")});
    const ThingId first = waresOf(play.view(), play.trader()).front();
    EXPECT_EQ(play.view()[first].name.text, "healing potion");
    EXPECT_EQ(countWithEquals(play.view(), first), 13);
}

} // namespace
} // namespace fogwalk
