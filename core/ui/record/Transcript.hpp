#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace fogwalk {

/// What a line of a transcript starts with, unless it is output.
namespace mark {
inline constexpr std::string_view TYPED = ">";    ///< A line that was typed.
inline constexpr std::string_view GESTURE = ">>"; ///< A click or a key.
inline constexpr std::string_view PREAMBLE = "@"; ///< How a game begins.
inline constexpr std::string_view COMMENT = "#";  ///< A remark, or what depends on the player's own files.
inline constexpr std::string_view ESCAPE = "\\";  ///< Output that would read as one of these.
} // namespace mark

/// The gesture for a search that was given up, as the player went on before it had finished.
inline constexpr std::string_view CANCELLED_JOB = "cancel";

/// The text of the game so far, in the form that `fogwalk test` replays, and the file that it is being written to.
class Transcript {
public:
    /// About how many bytes are kept in memory. A file that is open gets everything.
    static constexpr std::size_t KEPT_BYTES = std::size_t{4} << 20;

    /// Forgets the text so far, as another game begins with that `preamble`.
    void beginGame(std::span<const std::string> preamble);
    /// Adds an input after its `mark`. If it `isComment`, that and all that answers it are comments.
    void addInput(std::string_view mark, std::string_view line, bool isComment = false);
    /// Adds a line or more of output, unless it is empty. It is a comment if it `isComment`.
    void addOutput(std::string_view text, bool isComment = false);
    /// Makes all output a comment until the next input.
    void commentOutRest() { isComment_ = true; }
    /// Whether the start of the game is still in memory.
    bool isWhole() const { return whole_; }
    /// Whether output is a comment until the next input.
    bool isCommenting() const { return isComment_; }

    /// Hands all that is added from now on to `reader` too.
    void copyTo(std::function<void(std::string_view)> reader) { reader_ = std::move(reader); }
    /// Writes the text so far to a new file, and all that follows as well. Throws FileError.
    void open(const std::filesystem::path& path);
    /// Writes out what is buffered. If that fails, it closes the file and throws FileError.
    void flush();
    /// Ends the recording and closes its file.
    void close();
    /// The file that is being written; empty if there is none.
    const std::filesystem::path& path() const { return path_; }

private:
    /// Adds `line` with a line end, after `mark` and a space if there is one.
    void addLine(std::string_view mark, std::string_view line);

    std::string text_;                             ///< The latest part of the game.
    bool whole_ = true;                            ///< See `isWhole()`.
    bool isComment_ = false;                       ///< See `commentOutRest()`.
    std::function<void(std::string_view)> reader_; ///< See `copyTo`.
    std::filesystem::path path_;                   ///< The open file.
    std::ofstream file_;                           ///< Writes it.
};

} // namespace fogwalk
