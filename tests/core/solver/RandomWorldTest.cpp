#include "tests/support/RandomWorld.hpp"

#include "core/yaml/Documents.hpp"
#include "tests/support/Fixtures.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace fogwalk::solver {
namespace {

/// The keys of conditions, effects and items that the schema has and no world has used so far.
///
/// Another test holds the schema to the loader, so a key that the engine gains is here without anyone listing it.
class UnusedSchemaKeys {
public:
    /// Starts with all of them, as in "effect.teleport".
    UnusedSchemaKeys() : schema_(nlohmann::json::parse(contentOf(sourceFolder() / "worlds/world.schema.json"))) {
        for (const char* definition : {"condition", "effect", "item"})
            collect(schema_.at("definitions").at(definition), definition);
    }

    /// Strikes out those that the world `yaml` uses.
    void strikeOut(std::string_view yaml) {
        yaml::Diagnostics diagnostics;
        yaml::Documents documents(diagnostics);
        visit(*documents.parse(yaml, "", "").roots.at(0), schema_, "");
    }

    /// Those that are left.
    const std::set<std::string>& left() const { return left_; }

private:
    /// Adds the keys of `schema`, which is the definition called `name` or one of its forms.
    void collect(const nlohmann::json& schema, const std::string& name) {
        for (const nlohmann::json& form : partOf(schema, "anyOf"))
            collect(form, name);
        for (const auto& property : partOf(schema, "properties").items())
            left_.insert(name + "." + property.key());
    }

    /// Walks `node` beside its `schema`, which is part of the definition called `name`, if that is not empty.
    void visit(const yaml::Node& node, const nlohmann::json& schema, const std::string& name) {
        if (!schema.is_object() || node.isScalar())
            return;
        if (const nlohmann::json& reference = partOf(schema, "$ref"); reference.is_string()) {
            const std::string definition = std::filesystem::path(reference.get<std::string>()).filename().string();
            visit(node, schema_.at(nlohmann::json::json_pointer(reference.get<std::string>().substr(1))), definition);
        }
        for (const char* key : {"allOf", "anyOf"})
            for (const nlohmann::json& form : partOf(schema, key))
                visit(node, form, name);
        for (const yaml::Node* item : node.items)
            visit(*item, partOf(schema, "items"), "");
        for (const yaml::Entry& entry : node.entries) {
            const std::string key(entry.key->text);
            const nlohmann::json& property = partOf(partOf(schema, "properties"), key);
            if (!property.is_null())
                left_.erase(std::string(name).append(".").append(key));
            visit(*entry.value, property.is_null() ? partOf(schema, "additionalProperties") : property, "");
        }
    }

    /// What `schema` has under `key`, or null.
    static const nlohmann::json& partOf(const nlohmann::json& schema, const std::string& key) {
        static const nlohmann::json nothing;
        const auto found = schema.find(key);
        return found == schema.end() ? nothing : *found;
    }

    nlohmann::json schema_;      ///< The schema of world files.
    std::set<std::string> left_; ///< See `left`.
};

TEST(RandomWorldTest, strikeOut_keyThatIsBothConditionAndEffect_strikesOnlyTheOneUsed) {
    UnusedSchemaKeys keys;
    keys.strikeOut("rules: {a: {if: {not: [{open: box}]}, do: [{money: 1}]}}\nitems: {box: {edible: true}}");
    EXPECT_THAT(keys.left(), testing::IsSupersetOf({"effect.open", "condition.money", "item.essential"}));
    for (const char* used : {"condition.not", "condition.open", "effect.money", "item.edible"})
        EXPECT_FALSE(keys.left().contains(used)) << used;
}

TEST(RandomWorldTest, randomWorld_overItsFirstSeeds_usesEveryConditionEffectAndItemKey) {
    UnusedSchemaKeys keys;
    for (std::uint64_t seed = 0; seed < 2000 && !keys.left().empty(); ++seed)
        keys.strikeOut(randomWorld(seed));
    EXPECT_THAT(keys.left(), testing::IsEmpty());
}

TEST(RandomWorldTest, randomWorld_bySeed_isAlwaysTheSameAndUnlikeTheNext) {
    EXPECT_EQ(randomWorld(7), randomWorld(7));
    EXPECT_NE(randomWorld(7), randomWorld(8));
}

} // namespace
} // namespace fogwalk::solver
