#include "core/ui/Transcript.hpp"

#include "core/base/Files.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <utility>

namespace fogwalk {
namespace {

constexpr std::string_view PROMPT = "\n> ";
constexpr int RECENT_COMMANDS = 3;
constexpr std::size_t RECENT_BYTES = 4000;

} // namespace

void Transcript::addInput(std::string_view line) {
    add(PROMPT);
    add(line);
    add("\n");
}

void Transcript::addOutput(std::string_view text) {
    if (text.empty())
        return;
    add(text);
    add("\n");
}

std::string Transcript::recent() const {
    std::string_view tail = text_;
    if (tail.size() > RECENT_BYTES)
        tail.remove_prefix(std::min(tail.find('\n', tail.size() - RECENT_BYTES), tail.size()));
    std::size_t start = tail.size();
    for (int count = 0; count < RECENT_COMMANDS && start > 0; ++count) {
        const std::size_t earlier = tail.rfind(PROMPT, start - 1);
        if (earlier == std::string_view::npos)
            break;
        start = earlier;
    }
    return std::string(trim(tail.substr(start)));
}

void Transcript::open(const std::filesystem::path& path, std::string_view header) {
    close();
    writeAtomically(path, std::string(header).append(text_));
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

void Transcript::add(std::string_view text) {
    if (text_.size() > 2 * KEPT_BYTES)
        text_.erase(0, text_.find('\n', text_.size() - KEPT_BYTES));
    text_ += text;
    if (!path_.empty())
        file_ << text;
}

} // namespace fogwalk
