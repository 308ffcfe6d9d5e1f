#include "core/base/platform/StopSignals.hpp"

#include "core/base/platform/posix/SignalQueue.hpp"

#include <cerrno>
#include <csignal>
#include <poll.h>

namespace fogwalk {
namespace {

const StopSignals* currentStopSignals = nullptr;

} // namespace

StopSignals::StopSignals()
    : queue_(std::make_unique<SignalQueue>(std::initializer_list<int>{SIGINT, SIGTERM, SIGHUP})) {
    currentStopSignals = this;
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

StopSignals::~StopSignals() {
    currentStopSignals = nullptr;
}

const StopSignals* StopSignals::current() {
    return currentStopSignals;
}

Handle StopSignals::handle() const {
    return queue_->descriptor();
}

bool StopSignals::hasCome() const {
    pollfd readable{handle(), POLLIN, 0};
    while (::poll(&readable, 1, 0) < 0 && errno == EINTR) {
    }
    return readable.revents != 0;
}

bool StopSignals::dismissInterrupt() const {
    const std::vector<int> signals = queue_->take();
    if (signals == std::vector{SIGINT})
        return true;
    for (const int signal : signals)
        std::raise(signal); // The handler puts it back into the pipe.
    return false;
}

std::thread startWithoutSignals(std::function<void()> work) {
    // A thread inherits the mask of the one that starts it.
    sigset_t all{};
    sigset_t before{};
    sigfillset(&all);
    ::pthread_sigmask(SIG_BLOCK, &all, &before);
    const auto restore = [](const sigset_t* mask) { ::pthread_sigmask(SIG_SETMASK, mask, nullptr); };
    const std::unique_ptr<const sigset_t, decltype(restore)> restorer(&before, restore);
    return std::thread(std::move(work));
}

} // namespace fogwalk
