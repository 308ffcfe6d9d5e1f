#include "core/game/Descriptions.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

/// A world whose one room has that `description`.
std::string describedAs(std::string_view description) {
    return "id: t\nstartRoom: a\ncounters: {n: 5, low: -5}\nproperties: {name: '*Ann*'}\nrooms:\n  a:\n    "
           "description: " +
           std::string(description);
}

/// That description with a letter for its style before each span: plain, emphasis, strong or both.
std::string styledAs(std::string_view description) {
    const auto world = worldFrom(describedAs(description));
    const GameState state = GameState::beginningOf(*world, 1);
    const RoomView room = describeRoom({*world, state});
    std::string text;
    for (const Span& span : room.description.spans())
        text.append("<")
            .append(1, std::string_view("pesb").at(static_cast<std::size_t>(span.style)))
            .append(">")
            .append(span.text);
    return text;
}

TEST(TemplateReaderTest, stars_markEmphasisOnlyUnderMarkup) {
    EXPECT_EQ(styledAs("{markup: 'a *b* **c** ***d***'}"), "<p>a <e>b<p> <s>c<p> <b>d");
    EXPECT_EQ(styledAs("{markup: '*a **b** c*'}"), "<e>a <b>b<e> c");
    EXPECT_EQ(styledAs(R"({markup: '2 * 3 \* 4 \ 5'})"), R"(<p>2 * 3 * 4 \ 5)");
    EXPECT_EQ(styledAs("{template: 'a *b*'}"), "<p>a *b*");
    EXPECT_EQ(styledAs("'a *b*'"), "<p>a *b*");
}

TEST(TemplateReaderTest, value_ofAProperty_isNeverMarkup) {
    EXPECT_EQ(styledAs("{markup: '**{property name}**'}"), "<s>*Ann*");
}

TEST(TemplateReaderTest, width_padsWithSpacesOrZeros) {
    EXPECT_EQ(styledAs("{template: '{counter n 02}|{counter n 3}|{counter low 03}|{turn 02}'}"), "<p>05|  5|-05|00");
}

TEST(TemplateReaderTest, noBreakSpace_inABlank_isASpace) {
    EXPECT_EQ(styledAs("{template: '{counter\u00a0n\u00a002}'}"), "<p>05");
}

TEST(TemplateReaderTest, badMarks_areErrorsThatSayWhy) {
    EXPECT_THAT(faultsIn(describedAs("{markup: 'a *b'}")), mentions("never closed"));
    EXPECT_THAT(faultsIn(describedAs("{template: '{counter n 99}'}")), mentions("error", "20"));
    EXPECT_THAT(faultsIn(describedAs("{template: '{number x}'}")), mentions("add `numbers:"));
    EXPECT_THAT(faultsIn(describedAs("{template: '{the each}'}")), mentions("only inside a selection"));
    EXPECT_THAT(faultsIn(describedAs("{cycle: [Alone.]}")), mentions("at least two"));
}

} // namespace
} // namespace fogwalk
