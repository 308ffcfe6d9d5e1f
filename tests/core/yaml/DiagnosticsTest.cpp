#include "core/yaml/Diagnostics.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <fmt/format.h>

namespace fogwalk::yaml {
namespace {

/// A world in which `lines` stand from line 5 on, inside the room `hall`.
std::string inHall(std::string_view lines) {
    return fmt::format("startRoom: hall\nrooms:\n  yard: {{}}\n  hall:\n{}\n", lines);
}

TEST(DiagnosticsTest, text_quotesTheLineWithACaretUnderTheColumn) {
    EXPECT_EQ(diagnosticsAsText(loadWorldFromText(inHall("    {name: 図é, exits: {n: yrad}}"), "w.yaml").diagnostics,
                                Severity::Error),
              "w.yaml:5:27: error: there is no room `yrad`; did you mean `yard`?\n"
              "    5 |     {name: 図é, exits: {n: yrad}}\n"
              "      |                            ^ in rooms > hall > exits > n\n");
}

TEST(DiagnosticsTest, keyGivenTwice_namesBothPlaces) {
    EXPECT_THAT(faultsIn(inHall("    name: A\n    name: B")), mentions("6:5: error: `name` is given twice", ":5:5"));
    EXPECT_THAT(faultsIn(inHall("    exits: {n: yard, North: yard}")), mentions("5:22: error:", "twice", ":5:13"));
}

TEST(DiagnosticsTest, misspeltKey_getsTheRightOne) {
    EXPECT_EQ(faultsIn(inHall("    descripton: Bare.")),
              "5:5: error: unknown key `descripton`; did you mean `description`?\n");
    EXPECT_THAT(faultsIn(inHall("    exits: {nroth: yard}")), mentions("did you mean `north`"));
}

TEST(DiagnosticsTest, tabInTheIndentation_isCalledThat) {
    for (const std::string_view line : {"\tname: Hall", "    \tname: Hall", "    name: Hall\n\tdark: true"})
        EXPECT_THAT(faultsIn(inHall(line)), mentions("a tab in the indentation")) << line;
}

TEST(DiagnosticsTest, textThatNeedsQuotes_isShownQuoted) {
    EXPECT_THAT(faultsIn(inHall("    description: It reads: keep out")),
                mentions("5:", "quote the whole text: description: \"It reads: keep out\""));
    EXPECT_THAT(faultsIn(inHall("    description: \"Hello,\" she says")),
                mentions("5:", "quote the whole text: description: '\"Hello,\" she says'"));
    EXPECT_THAT(faultsIn(inHall("    description: *Bang* goes the door")), mentions("\"*Bang* goes the door\""));
}

TEST(DiagnosticsTest, keyWithoutAColon_isShownOnItsOwnLine) {
    for (const std::string_view rest :
         {"", "\n    dark: true", "\n\n    # Note.\n    dark: true", "\n      north: yard"})
        EXPECT_THAT(faultsIn(inHall(fmt::format("    name: Hall\n    exits{}", rest))),
                    StartsWith("6:5: error: this line needs a colon"))
            << rest;
}

TEST(DiagnosticsTest, severalSyntaxSlips_areAllFoundInOneRun) {
    EXPECT_THAT(faultsIn(inHall("    name: A: b\n    description: C: d\n    exits: {n: yrad}")),
                mentions("5:", "6:", "7:16: error: there is no room `yrad`"));
}

TEST(DiagnosticsTest, hashInAText_warnsOfTheComment) {
    EXPECT_THAT(faultsIn(inHall("    description: Room #3 is shut")), mentions("5:18: warning:", "read as a comment"));
    EXPECT_EQ(faultsIn(inHall("    description: Bare. # a real comment")), "");
}

TEST(DiagnosticsTest, commaInsideBraces_isSaidToHaveEndedTheText) {
    EXPECT_EQ(faultsIn(inHall("    {name: key, description: Long, cold.}")),
              "5:36: error: inside braces, the comma ended the text before `cold.`; quote the whole text: \"Long, "
              "cold.\"\n");
}

TEST(DiagnosticsTest, quoteThatIsNeverClosed_isShownWhereItOpened) {
    for (const std::string_view rest : {"", "\n    dark: true", "\n    description: \"Bare.\""})
        EXPECT_THAT(faultsIn(inHall(fmt::format("    name: \"Hall{}", rest))),
                    StartsWith("5:11: error: the quote that opens here is never closed"));
}

TEST(DiagnosticsTest, invalidId_getsTheRuleAndAValidOne) {
    EXPECT_THAT(faultsIn(inHall("  Old-Yard: {}")), mentions("5:3: error:", "^[a-z][a-z0-9_]*$", "write `old_yard`"));
}

TEST(DiagnosticsTest, numbers_areDecimalOrAnError) {
    EXPECT_EQ(worldFrom(inHall("maxScore: 010"))->maxScore, 10);
    for (const std::string_view value : {"1,5", "", "1.5", "ten", "0x10", "1_000", "[1]", "99999999999"})
        EXPECT_THAT(faultsIn(inHall(fmt::format("maxScore: {}", value))), AllOf(StartsWith("5:"), mentions("error:")))
            << value;
}

TEST(DiagnosticsTest, escapesAndPlaceholders_inAWorldOrALine_stayText) {
    Play play(inHall(R"(    {name: "\e[2J{0}", description: "<b>%s %n {the item} \x9b\u202e", items: [a]})") +
              R"(items: {a: {name: "{1} \e]0;x\a"}})");
    const std::string output = play.opening() + play("take all") + play("i") + play("map") + play("x {0}%n{");
    const std::string rightToLeftOverride{'\xe2', '\x80', '\xae'};
    EXPECT_THAT(output, AllOf(mentions("[2J{0}", "<b>%s %n {the item}", "{1}"),
                              omits("\x1b", "\a", "\u009b", rightToLeftOverride)));
    EXPECT_THAT(faultsIn(inHall(R"(    "\e[31m{}": 1)")), AllOf(mentions("[31m{}"), omits("\x1b")));
}

} // namespace
} // namespace fogwalk::yaml
