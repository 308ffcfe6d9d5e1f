#include "core/game/Narration.hpp"
#include "core/save/SettingsFile.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk {
namespace {

constexpr std::string_view GALLERY = R"(
startRoom: porch
cover: {file: cover.svg, text: The cover.}
regions: {wing: {picture: {file: wing.svg, text: The wing.}}}
rooms:
  porch: {picture: {file: porch.svg, text: The porch.}, exits: {north: hall, east: stair, down: vault}, items: [vase]}
  hall: {region: wing, exits: {south: porch}}
  stair: {region: wing, exits: {west: porch}}
  vault: {dark: true, picture: {file: vault.svg, text: The vault.}, exits: {up: porch}}
items: {vase: {description: Blue., picture: {file: vase.png, text: The vase.}}}
rules:
  clue: {when: {verb: jump}, do: {show: {file: clue.svg, text: Three crosses.}}}
  bell: {when: {verb: sing}, do: {sound: bell.ogg}}
  last: {when: {verb: sleep}, do: {end: rest}}
endings: {rest: {text: You sleep., picture: {file: rest.svg, text: A bed.}}}
)";

TEST(PicturesTest, room_showsItsOwnUnlessItIsFamiliarOrDark) {
    Play play(GALLERY);
    EXPECT_THAT(play.opening(), mentions("[The porch.]\nporch"));
    EXPECT_THAT(play("down"), Not(HasSubstr("[")));
    EXPECT_THAT(play("up"), Not(HasSubstr("[")));
    EXPECT_THAT(play("look"), StartsWith("[The porch.]"));
}

TEST(PicturesTest, region_showsItsOwnInTheFirstRoomOnly) {
    Play play(GALLERY);
    EXPECT_THAT(play("north"), StartsWith("[The wing.]"));
    EXPECT_THAT(play("south|east"), StartsWith("stair"));
}

TEST(PicturesTest, thingEndingAndTitle_showTheirs) {
    Play play(GALLERY);
    EXPECT_EQ(play("x vase"), "[The vase.]\nBlue.");
    EXPECT_THAT(play("sleep"), mentions("[A bed.]\nYou sleep."));
    EXPECT_THAT(Play(GALLERY, {}).opening(), mentions("[The cover.]"));
}

TEST(PicturesTest, switchedOff_leaveOnlyTheTextOfThoseThatTheStoryShows) {
    Play play(GALLERY);
    EXPECT_EQ(play("set pictures off|x vase"), "Blue.");
    EXPECT_EQ(play("jump"), "[Three crosses.]");
    EXPECT_THAT(play("north"), StartsWith("hall"));
}

TEST(PicturesTest, setting_likeEveryOther_isSetInPlayByItsKeyOrItsLabel) {
    Play play(GALLERY);
    for (const Setting& setting : Setting::all())
        for (const auto& [name, value] : {std::pair(std::string(setting.key), std::size_t{0}),
                                          {message(houseAtStart(), setting.label).plain(), 1}}) {
            play("set " + name + " " + setting.values[value]);
            EXPECT_EQ(setting.get(play.settings()), value) << name;
        }
}

TEST(PicturesTest, sound_alone_stillGetsAnAnswerInWords) {
    EXPECT_EQ(Play(GALLERY)("sing"), "Done.");
}

TEST(PicturesTest, picture_withoutATextOrOutsideTheFolder_isAnError) {
    const auto faultsOf = [](const std::string& picture) {
        return faultsIn("startRoom: a\nrooms: {a: {picture: " + picture + "}}");
    };
    EXPECT_THAT(faultsOf("a.svg"), mentions("error", "{file: a.svg, text:"));
    EXPECT_THAT(faultsOf("{file: a.svg}"), mentions("error", "`text`"));
    EXPECT_THAT(faultsOf("{file: ../a.svg, text: A.}"), mentions("error", "the picture `../a.svg` is not below"));
    EXPECT_EQ(faultsOf("none"), "");
}

} // namespace
} // namespace fogwalk
