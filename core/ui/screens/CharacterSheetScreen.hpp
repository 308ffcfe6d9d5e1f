#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The player's level, resources, attributes, equipment and abilities. It lists whatever the registries hold.
class CharacterSheetScreen final : public ListScreen {
public:
    ScreenKind kind() const override { return ScreenKind::CharacterSheet; } ///< CharacterSheet.

private:
    ScreenView heading(const Context& context) const override;                               ///< All of it.
    std::vector<Row> rows(const Context& /*context*/) const override { return {backRow()}; } ///< Only the way back.
};

} // namespace fogwalk
