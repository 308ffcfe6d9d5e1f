#include "core/model/Registry.hpp"

#include "core/model/Ids.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(RegistryTest, declare_anIdAgain_givesTheSameEntry) {
    Registry<FlagId, Named> flags;
    const FlagId lit = flags.declare("lit");
    const FlagId wet = flags.declare("wet");
    EXPECT_NE(lit, wet);
    EXPECT_EQ(flags.declare("lit"), lit);
    EXPECT_EQ(flags.size(), 2);
    EXPECT_EQ(flags[wet].id, "wet");
}

TEST(RegistryTest, find_anUnknownId_isNoneAndAddsNothing) {
    Registry<FlagId, Named> flags;
    flags.declare("lit");
    EXPECT_FALSE(flags.find("Lit"));
    EXPECT_FALSE(flags.find(""));
    EXPECT_EQ(flags.size(), 1);
}

TEST(RegistryTest, loop_yieldsTheOrderOfDeclaration) {
    Registry<FlagId, Named> flags;
    for (const std::string_view id : {"zeal", "awe", "zeal", "mirth"})
        flags.declare(id);
    std::vector<std::string> ids;
    for (const FlagId flag : flags)
        ids.push_back(flags[flag].id);
    EXPECT_THAT(ids, testing::ElementsAre("zeal", "awe", "mirth"));
}

} // namespace
} // namespace fogwalk
