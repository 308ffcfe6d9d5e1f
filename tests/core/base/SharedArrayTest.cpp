#include "core/base/SharedArray.hpp"

#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(SharedArrayTest, read_beyondAllWrites_givesTheDefault) {
    SharedArray<int> array;
    array.edit(3) = 7;
    EXPECT_EQ(array[3], 7);
    EXPECT_EQ(array[4], 0);
    EXPECT_EQ(array[1'000'000], 0);
}

TEST(SharedArrayTest, edit_afterCopy_leavesTheCopyAlone) {
    SharedArray<int> array;
    array.edit(500) = 1;
    const SharedArray<int> copy = array;
    array.edit(500) = 2;
    EXPECT_EQ(copy[500], 1);
    EXPECT_EQ(array[500], 2);
    EXPECT_FALSE(array == copy);
}

TEST(SharedArrayTest, equality_ofWrittenAndUnwrittenDefaults_holds) {
    SharedArray<int> array;
    array.edit(900) = 0;
    EXPECT_TRUE(array == SharedArray<int>());
}

} // namespace
} // namespace fogwalk
