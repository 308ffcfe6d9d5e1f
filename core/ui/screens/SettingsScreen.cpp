#include "core/ui/screens/SettingsScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/save/SettingsFile.hpp"
#include "core/text/Strings.hpp"
#include "core/ui/record/Preamble.hpp"

namespace fogwalk {

namespace {

/// `setting` with the control that suits its values.
ChoiceView viewOf(const Context& context, const Setting& setting) {
    using Control = ChoiceView::Control;
    constexpr std::size_t MOST_STEPS = 50;
    const SettingFace& face = setting.face;
    ChoiceView view{.label = context.text(setting.label),
                    .detail = context.text(setting.detail),
                    .options = setting.values,
                    .selected = setting.get(context.settings),
                    .group = isInWindow(context.options) ? context.text(face.page) : ""};
    if (!face.on.empty()) {
        view.control = Control::Switch;
        view.shown = {{setting.find(face.off).value()}, {setting.find(face.on).value()}};
        return view;
    }
    for (std::size_t i = 0; i < setting.values.size(); ++i)
        view.shown.push_back(
            {.option = i,
             .label = face.names.empty() ? setting.values[i] : context.text(face.names[i]),
             .sample = face.samples.empty() ? StyledText() : message(context.stateView, face.samples[i])});
    if (face.names.empty())
        view.control = setting.values.size() > MOST_STEPS ? Control::Slider : Control::Stepper;
    else
        view.control = face.samples.empty() ? Control::Segments : Control::Tiles;
    return view;
}

} // namespace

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
        rows.push_back(ListScreen::setting(viewOf(context, setting), change, std::string(setting.key)));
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
