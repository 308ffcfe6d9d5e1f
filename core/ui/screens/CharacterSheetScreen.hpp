#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The player's level, resources, attributes, equipment and abilities. It lists whatever the registries hold.
class CharacterSheetScreen final : public ListScreen {
public:
    /// Sets its kind and its layout.
    CharacterSheetScreen() : ListScreen(ScreenKind::CharacterSheet, {.isWide = true}) {}

private:
    ScreenView heading(const Context& context) const override;                                  ///< All of it.
    std::vector<Row> rows(const Context& context) const override { return {backRow(context)}; } ///< Only the way back.
};

} // namespace fogwalk
