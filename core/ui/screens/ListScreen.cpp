#include "core/ui/screens/ListScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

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
    const std::optional<int> ordinal = parser::words::ordinal(typed.front());
    return ordinal > 0 ? ordinal : parser::words::cardinal(typed.front());
}

} // namespace

ScreenView ListScreen::view(const Context& context) const {
    ScreenView view = heading(context);
    view.kind = kind();
    view.layout = layout();
    for (Row& row : rows(context))
        view.choices.push_back(std::move(row.view));
    if (view.choices.empty())
        return view;
    view.cursor = std::min(cursor_, view.choices.size() - 1);
    if (const std::vector<std::string>& actions = view.choices[view.cursor].actions;
        view.showsCursor && !actions.empty()) {
        const auto typed = [&](const std::string& action) {
            return StyledText(fmt::format("{} {}", fold(action), view.cursor + 1));
        };
        view.prompt = context.text("typeOneOf"_msg, oneOf(context.stateView, mapped(actions, typed)));
    }
    return view;
}

Response ListScreen::type(const Context& context, std::string_view line) {
    const std::string words = join(foldedWords(line), " ");
    // Pages show no numbers, so one is meant for the list that they cover.
    if (layout().choices == ScreenLayout::Choices::Pages && positionIn(line))
        return {.next = response::Type{std::string(line)}, .closes = true};
    if (const std::optional<int> number = positionIn(line))
        return choose(context, {line.find('-') == std::string_view::npos ? static_cast<std::size_t>(*number) - 1
                                                                         : std::string::npos});
    const std::vector<Row> all = rows(context);
    for (std::size_t i = 0; i < all.size() && !words.empty(); ++i) {
        if (contains(all[i].words, words) || join(foldedWords(all[i].view.label), " ") == words)
            return choose(context, {i});
        const std::vector<std::string>& options = all[i].view.options;
        const auto isTyped = [&](const std::string& option) {
            return join(foldedWords(all[i].view.label + " " + option), " ") == words;
        };
        if (const auto option = std::ranges::find_if(options, isTyped); option != options.end())
            return choose(context, {i, static_cast<std::size_t>(option - options.begin())});
        for (std::size_t action = 0; action < all[i].view.actions.size(); ++action)
            if (fmt::format("{} {}", fold(all[i].view.actions[action]), i + 1) == words &&
                line.find('-') == std::string_view::npos)
                return choose(context, {i, action});
    }
    const auto isAction = [&](const std::string& action) {
        return words.starts_with(fold(action) + " ") && parseInteger(words.substr(action.size() + 1));
    };
    if (std::ranges::any_of(all, [&](const Row& row) { return std::ranges::any_of(row.view.actions, isAction); }))
        return Response::telling(message(context.stateView, "notWithThatNumber"_msg), Status::Refused);
    return {response::Pass{}};
}

Response ListScreen::choose(const Context& context, const input::Choose& choice) {
    const std::vector<Row> all = rows(context);
    if (choice.index >= all.size() ||
        choice.option >= all[choice.index].view.options.size() + all[choice.index].view.actions.size())
        return Response::telling(message(context.stateView, "chooseNumber"_msg, all.size()), Status::NotUnderstood);
    cursor_ = choice.index;
    return all[choice.index].act(choice.option);
}

ListScreen::Row ListScreen::asking(std::string label, std::vector<std::string> words, Request request,
                                   std::string detail) {
    return {{std::move(label), std::move(detail)}, std::move(words), [request = std::move(request)](auto) {
                return Response{request};
            }};
}

ListScreen::Row ListScreen::setting(ChoiceView view, std::function<Response(std::size_t value)> set, std::string word) {
    const bool isLimited = view.control == ChoiceView::Control::Stepper;
    const std::size_t next = (view.selected + 1) % (isLimited ? view.shown.size() : view.options.size());
    return {std::move(view), {std::move(word)}, [set = std::move(set), next](std::optional<std::size_t> value) {
                return set(value.value_or(next));
            }};
}

void ListScreen::addSection(ScreenView& view, const std::string& title, std::vector<FactView> facts) {
    for (FactView& fact : facts) {
        fact.section = title;
        view.facts.push_back(std::move(fact));
    }
}

ListScreen::Row ListScreen::backRow(const Context& context) {
    return {{context.text("choiceBack"_msg)}, {"b", "close", "done", "cancel", "ok", "exit", "q"}, [](auto) {
                return Response{response::Pop{}};
            }};
}

} // namespace fogwalk
