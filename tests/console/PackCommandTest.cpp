#include "core/archive/Archive.hpp"
#include "core/loader/WorldLoader.hpp"
#include "core/media/PictureFile.hpp"
#include "core/model/World.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

constexpr std::string_view SHED = R"(
id: shed
cover: {file: art/cover.svg, text: A shed.}
music: tune.ogg
startRoom: yard
rooms: {yard: {description: Nettles., exits: {in: shed}}, shed: {}}
endings: {dry: {if: {in: shed}, win: true}}
)";

class PackCommandTest : public testing::Test {
protected:
    PackCommandTest() {
        home.write("shed/world.yaml", SHED);
        home.write("shed/art/cover.svg",
                   R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9"/></svg>)");
        home.write("shed/tune.ogg", contentOf(sourceFolder() / "worlds/fair_copy/music/fight.ogg"));
    }

    Finished fogwalk(std::vector<std::string> arguments, std::string_view input = "") const {
        return runProgram(home, {std::move(arguments)}, input);
    }

    /// What `check` says of an archive with those `files`.
    std::string errorsIn(const std::map<std::string, std::string>& files) const {
        home.write("a.fogwalk", archiveOf(files));
        return fogwalk({"check", "a.fogwalk"}).errors;
    }

    TempFolder home;
};

TEST_F(PackCommandTest, pack_takesWhatTheWorldNeedsAndNothingPrivate) {
    for (const char* other : {"LICENSE", "tests/way.txt", "notes.txt", "art/sketch.svg", ".git/config", "old.bak.yaml"})
        home.write(std::string("shed/") + other, "> in\n");
    EXPECT_EQ(fogwalk({"pack", "shed", "--out", "one.fogwalk"}).status, 0);
    EXPECT_THAT(filesInArchive(home / "one.fogwalk"),
                ElementsAre("LICENSE", "art/cover.svg", "tests/way.txt", "tune.ogg", "world.yaml"));
    fogwalk({"pack", "one.fogwalk", "--out", "two.fogwalk"});
    EXPECT_TRUE(contentOf(home / "one.fogwalk") == contentOf(home / "two.fogwalk"));
    fogwalk({"pack", "shed/world.yaml", "--out", "three.fogwalk"});
    EXPECT_THAT(filesInArchive(home / "three.fogwalk"), ElementsAre("art/cover.svg", "tune.ogg", "world.yaml"));
}

TEST_F(PackCommandTest, packedWorld_worksWhereverAWorldDoes) {
    home.write("shed/tests/way.txt", "> in\n");
    fogwalk({"test", "shed", "--update"});
    fogwalk({"pack", "shed", "--out", "s.fogwalk"});
    remove_all(home / "shed");
    EXPECT_THAT(fogwalk({"s.fogwalk", "--new"}).output, mentions("Nettles."));
    EXPECT_THAT(fogwalk({"check", "s.fogwalk"}).output, mentions("0 errors, 0 warnings"));
    EXPECT_THAT(fogwalk({"test", "s.fogwalk"}).output, mentions("1 passed"));
    EXPECT_EQ(fogwalk({"solve", "s.fogwalk"}).status, 0);
    EXPECT_TRUE(PictureFile::read(loadWorld((home / "s.fogwalk").string()).world->cover.file).isVector);
}

TEST_F(PackCommandTest, packedMod_isCheckedWithItsWorldAndLoads) {
    home.write("frost/mod.yaml", "id: frost\nrequires: [shed]\nrooms: {\"shed:yard\": {description: Rime.}}");
    EXPECT_THAT(fogwalk({"pack", "frost", "--out", "f.fogwalk", "--world", "tutorial"}).errors,
                mentions("requires `shed`"));
    EXPECT_FALSE(exists(home / "f.fogwalk"));
    EXPECT_EQ(fogwalk({"pack", "frost", "--out", "f.fogwalk"}).status, 0);
    EXPECT_THAT(filesInArchive(home / "f.fogwalk"), ElementsAre("mod.yaml"));
    EXPECT_THAT(fogwalk({"shed", "--mod", "f.fogwalk", "--new"}).output, mentions("Rime."));
}

TEST_F(PackCommandTest, pack_ofAFaultyWorldOrToAnotherName_writesNothing) {
    EXPECT_EQ(fogwalk({"pack", "shed", "--out", "shed/world.yaml"}).status, 2);
    home.write("shed/more.yaml", "rooms: {lane: {exits: {north: nowhere}}}");
    EXPECT_THAT(fogwalk({"pack", "shed", "--out", "s.fogwalk"}).errors, mentions("nowhere"));
    EXPECT_FALSE(exists(home / "s.fogwalk"));
    EXPECT_EQ(contentOf(home / "shed/world.yaml"), SHED);
}

