#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// A screen that the frontend has described, such as its about box. Any choice closes it.
class FrontendMenuScreen final : public ListScreen {
public:
    /// Shows `menu`, as its heading's layout says.
    explicit FrontendMenuScreen(request::ShowMenu menu)
        : ListScreen(ScreenKind::FrontendMenu, menu.heading.layout), menu_(std::move(menu)) {}

private:
    ScreenView heading(const Context& /*context*/) const override { return menu_.heading; } ///< As it was given.
    std::vector<Row> rows(const Context& context) const override; ///< One for each entry, or else the way back.

    request::ShowMenu menu_; ///< What is shown.
};

} // namespace fogwalk
