#pragma once

#include "console/Platform.hpp"
#include "core/text/StyledText.hpp"

namespace fogwalk {

/// Buffered output that only ever appends, to a terminal or anything else.
class Terminal {
public:
    /// Writes to the file `descriptor`.
    explicit Terminal(int descriptor = platform::STANDARD_OUTPUT);
    Terminal(const Terminal&) = delete;            ///< It owns the buffer.
    Terminal& operator=(const Terminal&) = delete; ///< It owns the buffer.
    /// Writes what is buffered.
    ~Terminal() { flush(); }

    /// Whether a person is looking at it.
    bool isInteractive() const { return interactive_; }
    /// Its present width in columns; 0 if it has none, as a pipe has not.
    int columns() const;
    /// Decides whether styles become colours.
    void setColorMode(ColorMode mode);

    /// Writes text. Control characters other than line feeds become U+FFFD, so that no text can steer the terminal.
    void write(std::string_view text);
    /// Writes text in the colour of its style.
    void write(const Span& span);
    /// Writes the part of `text` that `part` refers to.
    void write(const StyledText& text, std::string_view part);
    /// Writes the program's own frames and the line editor's drawing as they are, with any control characters.
    void writeRaw(std::string_view bytes) { buffer_ += bytes; }
    /// Sends what is buffered. Once a stop signal has come, it does not wait for a reader who takes no more.
    void flush();
    /// Whether a write has failed, as it does once the reader is gone.
    bool isBroken() const { return broken_; }

private:
    int descriptor_;       ///< Where it writes.
    bool interactive_;     ///< Whether that is a terminal.
    bool colored_ = false; ///< Whether styles become colours.
    bool broken_ = false;  ///< Whether a write has failed.
    std::string buffer_;   ///< What has not been sent.
};

} // namespace fogwalk
