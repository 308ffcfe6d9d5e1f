#pragma once

#include "core/base/platform/posix/SignalQueue.hpp"

#include <cstdio>
#include <string>

// What libedit needs around it: the shell's job control, and a stream to draw on.

namespace fogwalk::platform {

/// Whether the shell has put the program in the background.
bool isInBackground();

/// Returns true once the program is in the foreground, or false if a signal comes first.
bool awaitForeground();

/// While it lives, holds back the signals with which a shell suspends, continues or aborts the program, so that the
/// terminal can be put in order first.
class JobControl {
public:
    /// A file descriptor that is readable while such a signal is held back.
    int descriptor() const { return queue_.descriptor(); }
    /// Lets those signals take effect. Returns once the program has been continued.
    void deliver() const;

private:
    SignalQueue queue_{SIGTSTP, SIGQUIT, SIGCONT}; ///< Holds the signals that have come.
};

/// A C stream that collects what is written to it.
class MemoryStream {
public:
    /// Opens an empty one. Throws std::bad_alloc.
    MemoryStream();
    MemoryStream(const MemoryStream&) = delete;            ///< It owns the stream.
    MemoryStream& operator=(const MemoryStream&) = delete; ///< It owns the stream.
    /// Closes the stream and frees its buffer.
    ~MemoryStream();

    /// The stream to write to.
    std::FILE* file() const { return file_; }
    /// What has been written since the last call.
    std::string take();

private:
    char* bytes_ = nullptr; ///< The stream's buffer, as of its last flush.
    std::size_t size_ = 0;  ///< How much of that is in use.
    std::FILE* file_;       ///< The stream.
};

} // namespace fogwalk::platform
