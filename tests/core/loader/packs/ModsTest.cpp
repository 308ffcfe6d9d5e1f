#include "core/ui/WorldProvider.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/TempFolder.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace fogwalk {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Loads the house with mods that are written into a temporary folder.
class ModsTest : public testing::Test {
protected:
    /// Writes the mod `id`, which requires the house unless its `yaml` says otherwise, and returns its folder.
    std::string mod(const std::string& id, const std::string& yaml, const std::string& under = "") const {
        const std::string needs = yaml.starts_with("requires") ? "" : "requires: [house]\n";
        return folder_.write(under + id + "/mod.yaml", "id: " + id + "\n" + needs + yaml).parent_path().string();
    }

    static LoadResult load(std::vector<std::string> mods) {
        return loadWorld(fixturePath("house.yaml").string(), {.mods = std::move(mods)});
    }
    static std::string report(std::vector<std::string> mods) {
        return diagnosticsAsText(load(std::move(mods)).diagnostics, Severity::Note);
    }

    /// Options that show the main menu of the house, with `mods`.
    SessionOptions menu(std::vector<std::string> mods = {}) const {
        return {.folders = user(),
                .provider =
                    std::make_shared<WorldProvider>(fixturePath("house.yaml").string(), std::move(mods), user())};
    }

    UserFolders user() const { return folder_.asUserFolders(); }
    const TempFolder& folder() const { return folder_; }

private:
    TempFolder folder_;
};

constexpr auto SHED = R"(
rooms:
  shed: {items: [rake], exits: {east: "house:hall"}}
  "house:hall": {description: Swept., exits: {northwest: shed}, items: {remove: ["house:red_ball"]}}
items: {rake: {}, "house:red_ball": {delete: true}}
)";

TEST_F(ModsTest, patch_addsReplacesMergesAndDeletes) {
    const LoadResult loaded = load({mod("yard", SHED)});
    EXPECT_EQ(diagnosticsAsText(loaded.diagnostics, Severity::Warning), "");
    Play play(loaded.world);
    EXPECT_THAT(play("look"), AllOf(HasSubstr("Swept."), HasSubstr("east"), Not(HasSubstr("red ball"))));
    play("northwest|take rake");
    EXPECT_EQ(play.room(), "yard:shed");
    EXPECT_THAT(play.inventory(), testing::Contains("yard:rake"));
}

