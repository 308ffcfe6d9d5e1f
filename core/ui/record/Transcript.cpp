#include "core/ui/record/Transcript.hpp"

#include "core/base/platform/Files.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <utility>

namespace fogwalk {
namespace {

std::string_view escapeFor(std::string_view line) {
    const bool isAmbiguous = line.starts_with(mark::TYPED) || line.starts_with(mark::PREAMBLE) ||
                             line.starts_with(mark::COMMENT) || line.starts_with(mark::ESCAPE);
    return isAmbiguous ? mark::ESCAPE : "";
}

} // namespace

void Transcript::beginGame(std::span<const std::string> preamble) {
    addLine("", "");
    text_.clear();
    whole_ = true;
    isComment_ = false;
    for (const std::string& line : preamble)
        addLine(mark::PREAMBLE, line);
}

void Transcript::addInput(std::string_view mark, std::string_view line, bool isComment) {
    isComment_ = isComment;
    addLine("", "");
    if (isComment)
        addLine(mark::COMMENT, std::string(mark).append(" ").append(line));
    else
        addLine(mark, line);
}

void Transcript::addOutput(std::string_view text, bool isComment) {
    for (std::size_t start = 0; !text.empty() && start <= text.size();) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        addLine(isComment || isComment_ ? mark::COMMENT : escapeFor(line), line);
        start += line.size() + 1;
    }
}

void Transcript::open(const std::filesystem::path& path) {
    close();
    writeAtomically(path, text_);
    file_.open(path, std::ios::app | std::ios::binary);
    path_ = path;
}

void Transcript::flush() {
    if (path_.empty() || file_.flush())
        return;
    const std::string cause = std::generic_category().message(errno);
    file_ = {};
    throw FileError("write", std::exchange(path_, {}), cause);
}

void Transcript::close() {
    file_ = {};
    path_.clear();
}

void Transcript::addLine(std::string_view mark, std::string_view line) {
    if (text_.size() > 2 * KEPT_BYTES) {
        text_.erase(0, text_.find('\n', text_.size() - KEPT_BYTES));
        whole_ = false;
    }
    const std::size_t start = text_.size();
    if (!mark.empty())
        text_.append(mark).append(line.empty() ? "" : " ");
    text_.append(line).push_back('\n');
    const std::string_view added = std::string_view(text_).substr(start);
    if (!path_.empty())
        file_ << added;
    if (reader_)
        reader_(added);
}

} // namespace fogwalk
