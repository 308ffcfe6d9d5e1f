#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace fogwalk {

/// Reads standard input until it ends or a stop signal comes.
class LineReader {
public:
    /// Watches `stopDescriptor` too, and calls `beforeWaiting` whenever the player has to be waited for.
    LineReader(int stopDescriptor, std::function<void()> beforeWaiting)
        : stopDescriptor_(stopDescriptor), beforeWaiting_(std::move(beforeWaiting)) {}

    /// Calls `chore` at that `interval` while the player is waited for.
    void whileWaiting(std::chrono::milliseconds interval, std::function<void()> chore) {
        interval_ = interval;
        chore_ = std::move(chore);
    }

    /// The next line without its line end. Of one that is too long, only enough is kept to show that.
    std::optional<std::string> readLine();
    /// The next byte.
    std::optional<char> readByte();

private:
    /// Refills the buffer, and says whether there is more.
    bool fill();

    int stopDescriptor_;                     ///< Readable once a stop signal has come.
    std::function<void()> beforeWaiting_;    ///< Lets the caller flush and save.
    std::function<void()> chore_;            ///< See `whileWaiting`.
    std::chrono::milliseconds interval_{-1}; ///< Likewise; negative for never.
    std::string buffer_;                     ///< What has been read.
    std::size_t position_ = 0;               ///< How much of it has been handed out.
    bool first_ = true;                      ///< Whether no line has been handed out yet.
    bool stopped_ = false;                   ///< Whether a stop signal has come.
};

} // namespace fogwalk
