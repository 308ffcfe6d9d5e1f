#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The choice of a class, a difficulty and where the points go. It lists whatever the registries hold.
class CharacterCreationScreen final : public ListScreen {
public:
    /// Starts from `choice`, with the points of `world` spread evenly.
    CharacterCreationScreen(const World& world, CharacterChoice choice);

    bool isOverlay() const override { return false; } ///< It stands alone.

    /// Also takes the name of a class or a difficulty.
    Response type(const Context& context, std::string_view line) override;

private:
    ScreenView heading(const Context& context) const override;    ///< The class, and what the character would be.
    std::vector<Row> rows(const Context& context) const override; ///< Begin, and the choices.

    /// The row for the points that go to `attribute`. It offers no more than are left, and takes none from another.
    Row attributeRow(const Context& context, AttributeId attribute) const;

    mutable CharacterChoice choice_; ///< So far. The rows change it.
};

} // namespace fogwalk
