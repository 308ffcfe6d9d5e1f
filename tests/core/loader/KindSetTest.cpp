#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
namespace {

TEST(KindSetTest, applyTo_severalKinds_letsTheLaterAndThenTheEntryWin) {
    Play play(R"(
startRoom: a
kinds:
  heavy: {fixed: true, description: Heavy.}
  shiny: {description: Shiny.}
rooms: {a: {items: [one, two, three]}}
items: {one: {kind: [heavy, shiny]}, two: {kind: [shiny, heavy]}, three: {kind: heavy, fixed: false}})");
    EXPECT_EQ(play("x one"), "Shiny.");
    EXPECT_EQ(play("x two"), "Heavy.");
    play("take one|take three");
    EXPECT_THAT(play.inventory(), ElementsAre("three"));
}

TEST(KindSetTest, variation_ofAKind_isCountedForEachMember) {
    Play play(R"(
startRoom: a
kinds: {book: {description: {first: New., then: Old.}}}
rooms: {a: {items: [atlas, diary]}}
items: {atlas: {kind: book}, diary: {kind: book}})");
    EXPECT_EQ(play("x atlas|x atlas"), "Old.");
    EXPECT_EQ(play("x diary"), "New.");
}

TEST(KindSetTest, declare_badKinds_areErrorsThatSayWhy) {
    const std::string start = "id: t\nstartRoom: a\n";
    EXPECT_THAT(faultsIn(start + "rooms: {a: {}}\nkinds: {b: {kind: c}, c: {kind: b}}"), mentions("extending itself"));
    EXPECT_THAT(faultsIn(start + "rooms: {a: {kind: cel}}\nkinds: {cell: {}}"), mentions("did you mean `cell`"));
    EXPECT_THAT(faultsIn(start + "rooms: {a: {kind: cell}}\nkinds:\n  cell: {edible: true}"),
                mentions("5:", "unknown key `edible`"));
    EXPECT_THAT(faultsIn(start + "rooms: {a: {}}\nkinds: {gem: {}}\nendings: {e: {if: {some: gem}}}"),
                mentions("no thing is of the kind"));
}

} // namespace
} // namespace fogwalk
