#include "core/base/platform/Files.hpp"

#include "core/base/platform/Paths.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/TempFolder.hpp"

#include <thread>

#ifndef _WIN32
#include <sys/stat.h>

#include <fcntl.h>
#include <unistd.h>
#endif

namespace fogwalk {
namespace {

TEST(FilesTest, folderLock_aroundAReadAndAWrite_losesNoChange) {
    const TempFolder folder;
    const std::filesystem::path tally = folder.write("tally", "");
    const auto addMarks = [&] {
        for (int mark = 0; mark < 20; ++mark) {
            const FolderLock lock(tally);
            writeAtomically(tally, contentOf(tally) + "|");
        }
    };
    std::thread other(addMarks);
    addMarks();
    other.join();
    EXPECT_THAT(contentOf(tally), SizeIs(40));
}

TEST(FilesTest, writeAtomically_underANameOfAnyScript_replacesItAndKeepsThePreviousVersion) {
    const TempFolder folder;
    const std::filesystem::path file = folder / pathFrom("Журнал 図/é😀");
    writeAtomically(file, "old\r\n\x1A\n");
    writeAtomically(file, "new\n", {file.parent_path() / "previous"});
    EXPECT_EQ(contentOf(file), "new\n");
    EXPECT_EQ(contentOf(file.parent_path() / "previous"), "old\r\n\x1A\n");
    EXPECT_THAT(folder.files(), ElementsAre("Журнал 図/previous", "Журнал 図/é😀"));
    EXPECT_THAT(messageOf<FileError>([&] { contentOf(file.parent_path()); }),
                mentions("Журнал 図", "not a regular file"));
    EXPECT_THAT(messageOf<FileError>([&] { writeAtomically(file.parent_path(), ""); }), mentions("Is a directory"));
}

#ifndef _WIN32

using std::filesystem::perms;

TEST(FilesTest, writeAtomically_overAFile_keepsItsModeAlsoInThePreviousVersion) {
    const TempFolder folder;
    for (const perms mode : {perms(0600), perms(0400), perms(0755), perms(0666)}) {
        std::filesystem::remove(folder / "out");
        permissions(folder.write("out", "old"), mode);
        writeAtomically(folder / "out", "new", {folder / "out.bak"});
        EXPECT_EQ(contentOf(folder / "out"), "new");
        EXPECT_EQ(status(folder / "out").permissions(), mode);
        EXPECT_EQ(status(folder / "out.bak").permissions(), mode);
    }
}

TEST(FilesTest, writeAtomically_overAPrivateFile_neverShowsTheNewBytesToOthers) {
    const TempFolder folder;
    permissions(folder.write("out", "old"), perms(0600));
    std::vector<perms> seen;
    const auto look = [&](WritePhase step) {
        for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
            if (step == WritePhase::Write)
                seen.push_back(entry.status().permissions());
        return 0;
    };
    writeAtomically(folder / "out", "new", {{}, look});
    EXPECT_THAT(seen, ElementsAre(perms(0600), perms(0600)));
}

TEST(FilesTest, writeAtomically_throughLinks_leavesThemAndWritesTheTargetEvenIfItIsMissing) {
    const TempFolder folder;
    create_directory(folder / "sub");
    create_symlink("sub/second", folder / "first");
    create_symlink("../target", folder / "sub/second");
    for (const std::string_view bytes : {"created", "replaced"}) {
        writeAtomically(folder / "first", bytes);
        EXPECT_EQ(contentOf(folder / "target"), bytes);
        EXPECT_TRUE(is_symlink(folder / "first") && is_symlink(folder / "sub/second"));
    }
}

TEST(FilesTest, writeAtomically_toALoopOfLinksOrAFolder_namesTheCauseAndLeavesIt) {
    const TempFolder folder;
    create_symlink("loop", folder / "loop");
    create_directory(folder / "folder");
    EXPECT_THAT(messageOf<FileError>([&] { writeAtomically(folder / "loop", "x"); }), mentions("symbolic links"));
    EXPECT_THAT(messageOf<FileError>([&] { writeAtomically(folder / "folder", "x"); }), mentions("Is a directory"));
    EXPECT_TRUE(is_symlink(folder / "loop") && is_directory(folder / "folder"));
}

TEST(FilesTest, writeAtomically_toAFifo_feedsItsReader) {
    const TempFolder folder;
    ASSERT_EQ(::mkfifo((folder / "fifo").c_str(), 0600), 0);
    create_symlink("fifo", folder / "link");
    const int reader = ::open((folder / "fifo").c_str(), O_RDONLY | O_NONBLOCK);
    writeAtomically(folder / "fifo", "one ");
    writeAtomically(folder / "link", "two");
    std::array<char, 20> got{};
    EXPECT_EQ(::read(reader, got.data(), got.size()), 7);
    EXPECT_STREQ(got.data(), "one two");
    EXPECT_TRUE(is_fifo(folder / "fifo"));
    ::close(reader);
}

TEST(FilesTest, writeAtomically_underTheLongestName_works) {
    const TempFolder folder;
    writeAtomically(folder / std::string(255, 'x'), "bytes");
    EXPECT_EQ(contentOf(folder / std::string(255, 'x')), "bytes");
}

#endif

} // namespace
} // namespace fogwalk
