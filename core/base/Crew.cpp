#include "core/base/Crew.hpp"

#include <algorithm>
#include <exception>
#include <sched.h>
#include <system_error>
#include <thread>
#include <vector>

namespace fogwalk {
namespace {

int usableCores() {
#ifdef CPU_COUNT
    if (cpu_set_t cores; ::sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

} // namespace

Crew::Crew(unsigned threads) : free_((threads == 0 ? usableCores() : static_cast<int>(threads)) - 1) {}

void Crew::forEach(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> failures(count);
    const auto work = [&] {
        for (std::size_t number = next++; number < count; number = next++) {
            try {
                job(number);
            } catch (...) {
                failures[number] = std::current_exception();
                next = count;
            }
        }
        ++free_;
    };
    {
        std::vector<std::jthread> hands;
        try {
            while (hands.size() + 1 < count && hire())
                hands.emplace_back(work);
        } catch (const std::system_error&) {
            ++free_; // The system has no more threads, so those that there are do it all.
        }
        // While this thread waits for the others, one of them may use its place.
        work();
    }
    --free_;
    for (const std::exception_ptr& failure : failures)
        if (failure)
            std::rethrow_exception(failure);
}

bool Crew::hire() {
    for (int free = free_; free > 0;)
        if (free_.compare_exchange_weak(free, free - 1))
            return true;
    return false;
}

} // namespace fogwalk
