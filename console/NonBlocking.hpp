#pragma once

#include <cerrno>
#include <fcntl.h>

namespace fogwalk {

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

} // namespace fogwalk