TEST_F(PackCommandTest, folderThatWasZippedByHand_loadsAsTheFolderDoes) {
    EXPECT_EQ(errorsIn({{"My world\\w.yaml", "id: w\nstartRoom: a"},
                        {"My world\\more\\r.yaml", "rooms: {a: {}}\nendings: {e: {if: {in: a}, win: true}}"},
                        {"My world\\.w.yaml", "["},
                        {"__MACOSX/My world/._w.yaml", "["}}),
              "");
}

TEST_F(PackCommandTest, zip_withStrayFilesASecondFolderOrNamesInAnotherCase_keepsItsMedia) {
    const std::string world = "startRoom: a\nrooms: {a: {}}\nendings: {e: {if: {in: a}, win: true}}\n"
                              "cover: {file: art/café.svg, text: A shed.}";
    const std::string cover = contentOf(home / "shed/art/cover.svg");
    for (const std::string folder : {"w/", "w/w/"}) {
        home.write("w.fogwalk.zip", archiveOf({{folder + "world.yaml", world},
                                               {folder + "Art/Cafe\u0301.SVG", cover},
                                               {folder + "tests/notes.yaml", "["},
                                               {".DS_Store", ""},
                                               {"README.txt", ""}}));
        EXPECT_THAT(fogwalk({"check", "w.fogwalk.zip"}).output, mentions("0 errors, 0 warnings")) << folder;
    }
}

TEST_F(PackCommandTest, pack_ofAWorldThatLiesInOneSubfolder_keepsThatFolder) {
    home.write("deep/art/world.yaml", replaced(std::string(SHED), "music: tune.ogg", ""));
    copy_file(home / "shed/art/cover.svg", home / "deep/art/cover.svg");
    fogwalk({"pack", "deep", "--out", "d.fogwalk"});
    EXPECT_THAT(fogwalk({"check", "d.fogwalk"}).output, mentions("0 errors, 0 warnings"));
}

TEST_F(PackCommandTest, test_ofAPackedWorldWithUpdate_saysToUpdateTheFolder) {
    home.write("shed/tests/way.txt", "> in\n");
    fogwalk({"pack", "shed", "--out", "s.fogwalk"});
    const Finished run = fogwalk({"test", "s.fogwalk", "--update"});
    EXPECT_THAT(run.output + run.errors, mentions("it is packed"));
}

#ifndef _WIN32
TEST_F(PackCommandTest, pack_ofANameThatLooksLikeADrive_saysToRenameIt) {
    home.write("shed/1: intro.yaml", "title: Shed");
    EXPECT_THAT(fogwalk({"pack", "shed", "--out", "s.fogwalk"}).errors, mentions("1: intro.yaml", "rename it"));
    EXPECT_FALSE(exists(home / "s.fogwalk"));
}
#endif

TEST_F(PackCommandTest, archive_thatIsHostileOrDamaged_isRefusedWithTheCause) {
    for (const char* name : {"../w.yaml", "/etc/w.yaml", "a/../../w.yaml", "C:/w.yaml", "..\\w.yaml"})
        EXPECT_THAT(errorsIn({{"w.yaml", std::string(SHED)}, {name, ""}}), mentions("leads outside it")) << name;
    EXPECT_THAT(errorsIn({{"w.yaml", ""}, {"./w.yaml", ""}}), mentions("twice"));
    EXPECT_THAT(errorsIn({{"w.yaml", std::string((32 << 20) + 1, ' ')}}), mentions("limit of 32 MiB"));
    EXPECT_THAT(errorsIn({{"w.yaml", "startRoom: a\nrooms: {a: {}}\nmusic: ../tune.ogg"}}),
                mentions("not below the folder"));
    std::string bytes = archiveOf({{"w.yaml", std::string(SHED)}});
    bytes[60] ^= 1;
    for (const std::string& damaged : {bytes, bytes.substr(0, 90), std::string("rooms: {}")}) {
        home.write("a.fogwalk", damaged);
        EXPECT_THAT(fogwalk({"check", "a.fogwalk"}).errors, mentions("damaged"));
    }
}

TEST_F(PackCommandTest, gameAmongTheBundledWorlds_startsByDefault) {
    create_directories(home / "worlds");
    copy(sourceFolder() / "worlds/base", home / "worlds/base");
    fogwalk({"pack", "shed", "--out", "worlds/game.fogwalk"});
    EXPECT_THAT(runProgram(home, {{"--new"}, {{"FOGWALK_WORLDS", (home / "worlds").string()}}}).output,
                mentions("Nettles."));
}

} // namespace
} // namespace fogwalk
