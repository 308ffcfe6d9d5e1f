#include "core/ui/screens/SettingsScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {

Response SettingsScreen::type(const Context& context, std::string_view line) {
    std::vector<std::string> words = foldedWords(line);
    if (words.size() > 1 && words.front() == "set")
        words.erase(words.begin());
    if (const request::ChangeSetting change = settingChangeFor(join(words, " "));
        !change.value.empty() && Setting::called(change.name))
        return {change};
    for (const Setting& setting : Setting::all())
        if (words.size() == 1 && !setting.graphical && contains(setting.values, words.front()))
            return {request::ChangeSetting{std::string(setting.key), words.front()}};
    return ListScreen::type(context, line);
}

ScreenView SettingsScreen::heading(const Context& context) const {
    return {.title = "Settings",
            .text = StyledText(context.graphical ? "" : "Type a number for its next value, or the value itself.",
                               Style::Note)};
}

std::vector<ListScreen::Row> SettingsScreen::rows(const Context& context) const {
    std::vector<Row> rows;
    for (const Setting& setting : Setting::all()) {
        if (setting.graphical && !context.graphical)
            continue;
        const auto change = [&setting](std::size_t value) {
            return Response{request::ChangeSetting{std::string(setting.key), setting.values[value]}};
        };
        rows.push_back(ListScreen::setting(
            {std::string(setting.label), std::string(setting.detail), setting.values, setting.get(context.settings)},
            change, std::string(setting.key)));
    }
    rows.push_back(backRow());
    return rows;
}

request::ChangeSetting settingChangeFor(std::string_view words) {
    std::vector<std::string> name = foldedWords(words);
    std::erase_if(name, [](const std::string& word) { return word == "to" || word == "mode" || word == "the"; });
    if (name.size() < 2 || Setting::called(join(name, " ")))
        return {join(name, " ")};
    return {join(std::span(name).first(name.size() - 1), " "), name.back()};
}

} // namespace fogwalk
