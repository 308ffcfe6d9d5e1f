#pragma once

#include <filesystem>
#include <fstream>
#include <string>

namespace fogwalk {

/// The text of the game so far, as typed and as answered, and the file that it is being written to.
class Transcript {
public:
    /// About how many bytes are kept in memory. A file that is open gets everything.
    static constexpr std::size_t KEPT_BYTES = std::size_t{4} << 20;

    /// Adds a line of input.
    void addInput(std::string_view line);
    /// Adds a line or more of output, unless it is empty.
    void addOutput(std::string_view text);
    /// Forgets the text so far, as another game begins.
    void clear() { text_.clear(); }
    /// The last few commands with their answers.
    std::string recent() const;

    /// Writes `header` and the text so far to a new file, and all that follows as well. Throws FileError.
    void open(const std::filesystem::path& path, std::string_view header);
    /// Writes out what is buffered. If that fails, it closes the file and throws FileError.
    void flush();
    /// Stops writing.
    void close();
    /// The file that is being written; empty if there is none.
    const std::filesystem::path& path() const { return path_; }

private:
    /// Adds `text` as it is.
    void add(std::string_view text);

    std::string text_;           ///< The latest part of the game.
    std::filesystem::path path_; ///< The open file.
    std::ofstream file_;         ///< Writes it.
};

} // namespace fogwalk
