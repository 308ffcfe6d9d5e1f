#pragma once

#include "core/solver/StateVariables.hpp"
#include "core/solver/VerbForms.hpp"

namespace fogwalk::solver {

/// The words, directions and counts that a command is tried with. Any others come to the same as one of these.
class SlotFillers {
public:
    using ActionRule = RelevanceAnalysis::ActionRule; ///< An active rule about an action.

    /// Works on `variables`, which must outlive it.
    explicit SlotFillers(const StateVariables& variables);

    /// The free words for that kind of `slot`, for the sake of `actionRule` if there is one. The plainest come first.
    std::vector<std::string> wordsFor(const ActionRule* actionRule, VerbForms::Words slot) const;
    /// The words that bring up `topic`, likewise. More of them differ if what is typed `isStored`.
    std::vector<std::string> wordsFor(const Topic& topic, bool isStored) const;

    /// The lines for a `question` that takes one: each that anything can tell from the others, and one more.
    std::vector<std::string> linesFor(const Dialogue& question) const;

    /// The directions for `verb`, likewise.
    std::vector<std::optional<Direction>> directionsFor(const ActionRule* actionRule, VerbId verb) const;
    /// The numbers of `item` that `verb` can be done to.
    std::vector<std::optional<int>> countsFor(VerbId verb, ThingId item) const;

private:
    /// The lines that differ once they are stored: each text that is tested, and each number alone and among words.
    std::vector<std::string> storedLines() const;

    /// `lines`, and then each of them with each combination of the phrases for which rules make exceptions.
    std::vector<std::string> withExceptedWords(std::vector<std::string> lines) const;
    const StateVariables& variables_; ///< The state that the search follows.
    const World& world_;              ///< The definitions.
    std::set<std::string> phrases_;   ///< The words that rules wait for.
    std::set<int> numbers_;           ///< The numbers that are worth typing.
    std::set<std::string> texts_;     ///< The texts that conditions ask a property for.

    std::string nonsense_ = "nothing"; ///< A word that nothing waits for.
    bool heedsDirections_ = false;     ///< Whether the direction of any verb but `go` can matter.
};

} // namespace fogwalk::solver
