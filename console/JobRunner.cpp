#include "console/JobRunner.hpp"

#include "core/base/platform/StopSignals.hpp"

#include <future>

namespace fogwalk {

void runUntilStopped(const std::function<void()>& work, const std::function<void()>& cancel) {
    constexpr std::chrono::milliseconds CHECK_INTERVAL{10};
    const StopSignals* signals = StopSignals::current();
    std::future<void> job = std::async(std::launch::async, work);
    while (signals && job.wait_for(CHECK_INTERVAL) == std::future_status::timeout) {
        if (signals->hasCome()) {
            cancel();
            break;
        }
    }
    job.get();
}

} // namespace fogwalk
