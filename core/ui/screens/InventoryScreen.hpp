#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// What the player has, each thing with its details and what can be done with it. It stays open while that is done.
class InventoryScreen final : public ListScreen {
public:
    /// Sets its kind and its layout.
    InventoryScreen() : ListScreen(ScreenKind::Inventory, {Placement::Footer, Choices::Browser}) {}

    bool isOverlay() const override { return false; } ///< A command does not close it.

    /// Stays open for a typed command that uses, equips or drops something.
    bool outlasts(const Response& response) const override;

private:
    ScreenView heading(const Context& context) const override;    ///< The title and the purse.
    std::vector<Row> rows(const Context& context) const override; ///< One for each thing, or for equal ones.

    mutable bool picked_ = false; ///< Whether the last choice was of a thing alone, to see its details.
};

} // namespace fogwalk
