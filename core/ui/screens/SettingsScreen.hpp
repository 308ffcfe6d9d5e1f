#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The settings that the frontend has. Choosing one moves it on to its next value.
class SettingsScreen final : public ListScreen {
public:
    /// Sets its kind and its layout.
    SettingsScreen() : ListScreen(ScreenKind::Settings, {.choices = Choices::Form}) {}

    /// Also takes a setting with its value, or a value alone.
    Response type(const Context& context, std::string_view line) override;

private:
    ScreenView heading(const Context& context) const override;    ///< The title.
    std::vector<Row> rows(const Context& context) const override; ///< One for each setting.
};

/// The change that `words`, such as "glyphs to ascii", ask for.
request::ChangeSetting settingChangeFor(const StateView& stateView, std::string_view words);

} // namespace fogwalk
