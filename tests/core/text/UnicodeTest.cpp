#include "core/text/Unicode.hpp"

#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(UnicodeTest, displayWidth_ofAccentsAndCjk_countsColumns) {
    EXPECT_EQ(displayWidth("café"), 4);
    EXPECT_EQ(displayWidth("cafe\u0301"), 4);
    EXPECT_EQ(displayWidth("図書館"), 6);
}

TEST(UnicodeTest, fitting_inTheMiddleOfAWideCharacter_stopsBeforeIt) {
    EXPECT_EQ(fitting("図書館", 5), "図書");
    EXPECT_EQ(fitting("cafe\u0301s", 4), "cafe\u0301");
}

TEST(UnicodeTest, isValidUtf8_withBrokenSequences_isFalse) {
    EXPECT_TRUE(isValidUtf8("naïve 図"));
    for (const std::string_view bytes : {"\xC3", "\xC0\xAF", "\xED\xA0\x80", "\xFF"})
        EXPECT_FALSE(isValidUtf8(bytes));
}

TEST(UnicodeTest, printable_withControlsAndBadBytes_replacesThem) {
    EXPECT_EQ(printable("a\x1b[2J\tb\n\xFF"), "a\uFFFD[2J b\n\uFFFD");
    EXPECT_EQ(printable("\u009b"), "\uFFFD");
}

TEST(UnicodeTest, fold_withCaseAndAccents_dropsBoth) {
    EXPECT_EQ(fold("ÉPÉE"), "epee");
    EXPECT_EQ(fold("Straße"), "strasse");
}

TEST(UnicodeTest, capitalise_withAccentedLetter_raisesIt) {
    EXPECT_EQ(capitalise("épée"), "Épée");
    EXPECT_EQ(capitalise(""), "");
}

} // namespace
} // namespace fogwalk