TEST_F(ModsTest, patch_ofKindsPropertiesQuestionsAndTheStatusLine_reachesAllThatUsesThem) {
    const LoadResult loaded = loadWorld("classics", {.mods = {mod("gilt", R"(requires: [classics]
statusLine: {template: "Shine {property shine of classics:opal}"}
properties: {shine: 1}
kinds: {"classics:treasure": {description: Gilded., properties: {shine: 7, "classics:worth": 3}}}
questions: {"classics:sign_in": {text: Who goes there?}}
items: {thimble: {kind: "classics:treasure"}}
rooms: {"classics:hall": {items: {add: [thimble]}}})")}});
    ASSERT_EQ(diagnosticsAsText(loaded.diagnostics, Severity::Warning), "");
    Play play(loaded.world);
    EXPECT_THAT(play.opening(), HasSubstr("Who goes there?"));
    EXPECT_THAT(play("Ann|north|x treasure"), HasSubstr("Gilded."));
    play("put thimble in case");
    EXPECT_EQ(play.session().summary().score, 3);
    EXPECT_EQ(play.session().summary().statusLine, "Shine 7");
}

TEST_F(ModsTest, twoModsOnOneField_loadInOneOrderAndAreListed) {
    const std::string first = mod("aaa", R"(rooms: {"house:hall": {description: First.}})");
    const std::string second = mod("bbb", R"(rooms: {"house:hall": {description: Second.}})");
    EXPECT_THAT(Play(load({first, second}).world).opening(), HasSubstr("Second."));
    EXPECT_THAT(Play(load({second, first}).world).opening(), HasSubstr("Second."));
    EXPECT_THAT(report({first, second}), AllOf(HasSubstr("`aaa`"), HasSubstr("`bbb`"), HasSubstr("description")));
}

TEST_F(ModsTest, missingRequirement_isNamed) {
    EXPECT_THAT(report({mod("lost", "requires: [nowhere]")}), AllOf(HasSubstr("`lost`"), HasSubstr("`nowhere`")));
}

TEST_F(ModsTest, cycle_isNamed) {
    EXPECT_THAT(report({mod("hen", "requires: [egg]"), mod("egg", "requires: [hen]")}),
                containsMatch("egg.*hen.*egg|hen.*egg.*hen"));
}

TEST_F(ModsTest, badEntry_isSkippedWithAWarningAndTheRestLoads) {
    const LoadResult loaded = load({mod("yard", std::string(SHED) + "npcs: {ghost: {pronoun: 7}}")});
    ASSERT_TRUE(loaded.world);
    EXPECT_THAT(diagnosticsAsText(loaded.diagnostics, Severity::Warning),
                AllOf(HasSubstr("warning"), HasSubstr("`yard`")));
    EXPECT_TRUE(loaded.world->rooms.find("yard:shed"));
}

TEST_F(ModsTest, deletingWhatIsStillUsed_isReportedInTheModWithWhatItBreaks) {
    EXPECT_THAT(report({mod("thief", R"(items: {"house:apple": {delete: true}})")}),
                AllOf(HasSubstr("thief/mod.yaml:3:9"), HasSubstr("it breaks `")));
}

TEST_F(ModsTest, manyModsWithAFaultInOneField_loseOnlyThatEntry) {
    std::vector<std::string> mods{mod("aaa", "items: {rake: {}}"),
                                  mod("zzz", R"(rooms: {shed: {items: ["aaa:rake"]}})")};
    for (int number = 0; number < 40; ++number)
        mods.push_back(mod(fmt::format("m{}", number), R"(rooms: {den: {}, "house:hall": {dark: maybe}})"));
    const LoadResult loaded = load(mods);
    ASSERT_TRUE(loaded.world);
    const std::string warnings = diagnosticsAsText(loaded.diagnostics, Severity::Warning);
    for (int number = 0; number < 40; ++number) {
        EXPECT_TRUE(loaded.world->rooms.find(fmt::format("m{}:den", number))) << number;
        EXPECT_THAT(warnings, HasSubstr(fmt::format("`house:hall` of the mod `m{}` is skipped", number)));
    }
    EXPECT_TRUE(loaded.world->rooms.find("zzz:shed"));
}

TEST_F(ModsTest, severalModsThatBreakTheWorld_areEachBlamedAndAnInnocentOneIsNot) {
    const LoadResult loaded =
        load({mod("one", R"(items: {"house:apple": {delete: true}})"),
              mod("two", R"(items: {"house:red_ball": {delete: true}})"), mod("yard", "rooms: {apple: {}}")});
    ASSERT_TRUE(loaded.world);
    EXPECT_THAT(diagnosticsAsText(loaded.diagnostics, Severity::Warning),
                AllOf(HasSubstr("`one` is skipped: it breaks"), HasSubstr("`two` is skipped: it breaks")));
    EXPECT_TRUE(loaded.world->rooms.find("yard:apple"));
}

TEST_F(ModsTest, misspeltIdOfAnotherPack_getsAQualifiedSuggestion) {
    EXPECT_THAT(report({mod("typo", R"(items: {"house:aple": {}})")}), HasSubstr("did you mean `house:apple`?"));
}

TEST_F(ModsTest, warnings_giveOneLineAndALog) {
    const SessionOptions options = menu({mod("bad", "items: {one: {color: plaid}, two: {color: tweed}}")});
    const Play play(options.provider->result().world, options);
    EXPECT_THAT(play.opening(), containsMatch("2 load warnings: .*/logs/load-[0-9]{8}-[0-9]{6}\\.log"));
    EXPECT_THAT(play.opening(), Not(HasSubstr("plaid")));
    EXPECT_THAT(contentOf(std::filesystem::directory_iterator(user().state / "logs")->path()), HasSubstr("plaid"));
}

TEST_F(ModsTest, cleanLoad_writesNoLog) {
    EXPECT_FALSE(menu({mod("yard", SHED)}).provider->notice());
    EXPECT_FALSE(std::filesystem::exists(user().state / "logs"));
}

TEST_F(ModsTest, installedMod_isSwitchedOnInTheMenuAndStaysOn) {
    mod("yard", SHED, "fogwalk/mods/");
    const SessionOptions options = menu();
    Play play(options.provider->result().world, options);
    EXPECT_THAT(play("mods|1|back|new game"), HasSubstr("Swept."));
    EXPECT_TRUE(menu().provider->result().world->rooms.find("yard:shed"));
}

TEST_F(ModsTest, save_withoutItsMod_namesItAndChangesNothing) {
    Play(load({mod("yard", SHED)}).world, Play::newGame(user()))("northwest|save shed");
    const std::string saved = contentOf(user().data / "saves/house/shed.yaml");
    Play play(house(), Play::newGame(user()));
    EXPECT_THAT(play("wait|wait|load shed"), HasSubstr("yard"));
    EXPECT_EQ(play.status(), Status::Refused);
    EXPECT_EQ(play.turn(), 2);
    EXPECT_EQ(contentOf(user().data / "saves/house/shed.yaml"), saved);
}

TEST_F(ModsTest, exampleMod_addsAClassAnAttributeAndAStatusAndReplacesFleeing) {
    const LoadResult loaded =
        loadWorld(fixturePath("worlds/arena").string(), {.mods = {(sourceFolder() / "worlds/wayfarer").string()}});
    EXPECT_EQ(diagnosticsAsText(loaded.diagnostics, Severity::Warning), "");
    Play play(loaded.world, {.seed = 1});
    EXPECT_THAT(play("new game|wayfarer"), HasSubstr("Luck"));
    EXPECT_THAT(play("begin|character"), HasSubstr("Luck: 4"));
    EXPECT_THAT(play("west|flee"), HasSubstr("You are winded."));
    EXPECT_EQ(play.room(), "yard");
}

} // namespace
} // namespace fogwalk
