#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace fogwalk {

/// Shares a fixed number of threads among loops, which may be nested.
class Crew {
public:
    /// Works on that many `threads` at once, the caller's included; with 0, on one for each core that it may use.
    explicit Crew(unsigned threads = 0);

    /// Calls `job` with each number below `count`, here and on any threads that are free.
    ///
    /// If jobs throw, no more are begun, and the exception of the lowest number is passed on.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& job);

private:
    /// Claims a free thread, if there is one.
    bool hire();

    std::atomic<int> free_; ///< How many more threads may work now.
};

} // namespace fogwalk
