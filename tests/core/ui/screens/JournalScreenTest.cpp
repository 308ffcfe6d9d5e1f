#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <gmock/gmock.h>

namespace fogwalk {
namespace {

constexpr auto DIARY = R"(
id: diary
startRoom: hall
rooms:
  hall: {name: Hall, items: [note, sign], npcs: [ann], exits: {north: yard}}
  yard: {name: Yard, npcs: [bob], exits: {south: hall}}
items: {note: {readText: Meet at dusk.}, sign: {description: Tin., readText: No dogs.}}
npcs: {ann: {name: Ann, follows: true}, bob: {name: Bob}}
quests: {q: {title: Errand, stages: {a: {text: Go north., until: {in: yard}}, b: {text: Jump., until: false}}}}
lists: {clues: {entries: [{if: {visited: yard}, text: Muddy boots.}, {if: {has: sign}, text: A stolen sign.}]}}
)";

TEST(JournalScreenTest, journal_atTheStart_hasOnlyWhatThePlayerKnows) {
    EXPECT_EQ(Play(DIARY)("journal"), "Journal\nQuests:\n  Errand\n    [ ] Now: Go north.\nPeople:\n  Ann: Hall");
}

TEST(JournalScreenTest, journal_afterASaveAndALoad_hasQuestsPeopleReadingAndLists) {
    const TempFolder home;
    Play play(DIARY, Play::newGame(home.asUserFolders()));
    play("read note|x sign|lead ann|north|ann, wait here|south|save one|undo|undo|undo|load one");
    EXPECT_THAT(play("journal"), AllOf(mentions("[x] Done: Go north.", "[ ] Now: Jump.", "Ann: Hall (last seen: Yard)",
                                                "Bob: Yard", "Meet at dusk.", "Clues:\n  Muddy boots."),
                                       omits("stolen")));
}

} // namespace
} // namespace fogwalk
