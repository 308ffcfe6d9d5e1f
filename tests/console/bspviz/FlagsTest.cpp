#include "core/base/Algorithms.hpp"
#include "core/base/platform/Native.hpp"
#include "core/doom/mapfmt/Blockmap.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Manual.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Sketch.hpp"

namespace fogwalk::doom {
namespace {

class FlagsTest : public testing::Test {
protected:
    FlagsTest() {
        LumpList lumps = squareRoom().lumps("E1M1", MapFormat::Hexen);
        append(lumps, crookedCaves(9, 1).lumps("MAP01"));
        lumps.emplace_back("../EVIL", "boo");
        home.write("a.wad", wadOf(lumps));
    }

    /// Runs `bspviz` with `flags`, which are separated by spaces.
    Finished bspviz(std::string_view flags, std::map<std::string, std::string> environment = {}) const {
        const std::vector<std::string_view> words = split(flags, ' ');
        return runProgram(
            home,
            {.arguments = {words.begin(), words.end()}, .environment = std::move(environment), .program = "bspviz"});
    }

    /// What building with `flags` prints.
    std::string built(const std::string& flags) const { return bspviz("-wad a.wad -buildbsp " + flags).output; }

    TempFolder home;
};

TEST_F(FlagsTest, everySpelling_ofAFlag_isTheSame) {
    const std::string usual = built("-map e1m1");
    EXPECT_EQ(usual, "E1M1: nodes 0, leaves 1, segs 4, splits 0, depth 0, mean leaf depth 0.00\n");
    EXPECT_EQ(bspviz("-wad=a.wad -buildbsp=true -map=E1M1").output, usual);
    EXPECT_EQ(bspviz("--wad a.wad --buildbsp --map=E1M1").output, usual);
}

TEST_F(FlagsTest, wrongCall_saysWhatIsWrong) {
    home.write("mine.cfg", "bogus = 1");
    for (const auto& [flags, cause] :
         {std::pair("-list", "wad is required"), std::pair("-wad a.wad -frob", "frob"),
          std::pair("-wad a.wad -alpha -1", "`-1`"), std::pair("-wad a.wad -eps nan", "`nan`"),
          std::pair("-wad a.wad -cands 0", "cands"), std::pair("-wad=", "empty"),
          std::pair("-wad a.wad -heuristic luck", "stride"), std::pair("-wad a.wad -buildbsp -overlay a.gif", ".svg"),
          std::pair("-wad a.wad -stats", "-buildbsp"), std::pair("-wad a.wad -dot x", "-buildbsp"),
          std::pair("-wad a.wad -treepng x", "-buildbsp"), std::pair("-wad a.wad -overlay x.png", "-buildbsp"),
          std::pair("-wad a.wad -json x", "-buildbsp"), std::pair("-wad a.wad -write x", "-buildbsp"),
          std::pair("-wad a.wad -alpha", "value is missing"),
          std::pair("-wad a.wad -config mine.cfg", "mine.cfg: `bogus`"), std::pair("a.wad -wad a.wad", "excludes"),
          std::pair("a.wad -o x -write y", "excludes"),
          std::pair("-wad a.wad -buildbsp -dot x -json ./x", "file of -dot")}) {
        const Finished run = bspviz(flags);
        EXPECT_EQ(run.status, 2) << flags;
        EXPECT_THAT(run.errors, mentions(cause));
    }
}

TEST_F(FlagsTest, error_spellsAFlagAsItWasTyped) {
    for (const auto& [flags, cause] :
         {std::pair("a.wad -alpha x", " -alpha:"), std::pair("a.wad --alpha x", " --alpha:"),
          std::pair("a.wad -frob", " -frob"), std::pair("a.wad -o", " -o:"), std::pair("-list", " -wad ")})
        EXPECT_THAT(bspviz(flags).errors, mentions(cause));
}

TEST_F(FlagsTest, flagWithoutAnEffect_getsAWarning) {
    for (const auto& [flags, cause] :
         {std::pair("-all -map E1M1", "-map has no effect with -all"),
          std::pair("--out x", "--out has no effect without -extract"), std::pair("-best", "without -buildbsp"),
          std::pair("-buildbsp -xnod", "without -write"), std::pair("-list -info", "with -list"),
          std::pair("-buildbsp -heuristic stride -seed 3", "-seed has no effect"),
          std::pair("-map E1M1 -map MAP01", "twice")}) {
        const Finished run = bspviz(std::string("a.wad ") + flags);
        EXPECT_EQ(run.status, 0) << flags;
        EXPECT_THAT(run.errors, mentions("warning", cause));
    }
    EXPECT_EQ(bspviz("a.wad -o b.wad -map E1M1 -xnod -blockmap -seed 2 -threads 2").errors, "");
}

TEST_F(FlagsTest, editorsCall_rebuildsEveryMapOfEveryFormat) {
    LumpList lumps = pillaredHall().lumps("E1M1");
    append(lumps, crookedCaves(5, 1).lumps("MAP02", MapFormat::Udmf));
    home.write("a.wad", wadOf(lumps));
    built("-all -write long.wad");
    EXPECT_EQ(bspviz("a.wad -o short.wad").status, 0);
    EXPECT_EQ(bspviz("a.wad --output=a.wad").status, 0);
    EXPECT_TRUE(contentOf(home / "short.wad") == contentOf(home / "long.wad"));
    EXPECT_TRUE(contentOf(home / "a.wad") == contentOf(home / "long.wad"));
    EXPECT_EQ(bspviz("a.wad -all -verify").output, "E1M1: the stored nodes are ok\nMAP02: the stored nodes are ok\n");
}

TEST_F(FlagsTest, xnodAndBlockmap_forceWhatIsNotNeeded) {
    LumpList lumps = pillaredHall().lumps();
    const std::string fresh = buildBlockmap(pillaredHall().level);
    lumps.emplace_back("BLOCKMAP", fresh + "mine");
    home.write("a.wad", wadOf(lumps));
    bspviz("a.wad -o usual.wad");
    bspviz("a.wad -o forced.wad -xnod -blockmap");
    const Wad usual(contentOf(home / "usual.wad"));
    const Wad forced(contentOf(home / "forced.wad"));
    EXPECT_TRUE(usual.map().bytesOf("BLOCKMAP") == fresh + "mine");
    EXPECT_TRUE(forced.map().bytesOf("BLOCKMAP") == fresh);
    EXPECT_FALSE(usual.map().bytesOf("NODES").starts_with("XNOD"));
    EXPECT_TRUE(forced.map().bytesOf("NODES").starts_with("XNOD"));
}

#ifndef _WIN32 // Wine has no Graphviz.
TEST_F(FlagsTest, treepng_ofALargeTree_showsItsTopAndSaysSo) {
    home.write("a.wad", wadOf(crookedCaves(20, 1).lumps()));
    EXPECT_THAT(built("-treepng t.png"), mentions("the picture shows the top 7 of"));
    EXPECT_THAT(contentOf(home / "t.png"), StartsWith("\x89PNG"));
}
#endif

TEST_F(FlagsTest, badInput_failsWithItsCauseAndWritesNothing) {
    home.write("cut.wad", contentOf(home / "a.wad").substr(0, 500));
    Sketch wide;
    wide.box({0, 0}, {40000, 64});
    home.write("text.wad", wadOf(wide.lumps("M", MapFormat::Udmf)));
    for (const auto& [flags, cause] :
         {std::pair("-wad none.wad", "none.wad"), std::pair("-wad cut.wad -list", "cut.wad: the directory"),
          std::pair("-wad a.wad -map MAP09", "E1M1, MAP01"),
          std::pair("-wad a.wad -extract THINGS,BEHAVIOR", "no lump BEHAVIOR"),
          std::pair("-wad a.wad -buildbsp -leafmax 9 -write x", "stopped early"),
          std::pair("-config none.cfg", "none.cfg"), std::pair("-wad text.wad -buildbsp -write x", "32767 units"),
          std::pair("-wad a.wad -buildbsp -json a.wad", "being read")}) {
        const Finished run = bspviz(flags);
        EXPECT_EQ(run.status, 1) << flags;
        EXPECT_THAT(run.errors, mentions(cause));
    }
    EXPECT_THAT(home.files(), ElementsAre("a.wad", "cut.wad", "text.wad"));
}

TEST_F(FlagsTest, listInfoAndGeomtest_describeTheFile) {
    EXPECT_THAT(built("-list"), AllOf(mentions("14 lumps", "Hexen format", "%2E%2E%2FEVIL"), omits("nodes")));
    EXPECT_THAT(bspviz("-wad a.wad").output, StartsWith("MAP01: Doom format"));
    EXPECT_THAT(bspviz("-wad a.wad -all -info").output,
                mentions("4 vertices", "(0, 0) to (256, 256)", "stored tree: none", "MAP01", "SEGS: it is missing"));
    EXPECT_THAT(bspviz("-wad a.wad -map E1M1 -geomtest").output,
                mentions("1 in front, 1 behind, 0 on it, 2 split", "linedef 1 at (128, 256)",
                         "front box: (128, 0) to (256, 256)"));
}

TEST_F(FlagsTest, extract_writesLumpsOfTheMapAndNeverOutsideTheFolder) {
    bspviz("-wad a.wad -map E1M1 -extract behavior,../evil -out x/y");
    bspviz("-wad a.wad -extract THINGS");
    bspviz("-wad a.wad -all -extract THINGS -out z");
    EXPECT_THAT(home.files(), ElementsAre("THINGS.lmp", "a.wad", "x/y/%2E%2E%2FEVIL.lmp", "x/y/BEHAVIOR.lmp",
                                          "z/E1M1/THINGS.lmp", "z/MAP01/THINGS.lmp"));
    EXPECT_EQ(contentOf(home / "x/y/BEHAVIOR.lmp"), "ACS");
}

TEST_F(FlagsTest, eachTuningFlag_changesTheTree) {
    std::vector<std::string> trees =
        mapped(std::array{"-threads 1", "-alpha 0.5", "-beta 0", "-eps 5", "-leafmax 12", "-maxdepth 2", "-cands 3",
                          "-best", "-lookahead 2", "-heuristic stride", "-heuristic all", "-heuristic random",
                          "-heuristic random -seed 2", "-seed 2"},
               [&](const char* flags) { return built(flags); });
    sortUnique(trees);
    EXPECT_THAT(trees, AllOf(SizeIs(14), Each(StartsWith("MAP01: nodes"))));
    EXPECT_EQ(built("-heuristic random -seed 0"), built("-heuristic random -seed 1"));
    EXPECT_EQ(built("-seed 0"), built("-threads 1"));
    EXPECT_EQ(built("-threads 3 -portable"), built("-threads 1"));
}

TEST_F(FlagsTest, config_givesFlagsThatTheCommandLineOverrides) {
    home.write("f", "# Mine.\r\nwad = \"a.wad\"\r\nbuildbsp\r\n-alpha 0.5 -cands=3 # few\r\n\r\nmaxdepth: 2\r\n");
    EXPECT_EQ(bspviz("-maxdepth 4 -config f").output, built("-alpha 0.5 -cands 3 -maxdepth 4"));
}

#ifndef _WIN32 // Wine has no Graphviz.
TEST_F(FlagsTest, treeOutputs_areWritten) {
    EXPECT_THAT(built("-map E1M1 -stats"), mentions("by their splits", "by their depth", "total 65536"));
    built("-dot t.dot -json t.json -overlay t.svg -treepng $(x);t.png");
    built("-all -overlay o.PNG");
    EXPECT_THAT(contentOf(home / "t.dot"), StartsWith("digraph"));
    EXPECT_THAT(contentOf(home / "t.json"), StartsWith("{\"map\":\"MAP01\""));
    EXPECT_THAT(contentOf(home / "t.svg"), mentions("<svg"));
    for (const char* png : {"$(x);t.png", "o-E1M1.PNG", "o-MAP01.PNG"})
        EXPECT_THAT(contentOf(home / png), StartsWith("\x89PNG"));
}
#endif

TEST_F(FlagsTest, treepng_withoutGraphviz_saysSo) {
    // Under Wine, the search path has the program's libraries and no Graphviz.
    const std::string path(ON_WINDOWS ? environmentVariable("PATH") : "/nowhere");
    const Finished run = bspviz("-wad a.wad -buildbsp -treepng t.png", {{"PATH", path}});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, mentions("Graphviz", "`dot`"));
}

TEST_F(FlagsTest, write_inPlace_givesNodesThatVerify) {
    EXPECT_EQ(bspviz("-wad a.wad -verify").status, 1);
    EXPECT_THAT(built("-all -write a.wad"), mentions("All 2 maps"));
    EXPECT_EQ(bspviz("-wad a.wad -all -verify").status, 0);

    std::string bytes = contentOf(home / "a.wad");
    bytes[Wad(bytes).map().find("NODES")->offset + 1] ^= 0x10;
    bytes[Wad(bytes).map().find("NODES")->offset + 3] ^= 0x10;
    home.write("a.wad", bytes);
    const Finished run = bspviz("-wad a.wad -verify");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.output, mentions("NODES: a node with segs on the wrong side: 0"));
}

