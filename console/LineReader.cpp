#include "console/LineReader.hpp"

#include "console/Platform.hpp"
#include "core/ui/Session.hpp"

#include <algorithm>
#include <utility>

namespace fogwalk {

std::optional<std::string> LineReader::readLine() {
    constexpr std::string_view BYTE_ORDER_MARK = "\xEF\xBB\xBF";
    constexpr std::size_t KEPT = Session::LONGEST_LINE + 8;
    std::optional<std::string> line;
    for (bool ended = false; !ended && (position_ < buffer_.size() || fill());) {
        const std::size_t end = std::min(buffer_.find('\n', position_), buffer_.size());
        std::string& text = line ? *line : line.emplace();
        text.append(buffer_, position_, std::min(end - position_, KEPT - text.size()));
        ended = end < buffer_.size();
        position_ = end + (ended ? 1 : 0);
    }
    if (line && line->ends_with('\r'))
        line->pop_back();
    if (line && std::exchange(first_, false) && line->starts_with(BYTE_ORDER_MARK))
        line->erase(0, BYTE_ORDER_MARK.size());
    return stopped_ ? std::nullopt : line;
}

std::optional<char> LineReader::readByte() {
    return position_ < buffer_.size() || fill() ? std::optional(buffer_[position_++]) : std::nullopt;
}

void LineReader::takeTypeahead() {
    constexpr char CONTROL_D = '\004';
    const auto known = static_cast<std::ptrdiff_t>(buffer_.size());
    platform::readAvailable(buffer_);
    std::replace(buffer_.begin() + known, buffer_.end(), '\0', CONTROL_D);
}

bool LineReader::fill() {
    buffer_.clear();
    position_ = 0;
    for (bool waits = false; buffer_.empty();) {
        if (waits)
            beforeWaiting_();
        using enum platform::Readiness;
        const platform::Readiness ready =
            platform::awaitInput(signals_, watched_, waits ? interval_ : std::chrono::milliseconds(0));
        stopped_ = ready == Stopped;
        if (stopped_ || ready == Failed || (ready == Input && !platform::readAvailable(buffer_)))
            return false;
        if (ready == Watched)
            handler_();
        else if (ready == TimedOut && waits)
            chore_();
        waits = true;
    }
    return true;
}

} // namespace fogwalk
