#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The first screen: continue, start, load, settings and quit.
class MainMenuScreen final : public ListScreen {
public:
    /// Sets its kind and its layout.
    MainMenuScreen()
        : ListScreen(ScreenKind::MainMenu,
                     {.placement = Placement::Page, .choices = Choices::Banner, .hasEmblem = true}) {}

    bool isOverlay() const override { return false; }                 ///< It is the bottom screen.
    Response back(const Context& /*context*/) override { return {}; } ///< There is nothing beneath.
    /// Also takes `load NAME` and `set NAME VALUE`.
    Response type(const Context& context, std::string_view line) override;

private:
    ScreenView heading(const Context& context) const override;    ///< The world's title and author.
    std::vector<Row> rows(const Context& context) const override; ///< What can be done before a game.
};

} // namespace fogwalk
