#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fogwalk::yaml {

/// The text of a file that is being read, kept so that a message can quote it. It is empty unless the file is UTF-8.
class SourceFile {
public:
    /// Takes UTF-8 `text` with line feeds, which was read from `path` and is called `name` inside its world.
    SourceFile(std::string path, std::string name, std::string text);

    /// The path as the user gave it.
    const std::string& path() const { return path_; }
    /// The path below the world's folder.
    const std::string& name() const { return name_; }
    /// All of the text.
    const std::string& text() const { return text_; }
    /// The line with that number, counted from 1; empty if there is none.
    std::string_view line(std::size_t number) const;

private:
    std::string path_;                      ///< The path as the user gave it.
    std::string name_;                      ///< The path below the world's folder.
    std::string text_;                      ///< All of the text.
    std::vector<std::uint32_t> lineStarts_; ///< The offset of each line.
};

/// A place in a source file.
struct Location {
    const SourceFile* file = nullptr; ///< The file, which must outlive this.
    std::uint32_t line = 1;           ///< Counted from 1.
    std::uint32_t column = 1;         ///< Counted from 1, in characters.

    /// The place in `file` that comes just after the text `before`.
    static Location of(const SourceFile& file, std::string_view before);

    /// The place as "name:line:column".
    std::string text() const;
};

} // namespace fogwalk::yaml
