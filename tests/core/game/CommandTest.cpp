#include "core/game/Game.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/model/Effect.hpp"
#include "tests/support/Arena.hpp"

#include <gtest/gtest.h>

namespace fogwalk {
namespace {

/// Plays each of the twelve commands, and holds it to one turn.
class CommandTest : public testing::Test, protected Arena {
protected:
    void spendTurn(const Command& command) {
        const int before = view().get(field::TURN);
        ASSERT_TRUE(game().execute(command).accepted);
        EXPECT_EQ(view().get(field::TURN), before + 1);
    }
};

TEST_F(CommandTest, move_leavesTheRoom) {
    spendTurn(command::Move{Direction::North});
    EXPECT_EQ(view()[view().here()].id, "pit");
}

TEST_F(CommandTest, useAbility_fights) {
    begin({.story = true});
    spendTurn(command::Move{Direction::North});
    spendTurn(command::UseAbility{arena()->abilities.find("core:attack")});
    EXPECT_FALSE(isFighting(view()));
}

TEST_F(CommandTest, useItem_usesOneUp) {
    spendTurn(command::UseItem{held("core:potion")});
    EXPECT_FALSE(held("core:potion"));
}

TEST_F(CommandTest, pickUpEquipUnequipAndDrop_moveAThing) {
    const ThingId jerkin = within("core:jerkin", view().here());
    spendTurn(command::PickUp{jerkin});
    EXPECT_TRUE(view().holds(jerkin));
    spendTurn(command::Equip{jerkin});
    EXPECT_EQ(attribute("core:armour"), 1);
    spendTurn(command::Unequip{jerkin});
    EXPECT_EQ(attribute("core:armour"), 0);
    spendTurn(command::Drop{jerkin});
    EXPECT_FALSE(view().holds(jerkin));
}

TEST_F(CommandTest, descend_entersAFloor) {
    spendTurn(command::Descend{});
    EXPECT_EQ(view()[view().here()].floor, FloorId(0));
}

TEST_F(CommandTest, talk_opensADialogue) {
    spendTurn(command::Talk{trader()});
    EXPECT_TRUE(view().get(field::DIALOGUE));
}

TEST_F(CommandTest, sellAndBuyTen_areOneTurnEach) {
    spendTurn(command::Sell{held("crown")});
    game().apply({{effect::Pay{10}}});
    spendTurn(command::Buy{within("core:potion", trader()), 10});
    EXPECT_EQ(view().countOf(held("core:potion")), 11);
    EXPECT_EQ(view().get(field::MONEY), 0);
}

TEST_F(CommandTest, wait_passesATurn) {
    spendTurn(command::Wait{});
}

} // namespace
} // namespace fogwalk
