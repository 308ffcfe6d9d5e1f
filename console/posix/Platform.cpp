#include "console/Platform.hpp"

#include "core/base/platform/Environment.hpp"

#include <sys/ioctl.h>

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace fogwalk::platform {
namespace {

/// Makes reads and writes of a file descriptor fail with EAGAIN instead of waiting, for as long as it exists.
///
/// All waiting is left to `poll`, which also sees the stop signals. A standard stream shares this mode with the shell,
/// so it is held for one call only.
class NonBlocking {
public:
    /// Sets the mode of `descriptor`.
    explicit NonBlocking(int descriptor) : descriptor_(descriptor), flags_(::fcntl(descriptor, F_GETFL)) {
        setFlags(flags_ | O_NONBLOCK);
    }
    NonBlocking(const NonBlocking&) = delete;            ///< It owns the mode.
    NonBlocking& operator=(const NonBlocking&) = delete; ///< It owns the mode.
    /// Restores the mode, and leaves `errno` as it is.
    ~NonBlocking() { setFlags(flags_); }

private:
    /// Sets the status flags, unless the descriptor was non-blocking to begin with.
    void setFlags(int flags) const {
        const int savedError = errno;
        if ((flags_ & O_NONBLOCK) == 0)
            ::fcntl(descriptor_, F_SETFL, flags);
        errno = savedError;
    }

    int descriptor_; ///< The file descriptor.
    int flags_;      ///< Its status flags as they were.
};

/// Writes some of `text`, and says how much. While stop signals are caught it does not wait, as it would miss them.
ssize_t writeSome(int descriptor, std::string_view text) {
    std::optional<NonBlocking> mode;
    if (StopSignals::current())
        mode.emplace(descriptor);
    return ::write(descriptor, text.data(), text.size());
}

/// Waits until `descriptor` may take more. Returns false if it takes nothing and a stop signal has come.
bool awaitRoom(int descriptor) {
    const StopSignals* signals = StopSignals::current();
    std::array<pollfd, 2> events{{{descriptor, POLLOUT, 0}, {signals ? signals->handle() : -1, POLLIN, 0}}};
    return ::poll(events.data(), events.size(), -1) < 0 ? errno == EINTR : events[0].revents != 0;
}

} // namespace

bool isTerminal(int descriptor) {
    return ::isatty(descriptor) == 1;
}

bool showsColor(int descriptor) {
    return isTerminal(descriptor) && environmentVariable("TERM") != "dumb";
}

std::optional<int> columnsOf(int descriptor) {
    winsize size{};
    return ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? std::optional<int>(size.ws_col)
                                                                          : std::nullopt;
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = writeSome(descriptor, bytes);
        if (written >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR && (errno != EAGAIN || !awaitRoom(descriptor)))
            return false;
    }
    return true;
}

Readiness awaitInput(const StopSignals& signals, Handle watched, std::chrono::milliseconds timeout) {
    std::array<pollfd, 3> sources{{{signals.handle(), POLLIN, 0}, {watched, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
    if (::poll(sources.data(), sources.size(), static_cast<int>(timeout.count())) < 0)
        return errno == EINTR ? Readiness::Interrupted : Readiness::Failed;
    if (sources[0].revents != 0)
        return Readiness::Stopped;
    if (sources[1].revents != 0)
        return Readiness::Watched;
    return sources[2].revents != 0 ? Readiness::Input : Readiness::TimedOut;
}

bool readAvailable(std::string& buffer) {
    // Small enough that a stop signal is seen soon, even while input keeps coming.
    constexpr std::size_t BLOCK_BYTES = 8192;
    std::array<char, BLOCK_BYTES> block{};
    // Ctrl-C and Ctrl-Z make the terminal drop its input, even after `poll` has reported it.
    const NonBlocking mode(STDIN_FILENO);
    const ssize_t count = ::read(STDIN_FILENO, block.data(), block.size());
    if (count <= 0)
        return count < 0 && (errno == EINTR || errno == EAGAIN);
    buffer.append(block.data(), static_cast<std::size_t>(count));
    return true;
}

} // namespace fogwalk::platform
