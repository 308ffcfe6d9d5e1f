#include "core/yaml/Documents.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk::yaml {
namespace {

/// The tree of `node`, with each scalar in angle brackets.
std::string shapeOf(const Node& node) {
    std::string shape;
    for (const Node* item : node.items)
        shape += shapeOf(*item);
    for (const Entry& entry : node.entries)
        shape += shapeOf(*entry.key) + "=" + shapeOf(*entry.value);
    if (node.isScalar())
        return "<" + std::string(node.text) + ">";
    return node.isEmpty() ? "~" : "(" + shape + ")";
}

/// The tree of the one document in `yaml`; "error" if it cannot be read.
std::string parsed(std::string_view yaml) {
    Diagnostics diagnostics;
    Documents documents(diagnostics);
    const Documents::Content content = documents.parse(yaml, "e.yaml", "e.yaml");
    return content.whole && content.roots.size() == 1 ? shapeOf(*content.roots.front()) : "error";
}

TEST(EventParserTest, questionMark_inPlainTextInsideBrackets_isText) {
    EXPECT_EQ(parsed("a: {say: Who goes there?, to: [me? you?]}"), "(<a>=(<say>=<Who goes there?><to>=(<me? you?>)))");
}

TEST(EventParserTest, null_asAKeyOrWithCapitals_isAWord) {
    EXPECT_EQ(parsed("null: Null\nb: NULL\nc: ~\nd:\n"), "(<null>=<Null><b>=<NULL><c>=~<d>=~)");
}

TEST(EventParserTest, escapeForANoBreakSpace_givesUtf8) {
    EXPECT_EQ(parsed(R"(a: "x\_y")"), "(<a>=<x\u00a0y>)");
}

TEST(EventParserTest, strayTokens_areAnErrorAndNoEndlessLoop) {
    for (const std::string_view yaml : {",", "a: [b]\n, c", "]", "{a: b}}"})
        EXPECT_EQ(parsed(yaml), "error") << yaml;
}

TEST(EventParserTest, brackets_thatNeverClose_areRefusedBeforeTheyFillTheMemory) {
    EXPECT_EQ(parsed(std::string(2'000'000, '[')), "error");
}

} // namespace
} // namespace fogwalk::yaml
