#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// Both sides of a fight, and what each can do to the other. It is open exactly while the player is in one.
class CombatScreen final : public ListScreen {
public:
    /// Sets its kind and its layout.
    CombatScreen()
        : ListScreen(ScreenKind::Combat,
                     {.placement = Placement::Footer, .choices = Choices::Compact, .allowsWalking = true}) {}

    bool isOverlay() const override { return false; }                 ///< It stays open through the fight.
    Response back(const Context& /*context*/) override { return {}; } ///< Only fleeing leaves it.

private:
    ScreenView heading(const Context& context) const override;    ///< The fighters, and what the foes will do.
    std::vector<Row> rows(const Context& context) const override; ///< Abilities, consumables and the target.

    /// Whom `ability` would be aimed at; none if nobody.
    ThingId targetOf(const StateView& stateView, const Ability& ability) const;

    /// The row that plays `command`, which uses `ability`.
    Row rowFor(const StateView& stateView, std::string_view label, const Ability& ability,
               const Command& command) const;

    mutable ThingId target_; ///< The foe whom the player has picked, if any. A row changes it.
};

} // namespace fogwalk
