#pragma once

namespace fogwalk {

/// Turns SIGINT, SIGTERM and SIGHUP into something that a loop can wait for, so that it can save before it ends.
///
/// While one exists, a closed pipe or a file size limit makes a write fail instead of ending the program. A process
/// has one at a time.
class StopSignals {
public:
    /// Installs the handlers.
    StopSignals();
    StopSignals(const StopSignals&) = delete;            ///< It owns the handlers.
    StopSignals& operator=(const StopSignals&) = delete; ///< It owns the handlers.
    /// Restores the default handlers.
    ~StopSignals();

    /// A file descriptor that is readable from the first signal on.
    int descriptor() const { return readEnd_; }

private:
    int readEnd_ = -1; ///< Of the pipe that the handler writes to.
};

} // namespace fogwalk
