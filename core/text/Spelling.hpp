#pragma once

#include <string>
#include <string_view>

namespace fogwalk {

/// The insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`; `limit + 1` if more.
int editDistance(std::string_view a, std::string_view b, int limit);

/// Finds the name that an author most likely meant by a wrong one.
class Suggestion {
public:
    /// Starts the search for something close to `wrong`.
    explicit Suggestion(std::string_view wrong);

    /// Weighs one right name. Of equally close ones, the first wins.
    void consider(std::string_view name);
    /// The closest name so far; empty if none was close.
    const std::string& best() const { return best_; }
    /// "; did you mean `name`?" for the end of a message, or `otherwise` if no name was close.
    std::string hint(std::string_view otherwise = "") const;

private:
    std::string wrong_; ///< The wrong name, folded.
    std::string best_;  ///< The closest name so far.
    int limit_;         ///< The greatest distance that would still be an improvement.
};

} // namespace fogwalk
