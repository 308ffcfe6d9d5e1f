#include "core/model/IdText.hpp"

#include "tests/support/Matchers.hpp"
#include "tests/support/Property.hpp"

namespace fogwalk {
namespace {

TEST(IdTextTest, makeId_ofAName_isItsWordsInLowerCase) {
    EXPECT_EQ(makeId("West of  House!"), "west_of_house");
    EXPECT_EQ(makeId("brassLamp"), "brass_lamp");
    EXPECT_EQ(makeId("Café"), "cafe");
    EXPECT_EQ(makeId("2nd floor"), "n2nd_floor");
    EXPECT_EQ(makeId("???"), "unnamed");
}

TEST(IdTextTest, makeId_ofAnyText_isValidAndStaysAsItIs) {
    checkProperty(200, 12, [](Draws& draws) {
        std::string text;
        while (draws.hasMore())
            text += draws.pick(std::array{"a", "Z", "7", " ", "_", "-", "é", "図", ":", "\t"});
        const std::string id = makeId(text);
        require(isValidId(id) && makeId(id) == id, text + " gives " + id);
    });
}

TEST(IdTextTest, distinctId_ofNamesThatAnIdCannotSpell_differs) {
    EXPECT_EQ(distinctId("old_mill", "Old Mill"), "old_mill");
    const std::string one = distinctId("unnamed", "замок");
    EXPECT_NE(one, distinctId("unnamed", "пещера"));
    EXPECT_TRUE(isValidId(one));
    EXPECT_EQ(withoutHash(one), "unnamed");
    EXPECT_EQ(withoutHash("old_face"), "old_face");
}

TEST(IdTextTest, nameFromId_ofAModsEntry_leavesOutThePack) {
    EXPECT_EQ(nameFromId("frost:ice_pick"), "ice pick");
    EXPECT_EQ(nameFromId("ice_pick"), "ice pick");
}

} // namespace
} // namespace fogwalk
