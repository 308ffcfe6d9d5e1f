#pragma once

#include "core/model/Ids.hpp"

#include <vector>

namespace fogwalk {

/// The bound, either way, of every number of the RPG rules. Sums and products of such numbers cannot overflow.
inline constexpr int LARGEST_STAT = 1'000'000'000;

/// The most that one cause makes of damage, in percent.
inline constexpr int LARGEST_EXPOSURE = 1000;

/// A sum of terms, such as `70 + 4*agility - 3*target.agility + level/2`.
struct Formula {
    /// A number, or an attribute or level that is multiplied and then divided, rounding towards zero.
    struct Term {
        /// What is multiplied.
        enum class Source : std::uint8_t { One, Level, Attribute };

        int times = 1;               ///< The factor.
        Source source = Source::One; ///< What is multiplied.
        AttributeId attribute;       ///< The attribute, if it is one.
        bool ofTarget = false;       ///< Whether it is the target's, or else the user's.
        int over = 1;                ///< The divisor.
    };

    std::vector<Term> terms; ///< None if no formula was given, which comes to 0.
};

/// A number that is rolled, with each value as likely as another.
struct Amount {
    Formula least; ///< The lowest.
    Formula most;  ///< The highest.
};

} // namespace fogwalk
