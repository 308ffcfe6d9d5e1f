#include "core/ui/record/Recap.hpp"

#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk {

void Recap::addCommand(std::string_view command) {
    command_ = command;
    isAnswered_ = false;
}

void Recap::addText(std::string_view text) {
    std::string& answer = answers_.back();
    if (text.empty())
        return;
    if (!isAnswered_) {
        std::ranges::rotate(answers_, answers_.begin() + 1);
        answer.assign(command_.empty() ? "" : "> ").append(command_);
        isAnswered_ = true;
    }
    if (answer.size() > 2 * BYTES)
        answer.erase(0, answer.find('\n', answer.size() - BYTES));
    answer.append(answer.empty() ? "" : "\n").append(text);
}

std::string Recap::text() const {
    const std::string all = join(answers_, "\n\n");
    const std::size_t start = all.size() > BYTES ? std::min(all.find('\n', all.size() - BYTES), all.size()) : 0;
    return std::string(trim(std::string_view(all).substr(start)));
}

} // namespace fogwalk
