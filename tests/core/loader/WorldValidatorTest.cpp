#include "core/loader/WorldValidator.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(WorldValidatorTest, isValidId_againstThePattern_agrees) {
    for (const std::string_view id : {"a", "old_yard2"})
        EXPECT_TRUE(isValidId(id)) << id;
    for (const std::string_view id : {"", "Yard", "2nd", "_a", "old-yard", "café", "a b"})
        EXPECT_FALSE(isValidId(id)) << id;
}

TEST(WorldValidatorTest, makeId_fromAnyText_isValid) {
    EXPECT_EQ(makeId("Old-Yard"), "old_yard");
    EXPECT_EQ(makeId("oldYard"), "old_yard");
    EXPECT_EQ(makeId("Café (1)"), "cafe_1");
    EXPECT_EQ(makeId("2nd floor"), "n2nd_floor");
    EXPECT_EQ(makeId("図"), "unnamed");
}

TEST(WorldValidatorTest, load_withSeveralFaults_reportsEachAtItsPlace) {
    EXPECT_THAT(faultsIn("startRoom: porch\n"
                         "rooms:\n"
                         "  hall: {items: [lamp], exits: {north: attic}}\n"
                         "  Shed: {}\n"),
                mentions("1:12: error: there is no room `porch`", "3:18: error: there is no item `lamp`",
                         "3:40: error: there is no room `attic`", "4:3: error: `Shed` is not a valid id"));
}

TEST(WorldValidatorTest, load_withoutRequiredKeys_namesThem) {
    EXPECT_THAT(faultsIn("title: Nothing"), mentions("`startRoom`", "`rooms`"));
}

TEST(WorldValidatorTest, load_ofAMod_saysHowToUseIt) {
    EXPECT_THAT(faultsIn("requires: [core]\nitems: {pebble: {}}"), mentions("--mod"));
}

TEST(WorldValidatorTest, load_withCapacityOnWhatHoldsNothing_saysWhatIsMissing) {
    EXPECT_THAT(faultsIn("startRoom: a\nrooms: {a: {items: [box]}}\nitems: {box: {initialState: closed, capacity: 2}}"),
                mentions("`capacity`", "`container`"));
}

TEST(WorldValidatorTest, place_twice_namesBothPlaces) {
    EXPECT_THAT(faultsIn("startRoom: a\nrooms:\n  a: {items: [key]}\n  b: {items: [key]}\nitems: {key: {}}"),
                mentions("4:15: error: `key` is listed twice", "test.yaml:3:15"));
}

TEST(WorldValidatorTest, finish_withThingsInsideEachOther_reportsTheLoop) {
    EXPECT_THAT(faultsIn("startRoom: a\nrooms: {a: {}}\nitems: {box: {contains: bag}, bag: {contains: box}}"),
                mentions("`box` ends up inside itself"));
}

TEST(WorldValidatorTest, finish_withEffectThatNeedsATrait_saysHowToGiveIt) {
    EXPECT_THAT(faultsIn("startRoom: a\nrooms: {a: {}}\nitems: {rock: {}}\n"
                         "rules: {r: {when: {event: gameStarted}, do: {open: rock}}}"),
                mentions("the rock is not openable", "initialState: closed"));
}

TEST(WorldValidatorTest, load_withWrongReferenceOfEachKind_namesTheKind) {
    const auto faultOf = [](std::string_view effect) {
        return faultsIn(
            "startRoom: a\nrooms: {a: {}}\nrules: {r: {when: {event: gameStarted}, do: " + std::string(effect) + "}}");
    };
    EXPECT_THAT(faultOf("{give: x}"), mentions("no item, NPC or scenery `x`"));
    EXPECT_THAT(faultOf("{follow: x}"), mentions("no NPC `x`"));
    EXPECT_THAT(faultOf("{startQuest: x}"), mentions("no quest `x`"));
    EXPECT_THAT(faultOf("{end: x}"), mentions("no ending `x`"));
    EXPECT_THAT(faultOf("{perform: {verb: frob}}"), mentions("no verb `frob`"));
    EXPECT_THAT(faultOf("{reveal: {room: a, exit: up}}"), mentions("no exit of that room called `up`"));
    EXPECT_THAT(faultOf("{set: Gate}"), mentions("`Gate` is not a valid id"));
}

} // namespace
} // namespace fogwalk
