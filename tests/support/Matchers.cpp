#include "tests/support/Matchers.hpp"

#include <regex>

namespace fogwalk {
namespace {

/// See `containsMatch`.
struct RegexMatcher {
    using is_gtest_matcher = void; // NOLINT(readability-identifier-naming): GoogleTest's name.

    // NOLINTBEGIN(readability-identifier-naming): likewise.
    bool MatchAndExplain(const std::string& text, std::ostream* /*out*/) const {
        return std::regex_search(text, regex);
    }
    void DescribeTo(std::ostream* out) const { *out << "has a match of " << pattern; }
    void DescribeNegationTo(std::ostream* out) const { *out << "has no match of " << pattern; }
    // NOLINTEND(readability-identifier-naming)

    std::string pattern;
    std::regex regex{pattern, std::regex::extended};
};

} // namespace

testing::Matcher<const std::string&> containsMatch(const std::string& pattern) {
    return RegexMatcher{pattern};
}

} // namespace fogwalk
