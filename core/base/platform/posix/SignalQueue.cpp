#include "core/base/platform/posix/SignalQueue.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <fcntl.h>
#include <system_error>
#include <unistd.h>

namespace fogwalk {
namespace {

/// By signal, where its number is written. A handler has no other way to reach its pipe.
std::array<std::atomic<int>, NSIG> writeEnds;

void onSignal(int signal) {
    const int savedError = errno;
    const auto number = static_cast<char>(signal);
    [[maybe_unused]] const ssize_t written = ::write(writeEnds[static_cast<std::size_t>(signal)], &number, 1);
    errno = savedError;
}

/// Makes `end` non-blocking, and renumbers it so that it cannot stand in for a standard stream that is closed.
int preparedEnd(int end) {
    const int moved = ::fcntl(end, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    ::close(end);
    ::fcntl(moved, F_SETFL, O_NONBLOCK);
    return moved;
}

} // namespace

SignalQueue::SignalQueue(std::initializer_list<int> signals) {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    readEnd_ = preparedEnd(ends[0]);
    writeEnd_ = preparedEnd(ends[1]);
    struct sigaction action {};
    action.sa_handler = onSignal;
    for (const int signal : signals) {
        writeEnds.at(static_cast<std::size_t>(signal)) = writeEnd_;
        ::sigaction(signal, &action, &replaced_[signal]);
    }
}

SignalQueue::~SignalQueue() {
    for (const auto& [signal, action] : replaced_)
        ::sigaction(signal, &action, nullptr);
    ::close(writeEnd_);
    ::close(readEnd_);
}

std::vector<int> SignalQueue::take() const {
    std::vector<int> signals;
    for (unsigned char number = 0; ::read(readEnd_, &number, 1) == 1;)
        signals.push_back(number);
    return signals;
}

void SignalQueue::deliver(int signal) const {
    struct sigaction ours {};
    ::sigaction(signal, &replaced_.at(signal), &ours);
    std::raise(signal);
    ::sigaction(signal, &ours, nullptr);
}

} // namespace fogwalk
