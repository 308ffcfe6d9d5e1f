#include "core/authoring/Check.hpp"
#include "core/ui/BufferIO.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

namespace fogwalk {
namespace {

constexpr std::string_view BANDSTAND = R"(id: bandstand
requires: [core]
music: tunes/title.ogg
combatMusic: tunes/fight.ogg
startRoom: lawn
regions:
  park: {music: tunes/park.ogg}
  below: {music: tunes/below.ogg}
  plain: {}
rooms:
  lawn: {region: park, exits: {north: path, east: stage, south: street, west: pit, in: hut}}
  path: {region: park, exits: {south: lawn}}
  stage: {region: park, music: tunes/band.ogg, exits: {west: lawn}}
  street: {region: plain, exits: {north: lawn}}
  hut: {region: park, music: none, exits: {out: lawn}}
  pit: {region: park, creatures: ["core:rat"], exits: {east: lawn}}
dungeons:
  drains:
    entrance: lawn
    places: {sump: Black water.}
    adjectives: [low, damp, long, cold]
    floors: {upper: {region: below, rooms: 4}}
)";

class MediaReaderTest : public testing::Test, private BufferIO {
protected:
    /// Starts the world in `yaml` on its main menu, with `mods`.
    void open(std::string_view yaml = BANDSTAND, const std::vector<std::string>& mods = {}) {
        folder.write("w/parts/world.yaml", yaml);
        const LoadResult result = loadWorld((folder / "w").string(), {.mods = mods});
        EXPECT_EQ(diagnosticsAsText(result.diagnostics, Severity::Warning), "");
        session.emplace(result.world, static_cast<BufferIO&>(*this),
                        SessionOptions{.seed = 1, .folders = folder.asUserFolders(), .character = {.story = true}});
        session->start();
    }

    /// Begins a game, and forgets what was heard so far.
    void begin() {
        session->submit(Request(request::NewGame{CharacterChoice{.story = true}}));
        heard.clear();
    }

    /// The tracks that `line` has called for, by their paths below the test's folder.
    std::vector<std::string> after(std::string_view line) {
        heard.clear();
        session->submit(input::Line{std::string(line)});
        return heard;
    }

    TempFolder folder;
    std::vector<std::string> heard;
    std::optional<Session> session;

private:
    void setMusic(const std::filesystem::path& track) override {
        heard.push_back(track.empty() ? "" : track.lexically_relative(folder.path()).generic_string());
    }
};

TEST_F(MediaReaderTest, track_isTheRoomsOrElseTheRegionsOrElseTheWorlds) {
    open();
    EXPECT_THAT(heard, ElementsAre("w/tunes/title.ogg"));
    begin();
    EXPECT_THAT(after("east"), ElementsAre("w/tunes/band.ogg"));
    EXPECT_THAT(after("west"), ElementsAre("w/tunes/park.ogg"));
    EXPECT_THAT(after("north"), IsEmpty());
    EXPECT_THAT(after("south. south"), ElementsAre("w/tunes/title.ogg"));
    EXPECT_THAT(after("north. in"), ElementsAre(""));
}

TEST_F(MediaReaderTest, generatedRooms_haveTheTrackOfTheirFloorsRegion) {
    open();
    begin();
    EXPECT_THAT(after("down"), ElementsAre("w/tunes/below.ogg"));
    const std::string landing = session->summary().room;
    EXPECT_THAT(after("explore"), IsEmpty());
    EXPECT_NE(session->summary().room, landing);
}

TEST_F(MediaReaderTest, fightsUndoAndLoad_giveTheTrackOfWhereTheyLead) {
    open();
    begin();
    EXPECT_THAT(after("west"), ElementsAre("w/tunes/fight.ogg"));
    EXPECT_THAT(after("save brawl"), IsEmpty());
    EXPECT_THAT(after("attack"), ElementsAre("w/tunes/park.ogg"));
    EXPECT_THAT(after("undo"), ElementsAre("w/tunes/fight.ogg"));
    EXPECT_THAT(after("undo"), ElementsAre("w/tunes/park.ogg"));
    EXPECT_THAT(after("load brawl"), ElementsAre("w/tunes/fight.ogg"));
}

TEST_F(MediaReaderTest, fight_withoutATrackOfItsOwn_keepsTheRooms) {
    open(replaced(std::string(BANDSTAND), "combatMusic: tunes/fight.ogg", ""));
    begin();
    EXPECT_THAT(after("west"), IsEmpty());
    EXPECT_EQ(session->summary().screen, ScreenKind::Combat);
}

TEST_F(MediaReaderTest, mod_changesTracksToFilesOfItsOwnFolder) {
    folder.write("m/mod.yaml", R"(id: m
requires: [bandstand]
music: new.ogg
combatMusic: none
rooms: {"bandstand:hut": {music: hut.ogg}, "bandstand:stage": {name: Bandstand}}
)");
    open(BANDSTAND, {(folder / "m").string()});
    EXPECT_THAT(heard, ElementsAre("m/new.ogg"));
    begin();
    EXPECT_THAT(after("in"), ElementsAre("m/hut.ogg"));
    EXPECT_THAT(after("out. east"), ElementsAre("w/tunes/band.ogg"));
    EXPECT_THAT(after("west. west"), ElementsAre(""));
}

TEST_F(MediaReaderTest, path_thatLeavesTheFolder_isAnError) {
    create_directories(folder / "w");
    std::vector<std::string> paths{(folder / "w/a.ogg").string(), "../outside.ogg",  "a/../../outside.ogg",
                                   R"(..\outside.ogg)",           R"(\outside.ogg)", R"(\\?\C:\outside.ogg)"};
    folder.write("outside.ogg", "");
#ifdef _WIN32
    paths.emplace_back("C:outside.ogg");
#else
    create_symlink(folder / "outside.ogg", folder / "w/link.ogg");
    paths.emplace_back("link.ogg");
#endif
    for (const std::string& path : paths) {
        const LoadResult result =
            loadWorld(folder.write("w/one.yaml", "startRoom: a\nrooms: {a: {music: " + path + "}}").string());
        EXPECT_FALSE(result.world) << path;
        EXPECT_THAT(diagnosticsAsText(result.diagnostics, Severity::Error), mentions(":2:20:", "not below the folder"));
    }
    EXPECT_THAT(faultsIn("startRoom: a\nrooms: {a: {}}\nmusic: [a, b]"), mentions("3:8: error"));
    EXPECT_THAT(faultsIn("startRoom: a\nrooms: {a: {}}\nmusic: ''"), mentions("3:8: error", "path of a track"));
}

TEST_F(MediaReaderTest, missingFile_isAWarningOfCheck) {
    const std::string world = folder.write("one.yaml", "startRoom: a\nrooms: {a: {music: a.ogg}}").string();
    const auto findings = [&] { return diagnosticsAsText(checkWorld(world, {}).diagnostics, Severity::Warning); };
    EXPECT_THAT(findings(), mentions(":2:20: warning: there is no file `a.ogg`"));
    folder.write("a.ogg", contentOf(sourceFolder() / "worlds/fair_copy/music/fight.ogg"));
    EXPECT_THAT(findings(), omits("a.ogg"));
}

} // namespace
} // namespace fogwalk
