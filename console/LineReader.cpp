#include "console/LineReader.hpp"

#include "core/ui/Session.hpp"

#include <cerrno>
#include <poll.h>
#include <unistd.h>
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

bool LineReader::fill() {
    // Small enough that a stop signal is seen soon, even while input keeps coming.
    constexpr std::size_t BLOCK_BYTES = 8192;
    std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {stopDescriptor_, POLLIN, 0}}};
    buffer_.clear();
    position_ = 0;
    while (true) {
        if (::poll(sources.data(), sources.size(), 0) == 0) {
            beforeWaiting_();
            const int ready = ::poll(sources.data(), sources.size(), static_cast<int>(interval_.count()));
            if (ready == 0)
                chore_();
            if (ready <= 0)
                continue;
        }
        stopped_ = sources[1].revents != 0;
        if (stopped_)
            return false;
        buffer_.resize(BLOCK_BYTES);
        const ssize_t count = ::read(STDIN_FILENO, buffer_.data(), buffer_.size());
        buffer_.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
        if (count >= 0 || (errno != EINTR && errno != EAGAIN))
            return count > 0;
    }
}

} // namespace fogwalk
