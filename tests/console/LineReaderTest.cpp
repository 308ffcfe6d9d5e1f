#include "console/LineReader.hpp"

#include "tests/support/Matchers.hpp"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace fogwalk {
namespace {

/// Puts a pipe in the place of standard input. A read that waits on it never returns.
class LineReaderTest : public testing::Test {
protected:
    /// Opens the pipe.
    void SetUp() override {
        ASSERT_EQ(::pipe(ends_.data()), 0);
        ::dup2(ends_[0], STDIN_FILENO);
    }

    /// Brings the real input back.
    void TearDown() override {
        ::dup2(original_, STDIN_FILENO);
        for (const int descriptor : {original_, ends_[0], ends_[1]})
            ::close(descriptor);
    }

    /// Adds `text` to the input.
    void type(std::string_view text) const { ASSERT_EQ(::write(ends_[1], text.data(), text.size()), std::ssize(text)); }

    StopSignals signals; ///< What the reader watches.

private:
    int original_ = ::dup(STDIN_FILENO); ///< The real input.
    std::array<int, 2> ends_{};          ///< The pipe.
};

// That is what a read meets when Ctrl-C has flushed the input that `poll` reported.
TEST_F(LineReaderTest, takeTypeahead_withNothingToRead_returnsAndLeavesTheInputBlocking) {
    LineReader reader(signals, [&] { type("late\n"); });
    reader.takeTypeahead();
    EXPECT_EQ(::fcntl(STDIN_FILENO, F_GETFL) & O_NONBLOCK, 0);
    EXPECT_EQ(reader.readLine(), "late");
}

TEST_F(LineReaderTest, takeTypeahead_withANul_givesControlD) {
    LineReader reader(signals, [] {});
    type(std::string_view("\0", 1));
    reader.takeTypeahead();
    EXPECT_EQ(reader.readByte(), '\004');
}

TEST_F(LineReaderTest, readLine_stopSignalJustBeforeTheWait_dropsTheUnfinishedLine) {
    LineReader reader(signals, [] { std::raise(SIGINT); });
    type("north\nsou");
    EXPECT_EQ(reader.readLine(), "north");
    EXPECT_EQ(reader.readLine(), std::nullopt);
    EXPECT_TRUE(reader.isStopped());
}

} // namespace
} // namespace fogwalk
