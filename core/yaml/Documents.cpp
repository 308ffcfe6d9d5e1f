#include "core/yaml/Documents.hpp"

#include "core/base/Files.hpp"
#include "core/text/Unicode.hpp"
#include "core/yaml/Decoding.hpp"
#include "core/yaml/Limits.hpp"
#include "core/yaml/SyntaxAdvice.hpp"
#include "core/yaml/TreeBuilder.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// A syntax error ends the parser's run. Mending the line and starting again finds the file's other faults.
constexpr int MOST_REPAIRS = 20;

Location locate(const SourceFile& file, std::size_t offset) {
    Location where{&file};
    for (std::string_view before = std::string_view(file.text()).substr(0, offset); !before.empty();) {
        const bool endsLine = takeCharacter(before) == '\n';
        where.line += endsLine ? 1 : 0;
        where.column = endsLine ? 1 : where.column + 1;
    }
    return where;
}

} // namespace

Documents::Content Documents::read(const std::filesystem::path& path, std::string name) {
    try {
        return parse(readFile(path, limits::FILE_BYTES), path.string(), name);
    } catch (const FileError& error) {
        const Location where = wholeFile(path.string(), std::move(name));
        diagnostics_.error(where, error.what());
        return {where.file};
    }
}

Documents::Content Documents::parse(std::string_view bytes, std::string path, std::string name) {
    bytes_ += bytes.size();
    if (bytes_ > limits::TOTAL_BYTES) {
        const Location where = wholeFile(std::move(path), std::move(name));
        diagnostics_.error(
            where, fmt::format("the files together are larger than the limit of {} MiB", limits::TOTAL_BYTES >> 20));
        return {where.file};
    }
    DecodedText decoded = decodeText(bytes);
    const SourceFile& file = files_.emplace_back(std::move(path), std::move(name), std::move(decoded.text));
    for (const DecodedText::Remark& remark : decoded.remarks)
        diagnostics_.add(Severity::Warning, locate(file, remark.offset), remark.message);

    std::optional<SourceFile> mended;
    for (int repairs = 0;; ++repairs) {
        const SourceFile& current = mended ? *mended : file;
        TreeBuilder builder(file, current.text(), arena_, diagnostics_, values_);
        const std::optional<SyntaxError> error = builder.build();
        if (!error)
            return {&file, builder.roots(), true};
        Remedy advice = adviseOn(*error, current);
        diagnostics_.error({&file, advice.line, advice.column}, advice.message);
        if (advice.mendedText.empty() || repairs == MOST_REPAIRS || values_ > limits::VALUES / 4)
            return {&file};
        mended.emplace("", "", std::move(advice.mendedText));
    }
}

Location Documents::wholeFile(std::string path, std::string name) {
    return {&files_.emplace_back(std::move(path), std::move(name), "")};
}

} // namespace fogwalk
