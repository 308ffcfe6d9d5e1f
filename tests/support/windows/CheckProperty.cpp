#include "tests/support/Property.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace fogwalk {

// Without RapidCheck, so a failing case is not shrunk.
void checkProperty(int cases, int throws, const std::function<void(Draws&)>& property) {
    std::mt19937 random(1);
    for (int done = 0; done < cases; ++done) {
        std::vector<std::uint32_t> numbers(random() % static_cast<unsigned>(throws + 1));
        std::ranges::generate(numbers, [&] { return random() % (1 << 20); });
        Draws draws(numbers);
        ASSERT_NO_THROW(property(draws));
    }
}

} // namespace fogwalk
