#include "core/text/StyledText.hpp"

#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(StyledTextTest, spans_ofAPart_keepTheirMeaning) {
    const StyledText text = StyledText("Take ").add("lamp", Style::Item).add(".");
    const std::vector<Span> spans = text.spans(3, 7);
    ASSERT_THAT(spans, SizeIs(2));
    EXPECT_EQ(spans[0].text, "e ");
    EXPECT_EQ(spans[1].text, "la");
    EXPECT_EQ(spans[1].style, Style::Item);
}

TEST(StyledTextTest, adaptTo_eachMode_changesSymbolsButNeverLetters) {
    const auto adapted = [](GlyphMode mode) {
        StyledText text = StyledText().add(Symbol{"†", '/'}).add("épée");
        text.adaptTo(mode);
        return text.plain();
    };
    EXPECT_EQ(adapted(GlyphMode::Unicode), "† épée");
    EXPECT_EQ(adapted(GlyphMode::Ascii), "/ épée");
    EXPECT_EQ(adapted(GlyphMode::Words), "épée");
}

TEST(StyledTextTest, listOf_byLength_placesTheConjunction) {
    const StyledText a("a");
    EXPECT_EQ(listOf({a}, "or").plain(), "a");
    EXPECT_EQ(listOf({a, a}, "or").plain(), "a or a");
    EXPECT_EQ(listOf({a, a, a}, "or").plain(), "a, a or a");
}

} // namespace
} // namespace fogwalk
