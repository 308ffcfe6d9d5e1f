#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// What the shop here sells, beside what it would buy from the player. Choosing a row trades one.
class ShopScreen final : public ListScreen {
public:
    /// Sets its kind and its layout.
    ShopScreen() : ListScreen(ScreenKind::Shop, {Placement::Footer, Choices::Browser}) {}

    bool isOverlay() const override { return false; } ///< A command does not close it.

    /// It stays open when a sentence buys or sells.
    bool outlasts(const Response& response) const override;

private:
    ScreenView heading(const Context& context) const override;    ///< The keeper and the purse.
    std::vector<Row> rows(const Context& context) const override; ///< The wares of both sides.

    /// The row that does a `Deal`, which is called `verb`, with one or all of `thing`.
    template <class Deal>
    static Row rowFor(const StateView& stateView, ThingId thing, const std::string& verb, int price);
};

} // namespace fogwalk
