#include "core/base/Crew.hpp"

#include <gmock/gmock.h>

#include <latch>

namespace fogwalk {
namespace {

TEST(CrewTest, forEach_nested_doesEachJobOnce) {
    for (const unsigned threads : {1U, 2U, 7U}) {
        Crew crew(threads);
        std::vector<int> done(400);
        crew.forEach(20,
                     [&](std::size_t row) { crew.forEach(20, [&](std::size_t cell) { ++done[row * 20 + cell]; }); });
        EXPECT_THAT(done, testing::Each(1));
    }
}

TEST(CrewTest, forEach_withSeveralFailures_throwsTheFirstAndKeepsItsThreads) {
    Crew crew(2);
    for (int round = 0; round < 2; ++round) {
        std::latch both(2); // Neither job can end unless they run at once.
        const auto fail = [&](std::size_t job) {
            both.arrive_and_wait();
            throw std::runtime_error(std::to_string(job));
        };
        EXPECT_THAT([&] { crew.forEach(2, fail); }, testing::ThrowsMessage<std::runtime_error>("0"));
    }
}

} // namespace
} // namespace fogwalk
