#include "console/JobRunner.hpp"

#include "core/base/platform/StopSignals.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <csignal>
#include <latch>

namespace fogwalk {
namespace {

TEST(JobRunnerTest, runUntilStopped_signalDuringTheWork_cancelsItAndStaysPending) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        const StopSignals signals;
        std::latch cancelled(1);
        runUntilStopped(
            [&] {
                std::raise(signal);
                cancelled.wait();
            },
            [&] { cancelled.count_down(); });
        EXPECT_TRUE(signals.hasCome());
        EXPECT_EQ(signals.dismissInterrupt(), signal == SIGINT);
        EXPECT_EQ(signals.hasCome(), signal != SIGINT);
    }
}

TEST(JobRunnerTest, runUntilStopped_withoutASignal_waitsForTheWorkAndPassesOnItsError) {
    const StopSignals signals;
    EXPECT_THROW(runUntilStopped([] { throw std::range_error("out"); }, [] { FAIL() << "cancelled"; }),
                 std::range_error);
}

TEST(JobRunnerTest, cancelJob_withinRunJob_dropsTheHintAndTheNextOneComes) {
    struct CancellingIO : BufferIO {
        void runJob(const std::function<void()>& work, const std::function<void()>& finish) override {
            if (Session* cancelled = std::exchange(session, nullptr))
                cancelled->cancelJob();
            BufferIO::runJob(work, finish);
        }

        Session* session = nullptr; ///< Has its next job cancelled.
    };
    CancellingIO io;
    Session session(house(), io, Play::newGame());
    session.start();
    io.takeOutput();
    io.session = &session;
    session.submit(input::Line{"hint"});
    EXPECT_EQ(io.takeOutput(), "");
    session.submit(input::Line{"hint"});
    EXPECT_EQ(io.takeOutput(), Play(house())("hint"));
}

TEST(JobRunnerTest, dismissInterrupt_afterASecondSignal_keepsThem) {
    for (const int second : {SIGINT, SIGTERM}) {
        const StopSignals signals;
        std::raise(SIGINT);
        std::raise(second);
        EXPECT_FALSE(signals.dismissInterrupt());
        EXPECT_TRUE(signals.hasCome());
    }
}

} // namespace
} // namespace fogwalk
