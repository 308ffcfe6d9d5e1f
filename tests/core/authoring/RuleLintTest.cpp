#include "core/authoring/RuleLint.hpp"

#include "core/loader/WorldLoader.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

/// What is said of `rules`, in a room with a bell and a statue.
std::string ruleLintOf(const std::string& rules) {
    const std::string yaml =
        "id: t\nstartRoom: a\nrooms: {a: {items: [bell, statue], npcs: [cat]}, b: {dark: true, items: [mast]}}\n"
        "items: {bell: {}, statue: {fixed: true}, mast: {fixed: true, seenFrom: a}}\nnpcs: {cat: {}}\nrules:\n" +
        rules;
    return diagnosticsAsText(loadWorldFromText(yaml, "t.yaml", {.inspect = lintRules}).diagnostics, Severity::Warning);
}

TEST(RuleLintTest, when_thatNoCommandFits_isReportedWithTheCure) {
    EXPECT_THAT(ruleLintOf("  r: {when: {verb: go_down}, do: {say: A.}}"), mentions("`verb: go, direction: down`"));
    EXPECT_THAT(ruleLintOf("  r: {when: {verb: push, words: hard}, do: {say: A.}}"), mentions("`<words>`"));
    EXPECT_THAT(ruleLintOf("  r: {when: {verb: smell, direction: up}, do: {say: A.}}"), mentions("`<direction>`"));
    EXPECT_THAT(ruleLintOf("  r: {when: {verb: wait, item: bell}, do: {say: A.}}"), mentions("`<item>`"));
}

TEST(RuleLintTest, when_thatOneVerbOrAnEffectFits_isLeftAlone) {
    EXPECT_EQ(ruleLintOf("  r: {when: {verb: [push, say], words: hard}, do: {say: A.}}"), "");
    EXPECT_EQ(ruleLintOf("  r: {when: {verb: go_down}, do: {say: A.}}\n"
                         "  s: {when: {verb: jump}, do: {perform: {verb: go_down}}}"),
              "");
}

TEST(RuleLintTest, ruleAroundARefusal_isReportedUnlessItCanLast) {
    const std::string before = "  r: {when: {verb: ring, item: bell}, timing: before, do: ";
    EXPECT_THAT(ruleLintOf(before + "{say: A.}}"), mentions("`ring` is always refused"));
    EXPECT_THAT(ruleLintOf("  r: {when: {verb: open, item: bell}, timing: after, do: {say: A.}}"), mentions("refused"));
    EXPECT_EQ(ruleLintOf(before + "{refuse: A.}}"), "");
    EXPECT_EQ(ruleLintOf(before + "{say: A.}}\n  s: {when: {verb: pull, item: bell}, do: {say: B.}}"), "");
}

TEST(RuleLintTest, ruleThatNeedsTheDark_forAVerbThatNeedsLight_isReported) {
    EXPECT_THAT(ruleLintOf("  r: {when: {verb: read}, if: {dark: true}, do: {say: A.}}"), mentions("put `dark: true`"));
    EXPECT_EQ(ruleLintOf("  r: {when: {verb: read, dark: true}, do: {say: A.}}"), "");
}

TEST(RuleLintTest, rule_thatSomethingElseAlwaysStops_isReported) {
    constexpr std::array<std::pair<const char*, const char*>, 6> CASES{{
        {"{verb: push, item: mast, room: a}, do: {say: A.}", "put `far: true`"},
        {"{verb: push, item: bell, target: statue, far: true}, do: {say: A.}", "`seenFrom`"},
        {"{verb: push, item: mast, dark: true}, timing: before, do: {say: A.}", "remove its `timing`"},
        {"{verb: pull, except: {verb: pull}}, do: {say: A.}", "an exception leaves nothing"},
        {"{verb: take, actor: cat}, timing: after, do: {say: A.}", "`obeys`"},
        {"{verb: smell}, do: {setCounter: {id: n, to: $number}}", "`<words>`"},
    }};
    for (const auto& [rule, advice] : CASES)
        EXPECT_THAT(ruleLintOf("  r: {when: " + std::string(rule) + "}"), mentions(advice)) << rule;
    EXPECT_EQ(ruleLintOf("  r: {when: {verb: examine, item: mast, room: a}, do: {say: A.}}"), "");
}

TEST(RuleLintTest, ruleBehindAWiderOne_isReportedUnlessThatMayPassItBy) {
    const std::string later = "\n  late: {when: {verb: push, item: bell}, do: {say: B.}}";
    EXPECT_THAT(ruleLintOf("  wide: {when: {verb: [push, pull]}, do: {say: A.}}" + later),
                mentions("`late`", "`wide` always"));
    for (const char* wide : {"{verb: push}, once: true, do: {say: A.}", "{verb: push}, if: {chance: 5}, do: {say: A.}",
                             "{verb: push}, do: {continue: true}", "{verb: push, except: {item: bell}}, do: {say: A.}",
                             "{verb: push, item: statue}, do: {say: A.}"})
        EXPECT_EQ(ruleLintOf("  wide: {when: " + std::string(wide) + "}" + later), "") << wide;
    EXPECT_EQ(ruleLintOf("  wide: {when: {verb: throw}, do: {say: A.}}\n"
                         "  late: {when: {verb: throw, item: statue}, do: {say: B.}}"),
              "");
}

} // namespace
} // namespace fogwalk
