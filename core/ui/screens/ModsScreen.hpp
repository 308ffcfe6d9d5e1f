#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The installed mods that suit the world. Choosing one switches it on or off.
class ModsScreen final : public ListScreen {
public:
    /// Sets its kind and its layout.
    ModsScreen() : ListScreen(ScreenKind::Mods, {}) {}

private:
    ScreenView heading(const Context& context) const override {
        return {.title = context.text("modsTitle"_msg)};
    }                                                             ///< The title.
    std::vector<Row> rows(const Context& context) const override; ///< One for each mod.
};

} // namespace fogwalk
