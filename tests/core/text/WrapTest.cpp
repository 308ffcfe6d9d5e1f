#include "core/text/Wrap.hpp"

#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(WrapTest, wrap_withWords_breaksAtSpacesAndLineFeeds) {
    EXPECT_THAT(wrap("one two three\n\nfour", 7), ElementsAre("one two", "three", "", "four"));
}

TEST(WrapTest, wrap_withAccents_countsColumnsAndNotBytes) {
    EXPECT_THAT(wrap("été brûlé ici", 9), ElementsAre("été brûlé", "ici"));
}

TEST(WrapTest, wrap_withCjk_breaksBetweenCharacters) {
    EXPECT_THAT(wrap("霧の中の図書館", 6), ElementsAre("霧の中", "の図書", "館"));
}

TEST(WrapTest, wrap_withWordWiderThanALine_cutsIt) {
    EXPECT_THAT(wrap("abcdefgh", 3), ElementsAre("abc", "def", "gh"));
    EXPECT_THAT(wrap("図書", 1), ElementsAre("図", "書"));
}

} // namespace
} // namespace fogwalk
