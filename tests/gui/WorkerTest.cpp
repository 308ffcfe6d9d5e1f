#include "gui/window/Worker.hpp"

#include "tests/gui/Window.hpp"
#include "tests/support/Matchers.hpp"

#include <QTest>

#include <semaphore>

namespace fogwalk {
namespace {

TEST(WorkerTest, run_whileTheWorkGoesOn_leavesTheEventLoopRunning) {
    std::binary_semaphore gate(0);
    bool finished = false;
    Worker worker;
    // Only the event loop lets the work end.
    worker.run([&] { gate.acquire(); }, [&] { gate.release(); }, [&] { finished = true; });
    EXPECT_TRUE(QTest::qWaitFor([&] { return finished; }, 60'000));
}

TEST(WorkerTest, hint_inTheWindow_arrivesAfterTheInputHasBeenHandled) {
    Window window;
    window->submit(input::Line{"hint"});
    EXPECT_THAT(window.story(), omits("again for more"));
    EXPECT_TRUE(QTest::qWaitFor([&] { return window.story().find("again for more") != std::string::npos; }, 60'000));
}

TEST(WorkerTest, hint_overtakenByAMove_isDropped) {
    Window window;
    window->submit(input::Line{"hint"});
    window->submit(input::Line{"north"});
    window->submit(input::Line{"eat apple"});
    window->submit(input::Line{"hint"});
    EXPECT_TRUE(QTest::qWaitFor([&] { return window.summary().screen == ScreenKind::Confirm; }, 60'000));
    EXPECT_THAT(window.story(), AllOf(mentions("no longer be won"), omits("again for more")));
}

} // namespace
} // namespace fogwalk