TEST_F(FlagsTest, staleTablesAndGlNodes_failVerifyAndAreNamedByWrite) {
    built("-write a.wad");
    const auto lumpsOf = [&](const std::string& file) {
        return mapped(Wad(contentOf(home / file)).lumps(),
                      [](const Lump& l) { return std::pair(l.name, std::string(l.bytes)); });
    };
    LumpList lumps = lumpsOf("a.wad");
    lumpIn(lumps, "BLOCKMAP")[1] ^= 1;
    lumpIn(lumps, "REJECT") += "more";
    append(lumps, LumpList{{"GL_MAP01", ""}, {"GL_NODES", "old"}});
    home.write("b.wad", wadOf(lumps));
    const Finished checked = bspviz("-wad b.wad -verify");
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.output, AllOf(mentions("REJECT does not fit", "BLOCKMAP does not fit"), omits(" ok")));
    EXPECT_THAT(
        bspviz("-wad b.wad -buildbsp -eps 9 -write b.wad").output,
        mentions("REJECT is rebuilt", "BLOCKMAP is rebuilt: it leaves out", "GL nodes are dropped", "-eps 0.25"));
    EXPECT_TRUE(lumpsOf("b.wad") == lumpsOf("a.wad"));
    EXPECT_THAT(built("-write a.wad"), omits("rebuilt", "dropped"));
}

TEST_F(FlagsTest, verify_vanillaNodesThatSpellAMagic_fails) {
    built("-write a.wad");
    std::string bytes = contentOf(home / "a.wad");
    home.write("a.wad", bytes.replace(Wad(bytes).map().find("NODES")->offset, 4, "XNOD"));
    EXPECT_THAT(bspviz("-wad a.wad -verify").output, mentions("the first node spells XNOD"));
}

TEST(BspvizPageTest, examples_runAsShownOnTheWadThatComesWithThem) {
    const TempFolder home;
    const std::string wad = contentOf(sourceFolder() / "docs/examples/hall.wad");
    EXPECT_TRUE(wad == wadOf(pillaredHall().lumps()));
    home.write("docs/examples/hall.wad", wad);
    for (const Example& example : examplesOn("bspviz.md"))
        if (example.kind == "console")
            expectToRun(home, example);
    EXPECT_THAT(home.files(), AllOf(Contains("hall.png"), Contains("built.wad")));
}

} // namespace
} // namespace fogwalk::doom
