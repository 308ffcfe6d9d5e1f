#include "core/model/RuleIndex.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

/// Rules that each name something else.
class RuleIndexTest : public testing::Test {
protected:
    /// Adds a rule that waits for `when`.
    RuleId add(const std::variant<ActionPattern, Triggers>& when) {
        const RuleId id = rules.declare(std::to_string(rules.size()));
        rules[id].when = when;
        return id;
    }

    Registry<RuleId, Rule> rules; ///< In the order in which they are tried.
    const ThingId lamp{3};        ///< A thing.
    const ThingId key{4};         ///< Another.
    const RoomId hall{1};         ///< A room.
    const VerbId rub{2};          ///< A verb.
};

TEST_F(RuleIndexTest, candidates_ofAnAction_areItsRulesOnceAndInOrder) {
    const RuleId byVerb = add(ActionPattern{.verbs = {rub}});
    const RuleId byBoth = add(ActionPattern{.items = {lamp}, .targets = {key}});
    const RuleId general = add(ActionPattern{});
    const RuleId byRoom = add(ActionPattern{.rooms = {hall}});
    add(ActionPattern{.items = {ThingId(9)}});
    const RuleIndex index(rules);
    EXPECT_THAT(index.candidates(rub, lamp, key, hall), testing::ElementsAre(byVerb, byBoth, general, byRoom));
    EXPECT_THAT(index.candidates(VerbId(50), {}, ThingId(50), RoomId(50)), testing::ElementsAre(general));
}

TEST_F(RuleIndexTest, naming_aThingInTwoParts_listsTheRuleOnce) {
    const RuleId rule = add(ActionPattern{.items = {lamp}, .targets = {lamp}});
    EXPECT_EQ(std::vector{rule}, RuleIndex(rules).candidates(rub, lamp, lamp, hall));
    EXPECT_EQ(RuleIndex(rules).naming(lamp).size(), 1);
}

TEST_F(RuleIndexTest, waitingFor_aTrigger_tellsKindsWithTheSameIndexApart) {
    const RuleId entering = add(Triggers{{Trigger::Kind::Enter, 1}});
    add(Triggers{{Trigger::Kind::Leave, 1}});
    const RuleIndex index(rules);
    ASSERT_EQ(index.waitingFor({Trigger::Kind::Enter, 1}).size(), 1);
    EXPECT_EQ(index.waitingFor({Trigger::Kind::Enter, 1}).front(), entering);
    EXPECT_TRUE(index.waitingFor({Trigger::Kind::Timer, 1}).empty());
    EXPECT_TRUE(index.candidates(rub, lamp, key, hall).empty());
}

} // namespace
} // namespace fogwalk
