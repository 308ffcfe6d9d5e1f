#include "core/yaml/SourceFile.hpp"

#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk::yaml {

SourceFile::SourceFile(std::string path, std::string name, std::string text)
    : path_(std::move(path)), name_(std::move(name)), text_(std::move(text)), lineStarts_{0} {
    for (std::size_t end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1))
        lineStarts_.push_back(static_cast<std::uint32_t>(end + 1));
}

std::string_view SourceFile::line(std::size_t number) const {
    if (number == 0 || number > lineStarts_.size())
        return {};
    const std::size_t begin = lineStarts_[number - 1];
    const std::size_t end = number < lineStarts_.size() ? lineStarts_[number] - 1 : text_.size();
    return std::string_view(text_).substr(begin, end - begin);
}

Location Location::of(const SourceFile& file, std::string_view before) {
    Location where{&file};
    while (!before.empty()) {
        const bool endsLine = takeCharacter(before) == '\n';
        where.line += endsLine ? 1 : 0;
        where.column = endsLine ? 1 : where.column + 1;
    }
    return where;
}

std::string Location::text() const {
    return fmt::format("{}:{}:{}", file ? file->name() : "", line, column);
}

} // namespace fogwalk::yaml
