#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

namespace fogwalk::parser {
namespace {

/// Whether one `key=value` of a table's row holds after the game has given `answer`.
bool meets(Play& play, const std::string& answer, std::string_view expectation) {
    const std::string_view key = expectation.substr(0, expectation.find('='));
    std::string value(expectation.substr(key.size() + 1));
    if (key == "has" || key == "lacks")
        return contains(play.inventory(), value) == (key == "has");
    if (key == "text" || key == "notext") {
        std::ranges::replace(value, '_', ' ');
        return (fold(answer).find(fold(value)) != std::string::npos) == (key == "text");
    }
    const Summary summary = play.session().summary();
    const std::map<std::string_view, std::string> fields{{"status", std::string(STATUSES[play.status()])},
                                                         {"turn", std::to_string(summary.turn)},
                                                         {"score", std::to_string(summary.score)},
                                                         {"room", summary.room},
                                                         {"ending", summary.ending},
                                                         {"won", summary.won ? "True" : "False"}};
    return fields.at(key) == value;
}

/// Plays each row of the table in the fixture `name` as a new game of the sample world, and returns their number.
int checkTable(std::string_view name) {
    const std::string table = contentOf(fixturePath(name));
    int rows = 0;
    for (const std::string_view row : split(table, '\n')) {
        if (row.empty() || row.starts_with('#'))
            continue;
        const std::vector<std::string_view> columns = split(row, '\t');
        Play play(house());
        const std::string answer = play(columns.at(0));
        for (const std::string_view expectation : split(columns.at(1), ' '))
            EXPECT_TRUE(meets(play, answer, expectation)) << columns[0] << ": " << expectation << "\n" << answer;
        ++rows;
    }
    return rows;
}

TEST(PhrasingsTest, table_ofCommonKinds_holds) {
    EXPECT_EQ(checkTable("house-phrasings.tsv"), 67);
}

TEST(PhrasingsTest, table_ofFurtherWordings_holds) {
    EXPECT_GT(checkTable("more-phrasings.tsv"), 100);
}

} // namespace
} // namespace fogwalk::parser
