#include "core/ui/BufferIO.hpp"
#include "core/ui/Session.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <thread>

namespace fogwalk {
namespace {

/// A frontend that runs each job on a thread while it goes on taking input, as the window does.
class ThreadedIO : public BufferIO {
public:
    /// Starts `work` once the last has ended.
    void runJob(const std::function<void()>& work, const std::function<void()>& finish) override {
        thread_ = {};
        finish_ = finish;
        thread_ = std::jthread(work);
    }

    /// Waits for the job, if there is one, and finishes it.
    void finishJob() {
        thread_ = {};
        if (const std::function<void()> finish = std::exchange(finish_, nullptr))
            finish();
    }

private:
    std::function<void()> finish_; ///< Of the latest job.
    std::jthread thread_;          ///< Does its work.
};

TEST(SessionThreadsTest, submit_whileHintsAndAutosavesRunBesideIt_playsAsWithoutThreads) {
    const TempFolder home;
    ThreadedIO io;
    Session session(house(), io, Play::newGame(home.asUserFolders()));
    session.start();
    Play alone(house());
    for (int round = 0; round < 5; ++round)
        for (const char* line : {"take lamp", "north", "drop lamp", "undo", "south", "drop lamp"}) {
            session.submit(input::Line{"hint"});
            session.idle();
            io.takeOutput();
            session.submit(input::Line{line});
            io.finishJob();
            EXPECT_EQ(io.takeOutput(), alone(line)) << "a hint that was overtaken says nothing";
        }
    session.submit(input::Line{"hint"});
    io.finishJob();
    EXPECT_EQ(io.takeOutput(), alone("hint"));
    ASSERT_TRUE(session.close());

    SessionOptions resumed = Play::newGame(home.asUserFolders());
    resumed.start = SessionOptions::Start::Continue;
    EXPECT_EQ(Play(house(), resumed).turn(), alone.turn());
}

} // namespace
} // namespace fogwalk
