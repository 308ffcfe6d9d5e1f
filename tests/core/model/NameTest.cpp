#include "core/model/Name.hpp"

#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(NameTest, indefiniteArticleFor_goesBySound) {
    for (const std::string_view name : {"apple", "hourglass", "épée", "umbrella", "oil can"})
        EXPECT_EQ(indefiniteArticleFor(name), "an") << name;
    for (const std::string_view name : {"lamp", "uniform", "one-eyed doll", "jar of oil"})
        EXPECT_EQ(indefiniteArticleFor(name), "a") << name;
    EXPECT_EQ(indefiniteArticleFor("lamp oil"), "some");
}

TEST(NameTest, looksPlural_goesByTheHeadWord) {
    for (const std::string_view name : {"boots", "keys of the keep", "false teeth"})
        EXPECT_TRUE(looksPlural(name)) << name;
    for (const std::string_view name : {"glass", "cactus", "bunch of keys", "atlas"})
        EXPECT_FALSE(looksPlural(name)) << name;
}

TEST(NameTest, fit_tellsNounsFromAdjectivesAndPlurals) {
    Name name;
    name.learn("brass knife of Orr");
    EXPECT_EQ(name.fit("knife"), Name::Fit::Noun);
    EXPECT_EQ(name.fit("knives"), Name::Fit::Plural);
    EXPECT_EQ(name.fit("brass"), Name::Fit::Adjective);
    EXPECT_EQ(name.fit("orr"), Name::Fit::Adjective);
    EXPECT_EQ(name.fit("fork"), Name::Fit::None);
}

} // namespace
} // namespace fogwalk
