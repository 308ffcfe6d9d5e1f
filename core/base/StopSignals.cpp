#include "core/base/StopSignals.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <system_error>
#include <unistd.h>

namespace fogwalk {
namespace {

constexpr std::array STOP_SIGNALS{SIGINT, SIGTERM, SIGHUP};

/// A signal handler has no other way to reach its pipe.
volatile std::sig_atomic_t writeEnd = -1;

void onStopSignal(int /*signal*/) {
    const int savedError = errno;
    [[maybe_unused]] const ssize_t written = ::write(writeEnd, "!", 1);
    errno = savedError;
}

} // namespace

StopSignals::StopSignals() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    for (const int end : ends) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
        ::fcntl(end, F_SETFL, O_NONBLOCK);
    }
    readEnd_ = ends[0];
    writeEnd = ends[1];
    // Without SA_RESTART, so that a signal also ends a write to a reader who has stopped reading.
    struct sigaction action {};
    action.sa_handler = onStopSignal;
    for (const int signal : STOP_SIGNALS)
        ::sigaction(signal, &action, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

StopSignals::~StopSignals() {
    for (const int signal : STOP_SIGNALS)
        std::signal(signal, SIG_DFL);
    ::close(readEnd_);
    ::close(writeEnd);
}

} // namespace fogwalk
