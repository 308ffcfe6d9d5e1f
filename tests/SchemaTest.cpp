#include "core/base/Algorithms.hpp"
#include "core/loader/packs/PackFiles.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/Reader.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"

#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include <set>

namespace fogwalk {
namespace {

using Json = nlohmann::json;

const Json& worldSchema() {
    static const Json schema = Json::parse(contentOf(sourceFolder() / "worlds/world.schema.json"));
    return schema;
}

/// `node` as an editor's YAML reader would see it.
Json jsonOf(const yaml::Node& node) {
    Json json = node.isList() ? Json::array() : Json();
    for (const yaml::Node* item : node.items)
        json.push_back(jsonOf(*item));
    for (const yaml::Entry& entry : node.entries)
        json[std::string(entry.key->text)] = jsonOf(*entry.value);
    if (const std::optional<int> number = parseInteger(node.text))
        return *number;
    if (node.text == "true" || node.text == "false")
        return node.text == "true";
    return node.isScalar() ? Json(node.text) : json;
}

/// Where `document` departs from the schema; empty if it does not.
std::string departuresOf(const Json& document) {
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(Adapter(worldSchema()), schema);
    valijson::ValidationResults results;
    std::string text;
    if (!valijson::Validator().validate(schema, Adapter(document), &results))
        for (const valijson::ValidationResults::Error& error : results)
            text += join(error.context, "") + ": " + error.description + "\n";
    return text;
}

/// Walks the schema, and asks the loader at each place which keys or values it knows there.
///
/// It does that with a word that the loader cannot know, as the error then lists all that it does.
class SchemaWalk {
public:
    void visit(const Json& schema, const Json& around, const Json::json_pointer& place) {
        if (schema.contains("$ref") && entered_.insert(schema["$ref"].get<std::string>()).second)
            visit(worldSchema()[Json::json_pointer(schema["$ref"].get<std::string>().substr(1))], around, place);
        for (const char* key : {"allOf", "anyOf"})
            for (const Json& part : schema.value(key, Json::array()))
                visit(part, around, place);
        if (schema.value("additionalProperties", Json()).is_object())
            visit(schema["additionalProperties"], around, place / "north");
        if (schema.contains("patternProperties"))
            visitKeys(schema, around, place);
        if (schema.contains("enum") && !contains(schema["enum"], true) && place.back() != "pronoun")
            compare({schema["enum"].begin(), schema["enum"].end()}, around, place, STRANGE);
    }

    int compared = 0;

private:
    static constexpr const char* STRANGE = "qqqqqqqq";

    void visitKeys(const Json& schema, Json around, const Json::json_pointer& place) {
        for (const Json& key : schema.value("required", Json::array()))
            around[place / key.get<std::string>()] = "1";
        if (schema["properties"].contains("template"))
            around[place / "text"] = "1";
        std::set<std::string> keys;
        for (const auto& [key, value] : schema["properties"].items()) {
            keys.insert(key);
            if (place.empty() && key == "kinds")
                continue; // The loader reads their keys as those of each member.
            visit(value, around, place / key);
        }
        compare(keys, around, place / STRANGE, Json::object());
    }

    void compare(const std::set<std::string>& expected, Json document, const Json::json_pointer& place, Json value) {
        document[place] = std::move(value);
        const std::string faults = faultsIn(document.dump());
        const std::size_t start = faults.find(std::string(STRANGE) + "`; use ");
        ASSERT_NE(start, std::string::npos) << document << "\n" << faults;
        const std::string list = faults.substr(start, faults.find('\n', start) - start);
        const std::vector<std::string_view> pieces = split(list, '`');
        std::set<std::string> known;
        for (std::size_t piece = 2; piece < pieces.size(); piece += 2)
            known.emplace(pieces[piece]);
        EXPECT_THAT(expected, testing::ContainerEq(known)) << place;
        ++compared;
    }

    std::set<std::string> entered_;
};

TEST(SchemaTest, keysAndChoices_atEveryPlace_areThoseOfTheLoader) {
    SchemaWalk walk;
    walk.visit(worldSchema(), {{"startRoom", "north"}, {"rooms", {{"north", Json::object()}}}}, Json::json_pointer());
    EXPECT_GT(walk.compared, 60);
}

TEST(SchemaTest, keysOfAKind_areThoseOfAllThatCanHaveOne) {
    const auto keysAt = [](const std::string& pointer) {
        std::set<std::string> keys;
        for (const auto& property : worldSchema().at(Json::json_pointer(pointer + "/properties")).items())
            keys.insert(property.key());
        return keys;
    };
    std::set<std::string> expected{"secret"};
    for (const char* member : {"/definitions/item", "/definitions/npc", "/definitions/room",
                               "/properties/creatures/additionalProperties/anyOf/0"})
        expected.merge(keysAt(member));
    EXPECT_THAT(keysAt("/properties/kinds/additionalProperties/anyOf/0"), testing::ContainerEq(expected));
}

TEST(SchemaTest, everyWorldAndPack_isValid) {
    int documents = 0;
    for (const std::filesystem::path& folder : {sourceFolder() / "worlds", fixturePath("worlds")}) {
        yaml::Diagnostics diagnostics;
        yaml::Documents files(diagnostics);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            const bool isWorldFile = isPackFile(entry) && entry.path().parent_path().filename() != "import";
            for (const yaml::Node* root :
                 isWorldFile ? files.read(entry, "").roots : std::vector<const yaml::Node*>()) {
                EXPECT_EQ(departuresOf(jsonOf(*root)), "") << entry.path();
                ++documents;
            }
        }
    }
    EXPECT_GT(documents, 25);
}

TEST(SchemaTest, misspeltKey_isInvalid) {
    EXPECT_EQ(departuresOf(Json::parse(R"({"rules": {"a": {"if": {"not": {"flag": "b"}}}}})")), "");
    EXPECT_THAT(departuresOf(Json::parse(R"({"rules": {"a": {"if": {"not": {"flga": "b"}}}}})")), mentions("flga"));
}

} // namespace
} // namespace fogwalk
