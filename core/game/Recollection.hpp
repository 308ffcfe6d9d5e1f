#pragma once

#include "core/base/EnumNames.hpp"

#include <cstdint>
#include <string>

namespace fogwalk {

/// A paragraph that the player was shown, kept with the thing that it was about.
struct Recollection {
    /// How they came by it.
    enum class Kind : std::uint8_t {
        Seen,     ///< By examining the thing.
        Read,     ///< By reading it.
        Heard,    ///< By speaking with it.
        Happened, ///< By doing something else that a rule answered.
    };

    /// The most that are kept of one thing.
    static constexpr int MOST = 100;

    Kind kind = Kind::Seen; ///< How they came by it.
    std::string text;       ///< What it said.

    bool operator==(const Recollection&) const = default; ///< Compares all fields.
};

/// The keys of the kinds in a save.
inline constexpr EnumNames<Recollection::Kind, 4> RECOLLECTION_KINDS{{"seen", "read", "heard", "happened"}};

} // namespace fogwalk
