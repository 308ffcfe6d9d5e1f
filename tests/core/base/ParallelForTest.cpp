#include "core/base/ParallelFor.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <latch>
#include <thread>

namespace fogwalk {
namespace {

TEST(ParallelForTest, parallelFor_nested_doesEachJobOnceWithinTheOuterLimit) {
    for (const unsigned threads : {1U, 2U, 7U}) {
        std::vector<int> done(400);
        std::atomic<unsigned> running = 0;
        const auto doCell = [&](std::size_t cell) {
            EXPECT_LE(++running, threads);
            ++done[cell];
            std::this_thread::yield();
            --running;
        };
        const auto doRow = [&](std::size_t row) {
            parallelFor(20, [&](std::size_t cell) { doCell(row * 20 + cell); });
        };
        parallelFor(20, doRow, threads);
        EXPECT_THAT(done, testing::Each(1));
    }
}

TEST(ParallelForTest, parallelFor_withSeveralFailures_throwsTheFirstAndKeepsItsThreads) {
    const auto failTwice = [](std::size_t /*number*/) {
        for (int round = 0; round < 2; ++round) {
            std::latch both(2); // Neither job can end unless they run at once.
            const auto fail = [&](std::size_t job) {
                both.arrive_and_wait();
                throw std::runtime_error(std::to_string(job));
            };
            EXPECT_THAT([&] { parallelFor(2, fail); }, testing::ThrowsMessage<std::runtime_error>("0"));
        }
    };
    parallelFor(1, failTwice, 2);
}

} // namespace

} // namespace fogwalk
