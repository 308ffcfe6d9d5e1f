#include "core/ui/screens/Screen.hpp"

#include "core/text/Unicode.hpp"

namespace fogwalk {

Response Response::telling(StyledText text, Status status) {
    return {.status = status, .text = std::move(text)};
}

Response Response::refusing(const StyledText& reason, Status status) {
    return telling(StyledText(printable(reason.plain()), Style::Warning), status);
}

} // namespace fogwalk
