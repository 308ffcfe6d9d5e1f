#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

/// Something that an author might write, and what they are told about it.
struct Fault {
    std::string_view written; ///< The faulty part.
    std::string_view message; ///< Part of the diagnostic.
};

/// Expects each of the `faults` in its turn where `frame` has an `@`.
void expectEach(const std::string& frame, std::initializer_list<Fault> faults) {
    const std::string world = "startRoom: hall\nrooms: {hall: {items: [box], npcs: [dog]}}\n"
                              "items: {box: {container: true}}\nnpcs: {dog: {}}\n";
    for (const auto& [written, message] : faults)
        EXPECT_THAT(faultsIn(world + replaced(frame, "@", written)), HasSubstr(message)) << written;
}

TEST(FaultsTest, load_withAFaultyWhen_namesTheCause) {
    expectEach("regions: {moor: {}}\nrules: {r: {when: @, do: {say: So.}}}",
               {{"{}", "`when` needs a key"},
                {"{verb: push, dark: false}", "write `except: {dark: true}`"},
                {"{verb: look}", "costs no turn and fires no rule"},
                {"{region: moor}", "no room is in `moor`"},
                {"{verb: push, except: [{}]}", "this exception is empty"},
                {"{verb: push, item: []}", "`item` is empty"},
                {"{enter: hall, verb: push}", "stand alone in a `when`"},
                {"{enter: hall}, timing: after", "only a rule about an action has a `timing`"},
                {"{enter: []}", "name at least one room"},
                {"{event: game_started}", "did you mean `gameStarted`"}});
}

TEST(FaultsTest, load_withAFaultyEffect_namesTheCause) {
    expectEach("rules: {r: {when: {enter: hall}, do: @}}",
               {{"{remove: player}", "the player cannot be removed"},
                {"{continue: true}", "only a rule that replaces an action"},
                {"{perform: {verb: look}}", "a rule cannot perform it"},
                {"{spawn: {thing: dog}}", "only items and creatures can be spawned"},
                {"[explode]", "expected an effect"},
                {"{set: \"other:lit\"}", "there is no pack `other`"},
                {"{say: {text: A., template: B.}}", "cannot stand side by side"}});
}

TEST(FaultsTest, load_withAThingInTwoPlaces_namesTheCause) {
    expectEach("rules: {r: {when: {verb: push}, if: {at: {thing: dog, @}}, do: {say: So.}}}",
               {{"room: hall, holder: box", "give only one of them"}, {"room: hall, near: box", "no other place"}});
}

TEST(FaultsTest, load_withAFaultyVerb_namesTheCause) {
    expectEach("verbs: {@}", {{"zap: {patterns: [(zap <item>]}", "a `(` is never closed"},
                              {"zap: {patterns: [zap <thing>]}", "unknown slot `<thing>`"},
                              {"zap: {patterns: [zap <item> at <items>]}", "each slot once"},
                              {"zap: {patterns: [<item> zap]}", "a pattern starts with a word"},
                              {"zap: {does: ability}", "leave `does` out"},
                              {"take: {delete: true}", "the engine needs a verb that does `take`"}});
}

TEST(FaultsTest, load_withAFaultyFormula_namesTheCause) {
    expectEach("requires: [core]\nabilities: {zap: {damage: @}}",
               {{"2 / 0", "is no term of a formula"}, {"{from: 5, to: 2}", "`to` is less than `from`"}});
}

} // namespace
} // namespace fogwalk
