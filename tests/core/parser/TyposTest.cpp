#include "core/parser/Typos.hpp"

#include "tests/support/Matchers.hpp"

namespace fogwalk::parser {
namespace {

TEST(TyposTest, likelyMeant_withSlipsOfTheFingers_findsTheWord) {
    const std::vector<std::string> words{"lamp", "lantern", "ball"};
    for (const std::string_view typed : {"lmap", "lmp", "lamo", "lampp"})
        EXPECT_THAT(likelyMeant(typed, words), ElementsAre("lamp")) << typed;
    for (const std::string_view typed : {"lant", "lantarn", "lentirn"})
        EXPECT_THAT(likelyMeant(typed, words), ElementsAre("lantern")) << typed;
}

TEST(TyposTest, likelyMeant_withOtherWordsOrNonsense_findsNothing) {
    const std::vector<std::string> words{"lamp", "ball", "key1"};
    for (const std::string_view typed : {"bell", "limp", "lam", "damp", "lamb", "zzzq", "la", "key2"})
        EXPECT_THAT(likelyMeant(typed, words), IsEmpty()) << typed;
}

} // namespace
} // namespace fogwalk::parser
