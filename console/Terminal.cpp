#include "console/Terminal.hpp"

#include "console/NonBlocking.hpp"
#include "core/base/Environment.hpp"
#include "core/base/StopSignals.hpp"
#include "core/text/Unicode.hpp"

#include <sys/ioctl.h>

#include <cerrno>
#include <poll.h>

namespace fogwalk {
namespace {

constexpr std::size_t BUFFER_BYTES = 60'000;

/// Only the terminal's own sixteen colours, so that its theme keeps them readable.
std::string_view escapeFor(const Span& span) {
    constexpr std::array<std::string_view, 8> NAMED{"31", "32", "33", "94", "35", "36", "1", "2"};
    if (span.color)
        return NAMED[static_cast<std::size_t>(*span.color)];
    switch (span.style) {
    case Style::Heading:
    case Style::RoomName:
        return "1";
    case Style::CurrentRoom:
        return "1;33";
    case Style::Item:
    case Style::Symbol:
        return "36";
    case Style::Npc:
        return "35";
    case Style::Exit:
    case Style::Command:
        return "32";
    case Style::Progress:
        return "33";
    case Style::Warning:
    case Style::Creature:
        return "31";
    case Style::Note:
    case Style::Fog:
        return "2";
    case Style::Frame:
    case Style::Plain:
        break;
    }
    return "";
}

/// Writes some of `text`, and says how much. While stop signals are caught it does not wait, as it would miss them.
ssize_t writeSome(int descriptor, std::string_view text) {
    std::optional<NonBlocking> mode;
    if (StopSignals::current())
        mode.emplace(descriptor);
    return ::write(descriptor, text.data(), text.size());
}

/// Waits until `descriptor` may take more. Returns false if it takes nothing and a stop signal has come.
bool awaitRoom(int descriptor) {
    const StopSignals* signals = StopSignals::current();
    std::array<pollfd, 2> events{{{descriptor, POLLOUT, 0}, {signals ? signals->descriptor() : -1, POLLIN, 0}}};
    return ::poll(events.data(), events.size(), -1) < 0 ? errno == EINTR : events[0].revents != 0;
}

} // namespace

Terminal::Terminal(int descriptor) : descriptor_(descriptor), interactive_(::isatty(descriptor) == 1) {}

int Terminal::columns() const {
    constexpr int USUAL = 80;
    if (!interactive_)
        return 0;
    winsize size{};
    return ::ioctl(descriptor_, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : USUAL;
}

void Terminal::setColorMode(ColorMode mode) {
    const bool welcome =
        interactive_ && environmentVariable("NO_COLOR").empty() && environmentVariable("TERM") != "dumb";
    colored_ = mode == ColorMode::Always || (mode == ColorMode::Auto && welcome);
}

void Terminal::write(std::string_view text) {
    buffer_ += printable(text);
    if (buffer_.size() >= BUFFER_BYTES)
        flush();
}

void Terminal::write(const Span& span) {
    const std::string_view escape = colored_ ? escapeFor(span) : "";
    if (escape.empty())
        return write(span.text);
    buffer_.append("\x1b[").append(escape).append("m");
    write(span.text);
    buffer_ += "\x1b[0m";
}

void Terminal::write(const StyledText& text, std::string_view part) {
    if (!colored_)
        return write(part);
    const auto begin = static_cast<std::size_t>(part.data() - text.plain().data());
    for (const Span& span : text.spans(begin, begin + part.size()))
        write(span);
}

void Terminal::flush() {
    for (std::string_view rest = buffer_; !rest.empty() && !broken_;) {
        const ssize_t written = writeSome(descriptor_, rest);
        if (written >= 0)
            rest.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            broken_ = errno != EAGAIN || !awaitRoom(descriptor_);
    }
    buffer_.clear();
}

} // namespace fogwalk
