#pragma once

#include "console/LineReader.hpp"
#include "console/Terminal.hpp"

#include <memory>
#include <vector>

namespace fogwalk {

/// Reads lines from a terminal, with editing, history and completion.
///
/// The terminal is in its usual modes between two lines, and while the program is suspended.
class LineEditor {
public:
    /// Gives the words that the last word of a line could grow into.
    using Completer = std::function<std::vector<std::string>(std::string_view line)>;

    /// An editor that takes its keys from `reader` and draws on `terminal`; null in a build without libedit.
    static std::unique_ptr<LineEditor> create(LineReader& reader, Terminal& terminal, std::string_view prompt,
                                              const Completer& completer);

    LineEditor() = default;                            ///< Has no state.
    LineEditor(const LineEditor&) = delete;            ///< It owns the terminal's modes.
    LineEditor& operator=(const LineEditor&) = delete; ///< It owns the terminal's modes.
    virtual ~LineEditor() = default;                   ///< Restores the terminal.

    /// Shows the prompt and reads a line; none at the end of input or after a stop signal.
    virtual std::optional<std::string> readLine() = 0;
    /// Shows the prompt and what has been typed again, after other output has come between.
    virtual void redraw() = 0;
};

} // namespace fogwalk
