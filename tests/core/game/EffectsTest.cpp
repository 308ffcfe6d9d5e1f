#include "core/game/Effects.hpp"

#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
namespace {

/// A world in which `clap` has `effects`.
std::string clapping(std::string_view effects) {
    return R"(
startRoom: a
player: {wears: scarf}
rooms:
  a: {name: Attic, items: [hat, lamp, box, cart], npcs: dog, exits: {down: b}}
  b: {name: Below, exits: {up: a}}
items:
  hat: {wearable: true}
  scarf: {wearable: true}
  lamp: {light: true, initialState: off}
  box: {container: true, initialState: open}
  cart: {vehicle: true}
npcs: {dog: {}}
quests: {q: {title: Errand, if: false, stages: {one: {text: Go., until: false}}}}
rules: {r: {when: {verb: clap}, do: )" +
           std::string(effects) + "}}";
}

TEST(EffectsTest, eachKind_showsInWhatFollows) {
    constexpr std::array<std::array<std::string_view, 3>, 13> CASES{{
        {"{wear: hat}", "i", "a hat (worn)"},
        {"{takeOff: scarf}", "wear scarf", "You put on the scarf."},
        {"{switchOn: lamp}", "look", "a lamp (lit)"},
        {"[{switchOn: lamp}, {switchOff: lamp}]", "x lamp", "not lit"},
        {"{close: box}", "look", "a box (closed)"},
        {"{lock: box}", "open box", "The box is locked."},
        {"[{lock: box}, {unlock: box}]", "open box", "You open the box."},
        {"{follow: dog}", "down", "The dog is with you."},
        {"{move: {thing: dog, room: b}}", "down", "A dog is here."},
        {"{remove: hat}", "take hat", "no \"hat\""},
        {"{conceal: {room: a, exit: down}}", "exits", "Exits: none"},
        {"{startQuest: q}", "quests", "Now: Go."},
        {"{score: -4}", "score", "is -4"},
    }};
    for (const auto& [effects, command, expected] : CASES) {
        Play play(clapping(effects));
        play("clap");
        EXPECT_THAT(play(command), HasSubstr(expected)) << effects;
    }
}

TEST(EffectsTest, refuse_afterOtherEffects_takesThemBack) {
    Play play(clapping("[{give: hat}, {teleport: b}, {refuse: No.}]"));
    EXPECT_EQ(play("clap"), "No.");
    EXPECT_EQ(play.status(), Status::Refused);
    EXPECT_EQ(play.room(), "a");
    EXPECT_THAT(play.inventory(), ElementsAre("scarf"));
    EXPECT_THAT(play.map().visited(), SizeIs(1));
}

TEST(EffectsTest, move_intoItself_isLeftUndone) {
    Play play(clapping("[{move: {thing: box, holder: cart}}, {move: {thing: cart, holder: box}}]"));
    EXPECT_THAT(play("clap|look"), mentions("In the cart is a box."));
}

TEST(EffectsTest, remove_ofWhatThePlayerIsIn_leavesThePlayer) {
    Play play(clapping("{remove: cart}"));
    EXPECT_THAT(play("enter cart|clap|look"), AllOf(StartsWith("Attic\n"), omits("cart")));
}

TEST(EffectsTest, score_atTheLimitOfAnInt_saturates) {
    Play play(clapping("{score: 1000000000}"));
    play("clap 3 times");
    EXPECT_EQ(play.session().summary().score, std::numeric_limits<int>::max());
}

} // namespace
} // namespace fogwalk
