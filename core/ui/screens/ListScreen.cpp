#include "core/ui/screens/ListScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/parser/SmallWords.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

namespace fogwalk {

namespace {

/// The position in "2", "two", "say 2" or "the second one".
std::optional<int> positionIn(std::string_view line) {
    std::vector<std::string> typed = foldedWords(line);
    if (typed.size() > 1 && typed.back() == "one" && typed[typed.size() - 2] != "number" && typed.front() != "say")
        typed.pop_back();
    std::erase_if(typed, [](std::string_view word) {
        return contains(std::array{"the", "number", "say", "choose", "answer", "option"}, word);
    });
    if (typed.size() != 1)
        return std::nullopt;
    const std::optional<int> ordinal = words::ordinal(typed.front());
    return ordinal > 0 ? ordinal : words::cardinal(typed.front());
}

} // namespace

ScreenView ListScreen::view(const Context& context) const {
    ScreenView view = heading(context);
    view.kind = kind();
    for (Row& row : rows(context))
        view.choices.push_back(std::move(row.view));
    view.cursor = std::min(cursor_, view.choices.size() - 1);
    return view;
}

Response ListScreen::type(const Context& context, std::string_view line) {
    const std::string words = join(foldedWords(line), " ");
    if (const std::optional<int> number = positionIn(line))
        return choose(context, {line.find('-') == std::string_view::npos ? static_cast<std::size_t>(*number) - 1
                                                                         : std::string::npos});
    const std::vector<Row> all = rows(context);
    for (std::size_t i = 0; i < all.size() && !words.empty(); ++i)
        if (contains(all[i].words, words) || join(foldedWords(all[i].view.label), " ") == words)
            return choose(context, {i});
    return {response::Pass{}};
}

Response ListScreen::choose(const Context& context, const input::Choose& choice) {
    const std::vector<Row> all = rows(context);
    if (choice.index >= all.size() || choice.option >= all[choice.index].view.options.size())
        return {.status = Status::NotUnderstood,
                .text = StyledText(fmt::format("Choose a number from 1 to {}.", all.size()))};
    cursor_ = choice.index;
    return all[choice.index].act(choice.option);
}

ListScreen::Row ListScreen::asking(std::string label, std::vector<std::string> words, Request request,
                                   std::string detail) {
    return {{std::move(label), std::move(detail)}, std::move(words), [request = std::move(request)](auto) {
                return Response{request};
            }};
}

ListScreen::Row ListScreen::backRow() {
    return {
        {"Back"}, {"b", "close", "done", "cancel", "ok", "exit", "q"}, [](auto) { return Response{response::Pop{}}; }};
}

} // namespace fogwalk
