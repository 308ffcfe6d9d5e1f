#include "core/parser/NounResolver.hpp"

#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk::parser {
namespace {

/// Resolves phrases in the hall of the sample world.
class NounResolverTest : public testing::Test {
protected:
    /// What `phrase` means as the object of `take`.
    NounList resolve(std::string_view phrase) {
        sentence.tokens = tokenise(phrase);
        return NounResolver(view, referents)
            .resolve(sentence, sentence.tokens, {&view[view.world().verbFor(ActionKind::Take)]});
    }

    /// The ids of the candidates for `phrase`, with "; " between the parts of a list.
    std::string meaningOf(std::string_view phrase) {
        std::vector<std::string> parts;
        for (const NounMatch& meaning : resolve(phrase).meanings) {
            std::vector<std::string> ids;
            ids.reserve(meaning.candidates.size());
            for (const ThingId thing : meaning.candidates)
                ids.push_back(view[thing].id);
            parts.push_back(join(ids, " "));
        }
        return join(parts, "; ");
    }

    /// Lets the player have spoken of the thing called `id`.
    void mention(std::string_view id) { referents.notice(view, std::array{view.world().things.find(id)}); }

    StateView view = houseAtStart(); ///< Where the player is.
    Referents referents;             ///< What the pronouns stand for.
    Sentence sentence;               ///< Owns the tokens that a result refers to.
};

TEST_F(NounResolverTest, resolve_aNounAnAliasOrAnAdjective_findsTheThing) {
    for (const std::string_view phrase : {"lamp", "the brass lamp", "lantern", "brass"})
        EXPECT_EQ(meaningOf(phrase), "brass_lamp") << phrase;
    EXPECT_GT(resolve("lamp").quality, resolve("brass").quality);
}

TEST_F(NounResolverTest, resolve_aSharedNoun_wantsOneUnlessItIsPluralOrCounted) {
    EXPECT_EQ(meaningOf("ball"), "red_ball blue_ball");
    EXPECT_EQ(resolve("ball").meanings.at(0).count, 1);
    EXPECT_FALSE(resolve("ball").meanings.at(0).indifferent);
    EXPECT_TRUE(resolve("any ball").meanings.at(0).indifferent);
    EXPECT_EQ(resolve("balls").meanings.at(0).count, 0);
    EXPECT_EQ(resolve("two balls").meanings.at(0).quantity, 2);
    EXPECT_EQ(meaningOf("second ball"), "blue_ball");
}

TEST_F(NounResolverTest, resolve_listsPlacesAndExceptions_keepTheirParts) {
    EXPECT_EQ(meaningOf("sword, hat and red ball"), "sword; felt_hat; red_ball");
    EXPECT_EQ(meaningOf("balls except the red one"), "blue_ball");
    EXPECT_EQ(meaningOf("note on the table"), "note");
    EXPECT_THAT(meaningOf("all but sword"), testing::AllOf(mentions("felt_hat"), testing::Not(mentions("sword"))));
}

TEST_F(NounResolverTest, resolve_aPronoun_followsWhatWasLastMentioned) {
    mention("red_ball");
    mention("npc/guard");
    EXPECT_EQ(meaningOf("it"), "red_ball");
    EXPECT_EQ(meaningOf("him"), "npc/guard");
    EXPECT_EQ(meaningOf("the other ball"), "blue_ball");
}

TEST_F(NounResolverTest, resolve_whatMeansNothing_saysWhy) {
    using enum NounFault::Kind;
    EXPECT_EQ(resolve("coin").fault.value().kind, UnknownWord) << "it is in the closed chest";
    EXPECT_EQ(resolve("red lamp").fault.value().kind, NoSuchThing);
    EXPECT_EQ(resolve("third ball").fault.value().kind, NoSuchThing);
    EXPECT_EQ(resolve("sword except sword").fault.value().kind, NothingLeft);
    EXPECT_EQ(wordsOf(resolve("red herring").fault.value().word), "herring");
    mention("apple");
    EXPECT_EQ(resolve("it").fault.value().kind, NoReferent);
    EXPECT_EQ(resolve("it").fault.value().gone, view.world().things.find("apple"));
}

} // namespace
} // namespace fogwalk::parser
