#include "core/map/layout/Axis.hpp"

#include "tests/support/Matchers.hpp"
#include "tests/support/Property.hpp"

#include <optional>

namespace fogwalk::map {
namespace {

constexpr std::size_t POINTS = 5;

struct Wish {
    std::size_t from;
    std::size_t to;
    int sign;
    int pull;
};

/// The pull times the length of all `wishes`; none if `at` goes against one.
template <class Positions>
std::optional<int> strainOf(const std::vector<Wish>& wishes, const Positions& at) {
    int strain = 0;
    for (const Wish& wish : wishes) {
        if (std::clamp(at[wish.to] - at[wish.from], -1, 1) != wish.sign)
            return std::nullopt;
        strain += wish.pull * std::abs(at[wish.to] - at[wish.from]);
    }
    return strain;
}

/// The least strain of any positions, found by trying them all.
std::optional<int> leastStrainOf(const std::vector<Wish>& wishes) {
    std::optional<int> least;
    for (int code = 0; code < 5 * 5 * 5 * 5 * 5; ++code)
        if (const auto strain =
                strainOf(wishes, std::array{code % 5, code / 5 % 5, code / 25 % 5, code / 125 % 5, code / 625}))
            least = std::min(*strain, least.value_or(*strain));
    return least;
}

TEST(AxisTest, enforceAndTighten_agreeWithBruteForce) {
    checkProperty(60, 60, [](Draws& dice) {
        Axis axis(POINTS);
        std::vector<Wish> wishes;
        while (dice.hasMore()) {
            const std::size_t from = dice.below(POINTS);
            const Wish wish{from, (from + 1 + dice.below(POINTS - 1)) % POINTS, dice.pick(std::array{1, 1, -1, -1, 0}),
                            static_cast<int>(dice.below(4))};
            wishes.push_back(wish);
            const bool fits = axis.enforce(axis.declare(wish.from, wish.to, wish.sign, wish.pull));
            require(fits == leastStrainOf(wishes).has_value(), "the verdict is wrong");
            wishes.resize(wishes.size() - (fits ? 0 : 1));
            axis.tighten();
            require(strainOf(wishes, axis) == leastStrainOf(wishes), "the positions are not the best");
        }
    });
}

TEST(AxisTest, enforce_againstACycle_namesTheOrdersInTheWayUntilOneIsReleased) {
    Axis axis(4);
    for (const std::size_t point : {0U, 1U, 2U})
        axis.enforce(axis.declare(point, point + 1, 1));
    const std::size_t back = axis.declare(2, 0, 1);
    EXPECT_FALSE(axis.enforce(back));
    EXPECT_THAT(axis.chain(), ElementsAre(0, 1));
    axis.release(1);
    EXPECT_TRUE(axis.enforce(back));
}

} // namespace
} // namespace fogwalk::map
