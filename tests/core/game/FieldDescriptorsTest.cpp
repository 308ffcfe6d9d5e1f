#include "core/game/FieldDescriptors.hpp"

#include "tests/support/Matchers.hpp"

#include <set>

namespace fogwalk {
namespace {

TEST(FieldDescriptorsTest, descriptorOf_theCellOfEachField_isThatField) {
    ASSERT_GT(fieldDescriptors().size(), 30);
    for (const FieldDescriptor& field : fieldDescriptors())
        EXPECT_EQ(&descriptorOf(field.table, field.slot), &field) << field.name;
}

TEST(FieldDescriptorsTest, names_ofFieldsThatASaveHoldsTogether_differ) {
    std::set<std::pair<std::optional<Domain>, std::string_view>> seen;
    for (const FieldDescriptor& field : fieldDescriptors())
        if (field.isSavedByName()) {
            EXPECT_TRUE(seen.emplace(field.keys, field.name).second) << field.name;
        }
    EXPECT_GT(seen.size(), 10);
}

} // namespace
} // namespace fogwalk
