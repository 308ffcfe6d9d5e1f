#pragma once

#include "core/base/Algorithms.hpp"
#include "core/model/Condition.hpp"
#include "core/model/Effect.hpp"
#include "core/model/World.hpp"

namespace fogwalk {

/// Every condition and effect of a world that can change how a game goes, with all of their parts, in flat lists.
///
/// The conditions of texts and hints are left out, as they only choose words.
class WorldLogic {
public:
    /// Collects those of `world`, which must outlive it.
    explicit WorldLogic(const World& world);

    /// The conditions of the kind `Test`.
    template <class Test>
    std::vector<Test> conditions() const {
        std::vector<Test> found;
        for (const Condition* condition : conditions_)
            if (const auto* test = std::get_if<Test>(&condition->test()))
                found.push_back(*test);
        return found;
    }

    /// The effects of the kind `Kind`.
    template <class Kind>
    std::vector<Kind> effects() const {
        std::vector<Kind> found;
        for (const Effect* effect : effects_)
            if (const auto* change = std::get_if<Kind>(&effect->change()))
                found.push_back(*change);
        return found;
    }

    /// The ends of all ranges that one number of the game is compared with, in rising order.
    std::vector<int> boundsOf(condition::Compare::Source source, CounterId counter = {}) const;

    /// Whether any number is worked out from `counter`.
    bool isOperand(CounterId counter) const { return contains(operands_, counter); }

    /// Whether a fight, a wanderer or an effect throws dice, apart from the `chance` conditions.
    bool throwsDice() const { return throwsDice_; }

private:
    void add(const Condition& condition); ///< Collects it and its parts.
    void add(const Effects& effects);     ///< Collects them and their parts.
    void add(const Quantity& quantity);   ///< Collects the logic of its selections.
    void add(const Reply& reply);         ///< Collects its logic.
    void add(const Ability& ability);     ///< Collects its logic.
    void add(const Thing& thing);         ///< Collects its logic.
    void addStory(const World& world);    ///< Collects that of rules, dialogue, combinations, quests and endings.

    std::vector<const Condition*> conditions_; ///< All of them.
    std::vector<const Effect*> effects_;       ///< All of them.
    std::vector<CounterId> operands_;          ///< See `isOperand`.
    bool throwsDice_ = false;                  ///< See `throwsDice`.
};

} // namespace fogwalk
