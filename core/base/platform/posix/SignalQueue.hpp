#pragma once

#include <csignal>
#include <initializer_list>
#include <map>
#include <vector>

namespace fogwalk {

/// Catches signals and writes their numbers to a pipe, so that a loop can wait for them with `poll`.
///
/// A signal belongs to one of these at a time. A call that a signal interrupts is not restarted.
class SignalQueue {
public:
    /// Installs a handler for each of `signals`. Throws std::system_error.
    explicit SignalQueue(std::initializer_list<int> signals);
    SignalQueue(const SignalQueue&) = delete;            ///< It owns the handlers.
    SignalQueue& operator=(const SignalQueue&) = delete; ///< It owns the handlers.
    /// Restores the handlers that it replaced.
    ~SignalQueue();

    /// A file descriptor that is readable while a signal has come and has not been taken.
    int descriptor() const { return readEnd_; }
    /// The signals that have come since the last call, in order.
    std::vector<int> take() const;
    /// Lets one of its signals do what it would have done uncaught, such as to stop the process until it is continued.
    void deliver(int signal) const;

private:
    int readEnd_ = -1;                         ///< The end of the pipe that is waited for.
    int writeEnd_ = -1;                        ///< The end of the pipe that the handler writes to.
    std::map<int, struct sigaction> replaced_; ///< By signal, how it was handled before.
};

} // namespace fogwalk
