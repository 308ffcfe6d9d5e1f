#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// Both sides of a fight, and what each can do to the other. It is open exactly while the player is in one.
///
/// Every choice keeps its number: the abilities of later levels have theirs already, and what is used up stays listed.
class CombatScreen final : public ListScreen {
public:
    /// Sets its kind and its layout.
    CombatScreen()
        : ListScreen(ScreenKind::Combat,
                     {.placement = Placement::Footer, .choices = Choices::Fight, .allowsWalking = true}) {}

    bool isOverlay() const override { return false; }                 ///< It stays open through the fight.
    Response back(const Context& /*context*/) override { return {}; } ///< Only fleeing leaves it.

    /// Stays open for a typed command that plays a turn.
    bool outlasts(const Response& response) const override { return std::holds_alternative<Series>(response.next); }

private:
    ScreenView heading(const Context& context) const override;    ///< The fighters, and what the foes will do.
    std::vector<Row> rows(const Context& context) const override; ///< Abilities, consumables and the target.

    /// Whom `ability` would be aimed at; none if nobody.
    ThingId targetOf(const StateView& stateView, const Ability& ability) const;

    /// The row for the ability `id`, which the player has or will have from that `level` on.
    Row abilityRow(const Context& context, AbilityId id, int level) const;
    /// The row for the consumable that `prototype` defines, of which the player has or had some.
    Row itemRow(const Context& context, ThingId prototype) const;
    /// The row that examines the foe who is aimed at.
    Row studyRow(const Context& context) const;
    /// The row that tells `companion` to use the ability `id`.
    Row orderRow(const Context& context, ThingId companion, AbilityId id) const;
    /// A row that shows what `ability` would come to.
    Row rowFor(const StateView& stateView, std::string_view label, const Ability& ability, ThingId user = PLAYER) const;
    /// Adds the foes and the consumables that are new to those that it keeps places for.
    void takeStock(const StateView& stateView) const;

    mutable ThingId target_;                   ///< The foe whom the player has picked, if any. A row changes it.
    mutable int firstTurn_ = 0;                ///< When it began.
    mutable RoomId room_;                      ///< Where the fight is.
    mutable std::vector<ThingId> foes_;        ///< All that have been in it, so that none moves when another falls.
    mutable std::vector<ThingId> consumables_; ///< The prototypes of all that the player has had in it, likewise.
};

} // namespace fogwalk
