#include "core/parser/Story.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

/// No more bytes are added to a text of this size, as a long walk would.
constexpr std::size_t ENOUGH = 4000;

} // namespace

void Story::begin() {
    ++last_;
    Answer& answer = latest();
    answer.said.clear();
    answer.rooms.clear();
    answer.showsRoom = answer.isRefusal = false;
}

void Story::add(std::string_view paragraph) {
    if (!paragraph.starts_with('(') && latest().said.size() < ENOUGH)
        latest().said.append(paragraph).append("\n");
}

void Story::addRoom(std::string_view description) {
    latest().showsRoom = true;
    if (latest().rooms.size() < ENOUGH)
        latest().rooms.append(description).append("\n");
}

bool Story::mentions(std::string_view word) const {
    return std::ranges::any_of(answers_, [&](const Answer& answer) {
        return contains(foldedWords(answer.said), word) || contains(foldedWords(answer.rooms), word);
    });
}

} // namespace fogwalk::parser
