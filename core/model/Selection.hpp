#pragma once

#include "core/model/Ids.hpp"
#include "core/model/Logic.hpp"
#include "core/model/Place.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace fogwalk {

struct Thing;

/// A way to pick things. A thing is picked if it passes each part that is given.
struct Selection {
    std::optional<std::vector<ThingId>> among; ///< It is one of these, which are sorted, or a copy of one.
    std::vector<ThingRef> same;                ///< It is the thing that each of these stands for.
    std::optional<bool> portable;              ///< Whether it can be carried.
    std::optional<PlaceRef> place;             ///< It is there.
    bool directly = false;                     ///< Whether it must be there itself, and not in something else.
    Condition test;                            ///< This holds with it as `$each`.

    /// Whether the definition of `thing` allows it to be picked. The player and scenery must be asked for.
    bool admits(const Thing& thing) const;
};

/// A number that is worked out from the state of a game: a constant plus some terms.
struct Quantity {
    /// A multiple of one number of the game.
    struct Term {
        /// Where the number comes from.
        enum class Source : std::uint8_t {
            Counter,  ///< `counter`.
            Property, ///< The `property` of `thing`.
            Count,    ///< How many things `selection` picks.
            Sum,      ///< The `property` of those things, added up.
        };

        Source source = Source::Counter; ///< Where the number comes from.
        int times = 1;                   ///< What it is multiplied by.
        CounterId counter;               ///< The counter, if it is one.
        PropertyId property;             ///< The property, if it is about one.
        ThingRef thing;                  ///< Whose property it is.
        Selection selection;             ///< What is counted or summed.
    };

    int constant = 0;        ///< What the terms are added to.
    std::vector<Term> terms; ///< None if it is a plain number.
};

} // namespace fogwalk
