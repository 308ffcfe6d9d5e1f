#include "core/text/Spelling.hpp"

#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace fogwalk {

int editDistance(std::string_view a, std::string_view b, int limit) {
    constexpr std::size_t LONGEST = 64;
    if (std::abs(std::ssize(a) - std::ssize(b)) > limit || b.size() > LONGEST)
        return a == b ? 0 : limit + 1;
    // The Damerau-Levenshtein distance in its restricted form, which needs only the last three rows.
    std::array<std::array<int, LONGEST + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        const auto& twoAbove = rows[(i + 1) % 3];
        int least = row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            least = std::min(least, row[j]);
        }
        if (least > limit)
            return limit + 1;
    }
    return std::min(rows[a.size() % 3][b.size()], limit + 1);
}

Suggestion::Suggestion(std::string_view wrong)
    : wrong_(fold(wrong)), limit_(std::min(static_cast<int>(wrong.size()) / 3, 3)) {}

void Suggestion::consider(std::string_view name) {
    if (limit_ < 0)
        return;
    const bool isAbbreviated = wrong_.size() >= 4 && best_.empty() && name.starts_with(wrong_);
    if (const int distance = isAbbreviated ? limit_ : editDistance(wrong_, fold(name), limit_); distance <= limit_) {
        best_ = name;
        limit_ = distance - 1;
    }
}

std::string Suggestion::hint(std::string_view otherwise) const {
    return best_.empty() ? std::string(otherwise) : fmt::format("; did you mean `{}`?", best_);
}

} // namespace fogwalk
