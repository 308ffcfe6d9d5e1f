#include "core/ui/session/SettingsController.hpp"

#include "core/base/platform/Files.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {

void SettingsController::load(const StateView& stateView) {
    const SettingsFile::Content stored = file_.read({.glyphs = options_.defaultGlyphs});
    settings_ = options_.replay ? options_.replay->settings : stored.settings;
    settings_.glyphs = options_.glyphs.value_or(settings_.glyphs);
    settings_.color = options_.color.value_or(settings_.color);
    io_.applySettings(settings_);
    if (const std::optional<Diagnostic>& fault = stored.fault)
        io_.warn(message(stateView, stored.isDamaged ? "settingsDamaged"_msg : "settingsNotUnderstood"_msg,
                         fmt::format("{}:{}:{}", fault->path, fault->line, fault->column), fault->message)
                     .plain());
}

Response SettingsController::serve(const StateView& stateView, const request::ChangeSetting& request, bool onShow) {
    const Setting* setting = Setting::called(stateView, request.name);
    if (!setting)
        return Response::refusing(message(stateView, "noSuchSetting"_msg, request.name));
    const StyledText label = message(stateView, setting->label);
    const std::vector<std::string>& values = setting->values;
    const std::optional<std::size_t> value = setting->find(request.value);
    if (!value) {
        const StyledText allowed = values.size() > 4
                                       ? message(stateView, "valueRange"_msg, values.front(), values.back())
                                       : StyledText(join(values, ", "));
        return Response::refusing(message(stateView,
                                          request.value.empty() ? "settingValues"_msg : "settingValuesNot"_msg, label,
                                          allowed, request.value),
                                  Status::NotUnderstood);
    }
    setting->set(settings_, *value);
    io_.applySettings(settings_);
    try {
        file_.write(*setting, *value);
    } catch (const FileError& error) {
        io_.warn(printable(message(stateView, "settingNotStored"_msg, error.what()).plain()));
    }
    return onShow ? Response()
                  : Response::telling(message(stateView, "settingNow"_msg, label, values[*value]).as(Style::Note));
}

} // namespace fogwalk
