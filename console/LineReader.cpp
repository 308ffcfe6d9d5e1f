#include "console/LineReader.hpp"

#include "console/NonBlocking.hpp"
#include "core/ui/Session.hpp"

#include <algorithm>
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

void LineReader::takeTypeahead() {
    constexpr char CONTROL_D = '\004';
    const auto known = static_cast<std::ptrdiff_t>(buffer_.size());
    readAvailable();
    std::replace(buffer_.begin() + known, buffer_.end(), '\0', CONTROL_D);
}

bool LineReader::fill() {
    buffer_.clear();
    position_ = 0;
    for (bool waits = false; buffer_.empty();) {
        if (waits)
            beforeWaiting_();
        std::array<pollfd, 3> sources{
            {{signals_.descriptor(), POLLIN, 0}, {watched_, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
        const int ready = ::poll(sources.data(), sources.size(), waits ? static_cast<int>(interval_.count()) : 0);
        if (ready < 0 && errno != EINTR)
            return false;
        stopped_ = sources[0].revents != 0;
        if (stopped_)
            return false;
        if (sources[1].revents != 0)
            handler_();
        else if (sources[2].revents != 0 && !readAvailable())
            return false;
        else if (ready == 0 && waits)
            chore_();
        waits = true;
    }
    return true;
}

bool LineReader::readAvailable() {
    // Small enough that a stop signal is seen soon, even while input keeps coming.
    constexpr std::size_t BLOCK_BYTES = 8192;
    std::array<char, BLOCK_BYTES> block{};
    // Ctrl-C and Ctrl-Z make the terminal drop its input, even after `poll` has reported it.
    const NonBlocking mode(STDIN_FILENO);
    const ssize_t count = ::read(STDIN_FILENO, block.data(), block.size());
    if (count <= 0)
        return count < 0 && (errno == EINTR || errno == EAGAIN);
    buffer_.append(block.data(), static_cast<std::size_t>(count));
    return true;
}

} // namespace fogwalk
