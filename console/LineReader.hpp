#pragma once

#include "core/base/platform/StopSignals.hpp"

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace fogwalk {

/// Reads standard input until it ends or a stop signal comes. It waits in one place, so no signal is missed.
class LineReader {
public:
    /// Watches `signals`, which must outlive it, and calls `beforeWaiting` whenever the player has to be waited for.
    LineReader(const StopSignals& signals, std::function<void()> beforeWaiting)
        : signals_(signals), beforeWaiting_(std::move(beforeWaiting)) {}

    /// Calls `chore` at that `interval` while the player is waited for.
    void whileWaiting(std::chrono::milliseconds interval, std::function<void()> chore) {
        interval_ = interval;
        chore_ = std::move(chore);
    }
    /// Calls `handler` when `watched` is readable while input is wanted. NO_HANDLE ends that.
    void whenReadable(Handle watched, std::function<void()> handler) {
        watched_ = watched;
        handler_ = std::move(handler);
    }

    /// The next line without its line end. Of one that is too long, only enough is kept to show that.
    std::optional<std::string> readLine();
    /// The next byte.
    std::optional<char> readByte();

    /// Takes in what was typed before the terminal left canonical mode, in which Linux stores Ctrl-D as a NUL.
    void takeTypeahead();
    /// Forgets what has been read and not yet handed out.
    void discard() { position_ = buffer_.size(); }
    /// Whether a stop signal has come.
    bool isStopped() const { return signals_.hasCome(); }

private:
    /// Waits until the buffer has more, and says whether it has.
    bool fill();

    const StopSignals& signals_;             ///< End the input.
    std::function<void()> beforeWaiting_;    ///< Lets the caller flush and save.
    std::function<void()> chore_;            ///< See `whileWaiting`.
    std::chrono::milliseconds interval_{-1}; ///< How often `chore_` runs; negative for never.
    Handle watched_ = NO_HANDLE;             ///< See `whenReadable`.
    std::function<void()> handler_;          ///< Called when `watched_` can be read.
    std::string buffer_;                     ///< What has been read.
    std::size_t position_ = 0;               ///< How much of it has been handed out.
    bool first_ = true;                      ///< Whether no line has been handed out yet.
    bool stopped_ = false;                   ///< Whether a stop signal has ended a wait.
};

} // namespace fogwalk
