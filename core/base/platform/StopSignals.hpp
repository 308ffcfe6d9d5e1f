#pragma once

#include "core/base/platform/Native.hpp"

#include <functional>
#include <memory>
#include <thread>

namespace fogwalk {

class SignalQueue;

/// Turns SIGINT, SIGTERM and SIGHUP into something that a loop can wait for, so that it can save before it ends. On
/// Windows, those are Ctrl-C, Ctrl-Break and the closing of the console.
///
/// While one exists, a closed pipe or a file size limit makes a write fail instead of ending the program. A process
/// has one at a time.
class StopSignals {
public:
    /// Installs the handlers.
    StopSignals();
    StopSignals(const StopSignals&) = delete;            ///< It owns the handlers.
    StopSignals& operator=(const StopSignals&) = delete; ///< It owns the handlers.
    /// Restores the handlers that it replaced.
    ~StopSignals();

    /// The one that the process has; null if it has none.
    static const StopSignals* current();

    /// A file descriptor that is readable, or an event that is set, from the first signal on.
    Handle handle() const;
    /// Whether a signal has come.
    bool hasCome() const;
    /// If all that has come is one SIGINT, forgets it and returns true.
    bool dismissInterrupt() const;

private:
    std::unique_ptr<SignalQueue> queue_; ///< Holds the signals that have come.
};

/// Starts a thread that takes no signals, for work that goes on while the program waits for them.
///
/// A signal that such a thread had taken could still be on its way when the main thread asks whether one has come.
std::thread startWithoutSignals(std::function<void()> work);

} // namespace fogwalk
