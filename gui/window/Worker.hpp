#pragma once

#include <QTimer>

#include <functional>
#include <thread>

namespace fogwalk {

/// Runs one job at a time beside the event loop.
class Worker {
public:
    /// Runs `work` on a thread, once the last has ended. The event loop calls `ifSlow` if that takes noticeably long,
    /// and `finish` afterwards.
    void run(const std::function<void()>& work, const std::function<void()>& ifSlow,
             const std::function<void()>& finish);

private:
    QTimer patience_;     ///< Runs out if the work is slow. Calls that are queued for it die with it.
    unsigned jobs_ = 0;   ///< How many have been started.
    std::jthread thread_; ///< Does the work.
};

} // namespace fogwalk
