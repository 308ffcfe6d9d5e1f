#include "core/base/platform/Environment.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Property.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace fogwalk {

void checkProperty(int cases, int throws, const std::function<void(Draws&)>& property) {
    // FOGWALK_EFFORT multiplies the number of cases, for a longer search than every run can afford.
    const rc::detail::TestParams parameters{
        .seed = 1, .maxSuccess = cases * parseInteger(environmentVariable("FOGWALK_EFFORT")).value_or(1)};
    const auto number = rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::uint32_t>(0, 1 << 20));
    const auto numbers = rc::gen::resize(throws, rc::gen::container<std::vector<std::uint32_t>>(number));
    // Shrinking a long game to the very smallest takes minutes, so it gets only so many tries.
    std::optional<int> shrinksLeft;
    std::string complaint;
    const auto tryCase = [&] {
        const std::vector<std::uint32_t> thrown = *numbers;
        if (shrinksLeft && --*shrinksLeft < 0)
            return;
        try {
            Draws dice(thrown);
            property(dice);
        } catch (const std::exception& error) {
            complaint = error.what();
            shrinksLeft = shrinksLeft.value_or(200);
            throw;
        }
    };
    rc::detail::TestListenerAdapter silence;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(tryCase, rc::detail::TestMetadata(), parameters, silence,
                                  std::unordered_map<std::string, rc::detail::Reproduce>());
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << complaint;
}

} // namespace fogwalk
