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

    /// A place in one of the two lists. It is kept while the shop is open, so that no row moves.
    struct Shelf {
        std::size_t column; ///< 0 for what is bought, and 1 for what is sold.
        ThingId prototype;  ///< What its things are copies of.
        int namesake;       ///< How many earlier shelves of the list are for the same.
        std::string name;   ///< What they are called.
    };

    /// The row that trades one or all of `thing`, which lies on `shelf`.
    static Row rowFor(const Context& context, const Shelf& shelf, ThingId thing);

    mutable std::vector<Shelf> shelves_; ///< All that there have been. The rows add to them.
};

} // namespace fogwalk
