#pragma once

#include "core/model/Ids.hpp"
#include "core/model/Registry.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace fogwalk {

/// What a property holds for one thing.
struct PropertyValue {
    int number = 0;   ///< The number itself, or else the position of a choice or a text in `Property::values`.
    std::string text; ///< For a text, its exact wording.
};

/// Something of the author's own that every thing has a value for, such as a weight, a mood or a name.
///
/// Conditions see only a number, whatever the type. That of a text tells which of the texts in the files it has the
/// words of, so two texts that no condition can tell apart are one state to the solver.
struct Property {
    /// What its values are.
    enum class Type : std::uint8_t { Number, Choice, Text };

    std::string id;                  ///< What files call it.
    Type type = Type::Number;        ///< What its values are.
    PropertyValue usual;             ///< The value for a thing that has none of its own.
    Registry<ValueId, Named> values; ///< The choices; or one that stands for all other texts, and then folded texts.
    std::vector<std::string> tested; ///< The folded texts that conditions ask for.
    bool changes = false;            ///< Whether any effect sets it.

    /// What `text` is compared by: its folded words, without an article before them.
    static std::string keyOf(std::string_view text);
};

} // namespace fogwalk
