#include "core/base/ParallelFor.hpp"

#include "core/base/platform/Environment.hpp"

#include <atomic>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace fogwalk {
namespace {

/// How many more threads the outermost loop of this thread may set to work; null outside any loop.
thread_local std::atomic<int>* idleThreads = nullptr;

/// Takes one from `idle` unless that is used up, and says whether it did.
bool claimThread(std::atomic<int>& idle) {
    for (int count = idle; count > 0;)
        if (idle.compare_exchange_weak(count, count - 1))
            return true;
    return false;
}

} // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job, unsigned threads) {
    std::atomic<int> ownIdle = idleThreads ? 0 : (threads == 0 ? usableCores() : static_cast<int>(threads)) - 1;
    std::atomic<int>& idle = idleThreads ? *idleThreads : ownIdle;
    std::atomic<std::size_t> next = 0;
    std::atomic<int> working = 1;
    std::mutex mutex;
    std::pair<std::size_t, std::exception_ptr> failure{count, nullptr};
    const auto work = [&] {
        std::atomic<int>* const outer = std::exchange(idleThreads, &idle);
        for (std::size_t number = next++; number < count; number = next++) {
            try {
                job(number);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (number < failure.first)
                    failure = {number, std::current_exception()};
            }
        }
        idleThreads = outer;
        // The last to finish keeps its place for the caller, which goes on in it.
        if (--working > 0)
            ++idle;
    };
    {
        std::vector<std::jthread> workers;
        try {
            while (workers.size() + 1 < count && claimThread(idle)) {
                ++working;
                workers.emplace_back(work);
            }
        } catch (const std::system_error&) {
            --working;
            ++idle; // The system has no more threads, so those that there are do it all.
        }
        // While this thread waits for the others, one of them may use its place.
        work();
    }
    if (failure.second)
        std::rethrow_exception(failure.second);
}

} // namespace fogwalk
