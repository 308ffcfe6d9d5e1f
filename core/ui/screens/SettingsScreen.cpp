#include "core/ui/screens/SettingsScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/save/SettingsFile.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {

Response SettingsScreen::type(const Context& context, std::string_view line) {
    std::vector<std::string> words = foldedWords(line);
    if (words.size() > 1 && words.front() == "set")
        words.erase(words.begin());
    if (const request::ChangeSetting change = settingChangeFor(context.stateView, join(words, " "));
        !change.value.empty() && Setting::called(context.stateView, change.name))
        return {change};
    for (const Setting& setting : Setting::all())
        if (words.size() == 1 && setting.group == SettingGroup::Text && contains(setting.values, words.front()))
            return {request::ChangeSetting{std::string(setting.key), words.front()}};
    return ListScreen::type(context, line);
}

ScreenView SettingsScreen::heading(const Context& context) const {
    return {.title = context.text("settingsTitle"_msg), .instructions = context.text("settingsInstructions"_msg)};
}

std::vector<ListScreen::Row> SettingsScreen::rows(const Context& context) const {
    std::vector<Row> rows;
    for (const Setting& setting : Setting::all()) {
        if (!contains(context.options.settingGroups, setting.group))
            continue;
        const auto change = [&setting](std::size_t value) {
            return Response{request::ChangeSetting{std::string(setting.key), setting.values[value]}};
        };
        rows.push_back(ListScreen::setting(
            {context.text(setting.label), context.text(setting.detail), setting.values, setting.get(context.settings)},
            change, std::string(setting.key)));
    }
    rows.push_back(backRow(context));
    return rows;
}

request::ChangeSetting settingChangeFor(const StateView& stateView, std::string_view words) {
    std::vector<std::string> name = foldedWords(words);
    std::erase_if(name, [](const std::string& word) { return word == "to" || word == "mode" || word == "the"; });
    if (name.size() < 2 || Setting::called(stateView, join(name, " ")))
        return {join(name, " ")};
    return {join(std::span(name).first(name.size() - 1), " "), name.back()};
}

} // namespace fogwalk
