#pragma once

#include "core/base/platform/StopSignals.hpp"

#include <chrono>
#include <optional>
#include <string>

// All that the console needs of the operating system. Each system has one file that implements it.

namespace fogwalk::platform {

inline constexpr int STANDARD_INPUT = 0;  ///< The file descriptor of standard input.
inline constexpr int STANDARD_OUTPUT = 1; ///< The file descriptor of standard output.
inline constexpr int STANDARD_ERROR = 2;  ///< The file descriptor of standard error.

/// Whether `descriptor` is a terminal.
bool isTerminal(int descriptor);

/// Whether `descriptor` is a terminal that understands the escapes for colours.
bool showsColor(int descriptor);

/// The width of the terminal at `descriptor`, if it tells that.
std::optional<int> columnsOf(int descriptor);

/// Writes all of `bytes`, and says whether that was possible. Once a stop signal has come, it does not wait for a
/// reader.
bool writeAll(int descriptor, std::string_view bytes);

/// What has ended a wait for input.
enum class Readiness { Stopped, Watched, Input, TimedOut, Interrupted, Failed };

/// Waits for one of `signals`, for `watched` unless that is NO_HANDLE, or for standard input, and gives
/// the first of these that is ready. A negative `timeout` never passes.
Readiness awaitInput(const StopSignals& signals, Handle watched, std::chrono::milliseconds timeout);

/// Adds to `buffer` what standard input has at once, which may be nothing. Returns false at the end of the input.
bool readAvailable(std::string& buffer);

} // namespace fogwalk::platform
