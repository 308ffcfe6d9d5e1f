#include "core/yaml/Documents.hpp"

#include "core/archive/Archive.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/ParallelFor.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/yaml/Cleaning.hpp"
#include "core/yaml/EventParser.hpp"
#include "core/yaml/Limits.hpp"
#include "core/yaml/SyntaxAdvice.hpp"
#include "core/yaml/TreeBuilder.hpp"

#include <fmt/core.h>

#include <atomic>

namespace fogwalk::yaml {
namespace {

/// A syntax error ends the parser's run. Mending the line and starting again finds the file's other faults.
constexpr int MOST_REPAIRS = 20;

Location locate(const SourceFile& file, std::size_t offset) {
    return Location::of(file, std::string_view(file.text()).substr(0, offset));
}

} // namespace

struct Documents::Part {
    Diagnostics diagnostics;          ///< What was found.
    Documents documents{diagnostics}; ///< Owns the trees.
    Content content;                  ///< What the file held.
};

std::vector<std::shared_ptr<Documents::Part>> Documents::readApart(const std::filesystem::path& folder,
                                                                   std::span<const std::string> names) const {
    std::vector<std::shared_ptr<Part>> parts(names.size());
    std::atomic bytes = bytes_;
    std::atomic values = values_;
    std::atomic isClean = true;
    parallelFor(names.size(), [&](std::size_t number) {
        if (!isClean)
            return;
        Part& part = *(parts[number] = std::make_shared<Part>());
        part.content = part.documents.read(folder / pathFrom(names[number]), names[number]);
        bytes += part.documents.bytes_;
        values += part.documents.values_;
        if (!part.diagnostics.sorted().empty() || bytes > limits::TOTAL_BYTES || values >= limits::VALUES)
            isClean = false;
    });
    return isClean ? parts : std::vector<std::shared_ptr<Part>>();
}

std::vector<Documents::Content> Documents::readAll(const std::filesystem::path& folder,
                                                   std::span<const std::string> names) {
    const std::vector<std::shared_ptr<Part>> parts =
        names.size() > 1 ? readApart(folder, names) : std::vector<std::shared_ptr<Part>>();
    // Findings, and the place at which a limit is passed, depend on the order.
    if (parts.empty())
        return mapped(names, [&](const std::string& name) { return read(folder / pathFrom(name), name); });
    append(parts_, parts);
    return mapped(parts, [&](const std::shared_ptr<Part>& part) {
        bytes_ += part->documents.bytes_;
        values_ += part->documents.values_;
        return part->content;
    });
}

Documents::Content Documents::read(const std::filesystem::path& path, std::string name) {
    try {
        return parse(bytes_ > limits::TOTAL_BYTES ? "" : readFileOrEntry(path, limits::FILE_BYTES), utf8Of(path), name);
    } catch (const FileError& error) {
        const Location where = wholeFile(utf8Of(path), std::move(name));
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
    CleanText clean = mayBeUtf8(bytes) ? cleanText(bytes) : CleanText();
    const SourceFile& file = files_.emplace_back(std::move(path), std::move(name), std::move(clean.text));
    if (clean.invalidByte)
        diagnostics_.error(locate(file, *clean.invalidByte), "this is not UTF-8; save the file as UTF-8");
    if (clean.control)
        diagnostics_.add(Severity::Warning, locate(file, *clean.control),
                         "the file holds a control character, which is shown as U+FFFD; delete it");

    std::optional<SourceFile> mended;
    for (int repairs = 0;; ++repairs) {
        const SourceFile& current = mended ? *mended : file;
        TreeBuilder builder(arena_, diagnostics_, values_);
        const std::optional<SyntaxError> error = parseEvents(file, current, mayBeUtf8(bytes) ? "" : bytes, builder);
        if (!error)
            return {&file, builder.roots(), true};
        SyntaxFix advice = adviseOn(*error, current);
        if (!mayBeUtf8(bytes) && error->kind != SyntaxError::Kind::LimitReached)
            advice.message += "; save the file as UTF-8 to get exact advice";
        diagnostics_.error({&file, advice.line, advice.column}, advice.message);
        if (advice.mendedText.empty() || repairs == MOST_REPAIRS || values_ > limits::VALUES / 4)
            return {&file};
        mended.emplace("", "", std::move(advice.mendedText));
    }
}

Location Documents::wholeFile(std::string path, std::string name) {
    return {&files_.emplace_back(std::move(path), std::move(name), "")};
}

} // namespace fogwalk::yaml
