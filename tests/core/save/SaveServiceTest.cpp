#include "core/save/SaveService.hpp"

#include "core/base/Algorithms.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/TempFolder.hpp"

#ifndef _WIN32
#include <sys/wait.h>

#include <csignal>
#include <unistd.h>
#endif

namespace fogwalk {
namespace {

using Version = SaveService::Version;

constexpr std::array WRITE_STEPS{WritePhase::Lock,         WritePhase::Open,    WritePhase::Write,     WritePhase::Sync,
                                 WritePhase::KeepPrevious, WritePhase::Replace, WritePhase::SyncFolder};

/// Keeps saves of the sample world that are told apart by their turn.
class SaveServiceTest : public testing::Test {
protected:
    /// A game at that `turn`.
    static SaveContent gameAt(int turn) {
        GameState state = GameState::beginningOf(*house(), 1);
        state.set(field::TURN, turn);
        return {{house(), state}};
    }

    /// The turn of what a slot holds.
    int turnIn(std::string_view slot, Version version = Version::Latest) const {
        return saves.load(slot, *house(), version).state.get(field::TURN);
    }

    TempFolder home;                   ///< Holds the folder of the saves.
    SaveService saves{home / "saves"}; ///< What is tested.
};

TEST_F(SaveServiceTest, save_again_keepsThePreviousVersion) {
    for (const int turn : {1, 2, 3})
        saves.save("s", gameAt(turn));
    EXPECT_EQ(turnIn("s"), 3);
    EXPECT_EQ(turnIn("s", Version::Previous), 2);
    EXPECT_THAT(home.files(), ElementsAre("saves/s.yaml", "saves/s.yaml.bak"));
}

TEST_F(SaveServiceTest, save_failingAtAnyStep_namesTheCauseAndLosesNothing) {
    for (const WritePhase failing : WRITE_STEPS) {
        saves.injectFaults({});
        saves.save("s", gameAt(1));
        saves.injectFaults([&](WritePhase step) { return step == failing ? ENOSPC : 0; });
        EXPECT_THAT([&] { saves.save("s", gameAt(2)); },
                    testing::ThrowsMessage<FileError>(mentions("s.yaml", "No space left")));
        EXPECT_EQ(turnIn("s", failing == WritePhase::SyncFolder ? Version::Previous : Version::Latest), 1);
    }
}

TEST_F(SaveServiceTest, autosave_ofAnotherGameFailingAtAnyStep_keepsTheOldGame) {
    for (std::size_t failing = 0; failing < 2 * WRITE_STEPS.size(); ++failing) {
        const TempFolder folder;
        SaveService own(folder.path());
        own.autosave(gameAt(5));
        std::size_t steps = 0;
        own.injectFaults([&](WritePhase) { return steps++ == failing ? EIO : 0; });
        EXPECT_THROW(own.autosave(gameAt(1)), FileError);
        EXPECT_THAT(mapped(own.list(), [](const SlotInfo& slot) { return slot.header.turn; }), Contains(5));
    }
}

TEST_F(SaveServiceTest, autosave_overADamagedOne_keepsThatAndItsPreviousVersion) {
    saves.autosave(gameAt(6), saves.autosave(gameAt(5)));
    std::filesystem::resize_file(home / "saves/autosave.yaml", 40);
    saves.autosave(gameAt(1));
    EXPECT_THAT(mapped(saves.list(), [](const SlotInfo& slot) { return slot.title(houseAtStart()); }),
                UnorderedElementsAre("autosave", "Hall, turn 5", "Unreadable autosave"));
}

TEST_F(SaveServiceTest, isKeptSlot_ofAPlayersOwnName_isFalse) {
    for (const char* kept :
         {"autosave-20261225-081028-b4c5", "autosave-unreadable-0a1b", "autosave-Hall-turn-5-0123abcd"})
        EXPECT_TRUE(isKeptSlot(kept)) << kept;
    for (const char* own : {"autosave", "autosave 2", "autosave-boss", "autosave-20261225", "Hall-turn-5-0123abcd"})
        EXPECT_FALSE(isKeptSlot(own)) << own;
}

TEST_F(SaveServiceTest, save_overADamagedFile_keepsTheWholePreviousVersion) {
    saves.save("s", gameAt(1));
    saves.save("s", gameAt(2));
    std::filesystem::resize_file(home / "saves/s.yaml", 40);
    saves.save("s", gameAt(3));
    EXPECT_EQ(turnIn("s", Version::Previous), 1);
}

TEST_F(SaveServiceTest, slotName_ofAnyText_staysInTheFolderAndIsListedAsGiven) {
    const std::vector<std::string> names{"../x", "/etc/x", "..", ".hidden", "a\\b", "my été", "100%41", "x.yaml", "図"};
    for (const std::string& name : names)
        saves.save(name, gameAt(1));
    EXPECT_THAT(mapped(saves.list(), &SlotInfo::name), testing::UnorderedElementsAreArray(names));
    for (const std::string& file : home.files())
        EXPECT_EQ(std::filesystem::path(file).parent_path(), "saves");
    EXPECT_EQ(saves.slotMeantBy(houseAtStart(), "MY ETE"), "my été");
}

TEST_F(SaveServiceTest, slotNames_thatSomeSystemTakesForOneOrForADevice_getFilesThatNoneDoes) {
    const std::vector<std::string> names{"Foo", "foo", "FOO",  "fOO",  "été",  "ÉTÉ", "e\u0301te\u0301",
                                         "con", "CON", "nul ", "com1", "LPT³", "\xFF"};
    for (int round = 0; round < 2; ++round)
        for (std::size_t i = 0; i < names.size(); ++i)
            saves.save(names[i], gameAt(static_cast<int>(i)));
    for (std::size_t i = 0; i < names.size(); ++i)
        EXPECT_EQ(turnIn(names[i]), i) << names[i];
    EXPECT_THAT(mapped(saves.list(), &SlotInfo::name), testing::UnorderedElementsAreArray(names));
    std::vector<std::string> files = home.files();
    std::erase_if(files, [](const std::string& file) { return file.ends_with(".bak"); });
    EXPECT_THAT(files,
                UnorderedElementsAre("saves/Foo.yaml", "saves/%66oo.yaml", "saves/%46OO.yaml", "saves/%66%4FO.yaml",
                                     "saves/été.yaml", "saves/%C3%89TÉ.yaml", "saves/%65\u0301te\u0301.yaml",
                                     "saves/%63on.yaml", "saves/%43ON.yaml", "saves/%6Eul .yaml", "saves/%63om1.yaml",
                                     "saves/%4CPT³.yaml", "saves/%FF.yaml"));
}

TEST_F(SaveServiceTest, slot_whoseTwinIsGone_keepsItsFile) {
    saves.save("Foo", gameAt(1));
    saves.save("foo", gameAt(2));
    std::filesystem::remove(home / "saves/Foo.yaml");
    saves.save("foo", gameAt(3));
    EXPECT_EQ(turnIn("foo", Version::Previous), 2);
    EXPECT_THAT(saves.list(), SizeIs(1));
}

TEST_F(SaveServiceTest, slotName_tooLongForAFile_isRefusedWithTheReason) {
    EXPECT_THAT([&] { saves.save(std::string(300, 'x'), gameAt(1)); },
                testing::ThrowsMessage<FileError>(mentions("too long")));
}

#ifndef _WIN32

TEST_F(SaveServiceTest, savesOfTheFirstRelease_underNamesThatWindowsWouldNotTake_areStillFound) {
    saves.save("s", gameAt(1));
    const std::string bytes = contentOf(home / "saves/s.yaml");
    for (const char* file : {"data/saves/con/aux.yaml", "data/saves/con/Foo.yaml", "data/saves/con/foo.yaml"})
        home.write(file, bytes);
    const SaveService old(home / "data", *worldFrom("id: con\nstartRoom: a\nrooms: {a: {description: A.}}"));
    old.save("foo", gameAt(2));
    EXPECT_THAT(mapped(old.list(), [](const SlotInfo& slot) { return std::pair(slot.name, slot.header.turn); }),
                UnorderedElementsAre(std::pair("aux", 1), std::pair("Foo", 1), std::pair("foo", 2)));
}

/// Starts a process that does `work` and ends.
pid_t inOtherProcess(const std::function<void()>& work) {
    const pid_t child = ::fork();
    if (child == 0) {
        work();
        ::_exit(0);
    }
    return child;
}

TEST_F(SaveServiceTest, save_killedAtAnyStep_leavesAWholeSlotThatCanBeWrittenAgain) {
    for (const WritePhase fatal : WRITE_STEPS) {
        saves.save("s", gameAt(1));
        int status = 0;
        const auto die = [&](WritePhase step) { return step == fatal ? std::raise(SIGKILL) : 0; };
        ::waitpid(inOtherProcess([&] {
                      saves.injectFaults(die);
                      saves.save("s", gameAt(2));
                  }),
                  &status, 0);
        EXPECT_TRUE(WIFSIGNALED(status));
        EXPECT_EQ(turnIn("s"), fatal == WritePhase::SyncFolder ? 2 : 1);
        EXPECT_THAT(saves.list(), SizeIs(1));
    }
}

TEST_F(SaveServiceTest, autosave_overAPrivateOne_keepsAPrivateCopy) {
    saves.autosave(gameAt(5));
    permissions(home / "saves/autosave.yaml", std::filesystem::perms(0600));
    saves.autosave(gameAt(1));
    EXPECT_THAT(home.files(), Contains(StartsWith("saves/autosave-Hall-turn-5-")));
    for (const std::string& file : home.files())
        EXPECT_EQ(status(home / file).permissions(), std::filesystem::perms(0600)) << file;
}

TEST_F(SaveServiceTest, autosave_fromTwoProcessesAtOnce_leavesTheLastGameOfEachAndNoOther) {
    const auto player = [&](int first) {
        return inOtherProcess([&] {
            Checkpoint last;
            for (int turn = first; turn <= first + 20; ++turn)
                last = saves.autosave(gameAt(turn), last);
        });
    };
    for (const pid_t child : {player(100), player(200)})
        ::waitpid(child, nullptr, 0);
    EXPECT_THAT(mapped(saves.list(), [](const SlotInfo& slot) { return slot.header.turn; }),
                UnorderedElementsAre(120, 220));
}

TEST_F(SaveServiceTest, save_fromTwoProcessesAtOnce_isAlwaysWhole) {
    saves.save("s", gameAt(1));
    const auto writer = [&](int turn) {
        return inOtherProcess([&] {
            for (int round = 0; round < 25; ++round)
                saves.save("s", gameAt(turn));
        });
    };
    for (const pid_t child : {writer(22), writer(333'333)}) {
        int status = 0;
        while (::waitpid(child, &status, WNOHANG) == 0)
            EXPECT_THAT(turnIn("s"), testing::AnyOf(1, 22, 333'333));
        EXPECT_EQ(status, 0);
    }
    EXPECT_THAT(turnIn("s", Version::Previous), testing::AnyOf(22, 333'333));
}

#endif

} // namespace
} // namespace fogwalk
