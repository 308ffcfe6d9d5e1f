#pragma once

#include "core/map/Geometry.hpp"
#include "core/parser/ParsedCommand.hpp"
#include "core/ui/Views.hpp"

#include <gmock/gmock.h>

#include <ostream>

namespace fogwalk {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;
using testing::UnorderedElementsAre;

/// Matches a text that holds all of `parts`.
template <class... Parts>
auto mentions(Parts... parts) {
    return AllOf(HasSubstr(parts)...);
}

/// Matches a text that holds none of `parts`.
template <class... Parts>
auto omits(Parts... parts) {
    return AllOf(Not(HasSubstr(parts))...);
}

/// Matches a text with a match of the extended regular expression `pattern`, which GoogleTest cannot read on Windows.
testing::Matcher<const std::string&> containsMatch(const std::string& pattern);

/// The message of the `Error` that `work` throws; empty if it throws none.
template <class Error, class Work>
std::string messageOf(const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

/// Shows a status in a failure.
inline void PrintTo(Status status, std::ostream* out) {
    *out << STATUSES[status];
}

/// Shows a screen in a failure.
inline void PrintTo(ScreenKind kind, std::ostream* out) {
    *out << SCREEN_KINDS[kind];
}

/// Shows a position in a failure.
inline void PrintTo(Point point, std::ostream* out) {
    *out << '(' << point.x << ", " << point.y << ')';
}

/// Shows a cell in a failure.
inline void PrintTo(const Cell& cell, std::ostream* out) {
    PrintTo(cell.at, out);
    *out << " on level " << cell.level;
}

} // namespace fogwalk
