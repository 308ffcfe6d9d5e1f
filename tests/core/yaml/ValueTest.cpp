#include "core/yaml/Value.hpp"

#include "core/yaml/Documents.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Property.hpp"

namespace fogwalk::yaml {
namespace {

/// What is read from `yaml`; none if that gives an error.
std::optional<Value> readBack(const std::string& yaml) {
    Diagnostics diagnostics;
    Documents documents(diagnostics);
    const Documents::Content content = documents.parse(yaml, "v.yaml", "v.yaml");
    if (!content.whole || content.roots.size() != 1)
        return std::nullopt;
    return Value::of(*content.roots.front());
}

/// A text of pieces that mean something to YAML.
std::string trickyText(Draws& draws) {
    constexpr std::array PIECES{"a", " ",    ": ",   ":",    " #", "#",   "?",   "-",   "- ", ",",  "[",      "]", "{",
                                "}", "\"",   "'",    "\\",   "\n", "&",   "*",   "!",   "|",  ">",  "%",      "@", "`",
                                "~", "null", "Null", "true", "no", "0x1", "---", "...", "é",  "図", "\u00a0", "😀"};
    std::string text = draws.pick(PIECES);
    for (std::size_t count = draws.below(4); count > 0; --count)
        text += draws.pick(PIECES);
    return text;
}

TEST(ValueTest, document_withAnyTextAsKeyOrValue_isReadBackAsItWas) {
    checkProperty(1500, 16, [](Draws& draws) {
        const std::string key = trickyText(draws);
        const std::string text = trickyText(draws);
        Value map;
        map.put(key, Value::list({text, text}));
        for (const std::string& yaml : {map.document(), map.line(), Value(map).asBlock().document()}) {
            const std::optional<Value> read = readBack(yaml);
            require(read && read->entries().size() == 1 && read->entries().front().first == key && *read == map, yaml);
        }
    });
}

TEST(ValueTest, document_putsShortEntriesOnOneLineAndTheCommentLast) {
    const Value room =
        Value::map({{"name", "Hall"}, {"dark", true}, {"exits", Value()}, {"items", Value::list({"lamp", "key"})}});
    EXPECT_EQ(Value::map({{"rooms", Value::map({{"hall", room}})}}).document("Imported."),
              "rooms:\n  hall: {name: Hall, dark: true, items: [lamp, key]}\n\n# Imported.\n");
}

TEST(ValueTest, line_ofTextsThatLookLikeOtherValues_quotesThem) {
    EXPECT_EQ(Value::list({"12", 12, "true", true, "null", Value::null()}).line(),
              R"(["12", 12, "true", true, "null", ~])");
}

} // namespace
} // namespace fogwalk::yaml
