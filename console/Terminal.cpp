#include "console/Terminal.hpp"

#include "core/base/platform/Environment.hpp"
#include "core/text/Unicode.hpp"

namespace fogwalk {
namespace {

constexpr std::size_t BUFFER_BYTES = 60'000;

/// Only the terminal's own sixteen colours, so that its theme keeps them readable.
std::string_view escapeFor(const Span& span) {
    constexpr std::array<std::string_view, 8> NAMED{"31", "32", "33", "94", "35", "36", "1", "2"};
    if (span.color)
        return NAMED[static_cast<std::size_t>(*span.color)];
    switch (span.style) {
    case Style::Emphasis:
        return "3";
    case Style::StrongEmphasis:
        return "1;3";
    case Style::Strong:
    case Style::Heading:
    case Style::RoomName:
        return "1";
    case Style::Milestone:
    case Style::CurrentRoom:
        return "1;33";
    case Style::Item:
    case Style::Symbol:
        return "36";
    case Style::Npc:
        return "35";
    case Style::Exit:
    case Style::Command:
    case Style::Topic:
        return "32";
    case Style::Progress:
        return "33";
    case Style::Warning:
    case Style::Creature:
        return "31";
    case Style::Note:
    case Style::Tally:
    case Style::Fog:
        return "2";
    case Style::Scenery:
    case Style::Frame:
    case Style::Plain:
        break;
    }
    return "";
}

} // namespace

Terminal::Terminal(int descriptor) : descriptor_(descriptor), interactive_(platform::isTerminal(descriptor)) {}

int Terminal::columns() const {
    constexpr int USUAL = 80;
    return interactive_ ? platform::columnsOf(descriptor_).value_or(USUAL) : 0;
}

void Terminal::setColorMode(ColorMode mode) {
    const bool welcome = platform::showsColor(descriptor_) && environmentVariable("NO_COLOR").empty();
    colored_ = mode == ColorMode::Always || (mode == ColorMode::Auto && welcome);
}

void Terminal::write(std::string_view text) {
    if (isPrintableAscii(text))
        buffer_ += text;
    else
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
    broken_ = broken_ || !platform::writeAll(descriptor_, buffer_);
    buffer_.clear();
}

} // namespace fogwalk
