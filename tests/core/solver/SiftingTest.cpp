#include "core/solver/DecisionDiagrams.hpp"

#include <gmock/gmock.h>

#include <numeric>

namespace fogwalk::solver {
namespace {

constexpr VariableId PAIRS = 6;

/// All situations in which each variable of the first half equals its twin in the second.
DecisionDiagrams::Set twinsIn(DecisionDiagrams& sets) {
    DecisionDiagrams::Set set = DecisionDiagrams::START;
    for (VariableId variable = 0; variable < PAIRS; ++variable)
        set = sets.unite(set, sets.image(set, sets.relationOf({{.variable = variable, .result = 1},
                                                               {.variable = variable + PAIRS, .result = 1}},
                                                              true)));
    return set;
}

TEST(SiftingTest, sift_factsThatAlwaysAgree_bringsThemTogether) {
    Budget budget(nullptr);
    const std::vector<std::int32_t> start(std::size_t{2} * PAIRS);
    std::vector<VariableId> order(start.size());
    std::iota(order.begin(), order.end(), 0);
    DecisionDiagrams apart(start, order, budget);
    const DecisionDiagrams::Set large = twinsIn(apart);
    ASSERT_GT(apart.sizeOf(large), 1U << PAIRS);

    const Sifted sifted = sift(apart.layersOf(large), budget);
    EXPECT_THAT(sifted.order, testing::UnorderedElementsAreArray(order));
    EXPECT_GT(sifted.saved, 0.8);
    DecisionDiagrams together(start, sifted.order, budget);
    const DecisionDiagrams::Set small = twinsIn(together);
    EXPECT_EQ(together.count(small), apart.count(large));
    EXPECT_LE(together.sizeOf(small), 2 * PAIRS + 2);
    EXPECT_LT(sift(together.layersOf(small), budget).saved, 0.01);
}

} // namespace
} // namespace fogwalk::solver
