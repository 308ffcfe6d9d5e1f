#pragma once

#include "core/base/platform/StopSignals.hpp"

#include <chrono>
#include <cstdio>
#include <optional>
#include <string>

// All that the console needs of the operating system. Each system has one file that implements it.

namespace fogwalk::platform {

inline constexpr int STANDARD_INPUT = 0;  ///< The file descriptor of standard input.
inline constexpr int STANDARD_OUTPUT = 1; ///< The file descriptor of standard output.
inline constexpr int STANDARD_ERROR = 2;  ///< The file descriptor of standard error.

/// Whether `descriptor` is a terminal.
bool isTerminal(int descriptor);

/// The width of the terminal at `descriptor`, if it tells that.
std::optional<int> columnsOf(int descriptor);

/// Writes all of `bytes`, and says whether that was possible. Once a stop signal has come, it does not wait for a
/// reader.
bool writeAll(int descriptor, std::string_view bytes);

/// What has ended a wait for input.
enum class Readiness { Stopped, Watched, Input, TimedOut, Interrupted, Failed };

/// Waits for one of `signals`, for the descriptor `watched` unless that is negative, or for standard input, and gives
/// the first of these that is ready. A negative `timeout` never passes.
Readiness awaitInput(const StopSignals& signals, int watched, std::chrono::milliseconds timeout);

/// Adds to `buffer` what standard input has at once, which may be nothing. Returns false at the end of the input.
bool readAvailable(std::string& buffer);

/// Whether the shell has put the program in the background.
bool isInBackground();

/// Returns true once the program is in the foreground, or false if a signal comes first.
bool awaitForeground();

/// While it lives, holds back the signals with which a shell suspends, continues or aborts the program, so that the
/// terminal can be put in order first.
class JobControl {
public:
    /// Starts to catch the signals.
    JobControl();
    JobControl(const JobControl&) = delete;            ///< It owns the handlers.
    JobControl& operator=(const JobControl&) = delete; ///< It owns the handlers.
    /// Restores the handlers that it replaced.
    ~JobControl();

    /// A file descriptor that is readable while such a signal is held back.
    int descriptor() const;
    /// Lets those signals take effect. Returns once the program has been continued.
    void deliver() const;

private:
    std::unique_ptr<SignalPipe> pipe_; ///< Holds the signals that have come.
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
