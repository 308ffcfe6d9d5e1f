#include "core/text/English.hpp"

#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(EnglishTest, isEnglishWord_fromOneEndOfTheListToTheOther_holds) {
    for (const std::string_view word : {"a", "aardvark", "colour", "color", "crop", "dont", "im", "left", "zygotes"})
        EXPECT_TRUE(isEnglishWord(word)) << word;
}

TEST(EnglishTest, isEnglishWord_ofSlipsNamesAndPartsOfWords_doesNotHold) {
    for (const std::string_view word : {"", " ", "tkae", "aardvar", "ardvark", "london", "zzzz", "a aardvark", "é"})
        EXPECT_FALSE(isEnglishWord(word)) << word;
}

TEST(EnglishTest, stemsOf_aRegularForm_hasItsWord) {
    for (const auto& [form, word] : {std::pair("opens", "open"), std::pair("moving", "move"), std::pair("tried", "try"),
                                     std::pair("dropped", "drop"), std::pair("boxes", "box")})
        EXPECT_THAT(stemsOf(form), Contains(word));
    EXPECT_THAT(stemsOf("red"), IsEmpty());
}

} // namespace
} // namespace fogwalk
