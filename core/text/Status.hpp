#pragma once

#include "core/base/EnumNames.hpp"

namespace fogwalk {

/// How a line of input was received.
enum class Status {
    Ok,            ///< It was done.
    Question,      ///< The game asked something back.
    NotUnderstood, ///< A word or the sentence means nothing here.
    Refused,       ///< It was understood, but is not possible.
};

/// The statuses' names in JSON.
inline constexpr EnumNames<Status, 4> STATUSES{{"ok", "question", "notUnderstood", "refused"}};

} // namespace fogwalk
