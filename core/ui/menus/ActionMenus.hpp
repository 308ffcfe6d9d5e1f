#pragma once

#include "core/ui/SceneView.hpp"
#include "core/ui/menus/CommandWriter.hpp"

namespace fogwalk {

/// Makes the menus of what can be done from a world's offers, the features of things, and what the player knows.
///
/// It never looks at a rule or tries a command, so a menu is the same whether or not anything would come of it.
class ActionMenus {
public:
    /// Makes the menus for the player in `view`.
    explicit ActionMenus(const StateView& view);

    /// What can be done with `thing`; nothing if the player has never seen it.
    ActionView forThing(ThingId thing) const;
    /// The ways out, what needs no thing, and the menu of each thing that the player knows to be here.
    ActionView whole() const;
    /// Each command of those menus once, and those for the stock of a shop.
    std::vector<std::string> commands() const;

private:
    /// The entries of a menu that is being made, in which no command stands twice.
    class Draft;

    /// Whether `offer` is for `thing` as its first object.
    bool isFor(const Offer& offer, ThingId thing) const;
    /// Adds what `offer` comes to with `item`, if there is one, as its first object.
    void addAsItem(const Offer& offer, ThingId item, Draft& draft) const;
    /// Adds what `offer` comes to with `target` as its second object.
    void addAsTarget(const Offer& offer, ThingId target, Draft& draft) const;
    /// The command of `offer` with these objects, and with an ellipsis for any other slot.
    std::string commandOf(const Offer& offer, ThingId item, ThingId target = {}) const;

    StateView view_;                   ///< Where the player is.
    CommandWriter writer_;             ///< Names the things.
    std::vector<const Offer*> offers_; ///< Those that are open here and now, in the order of the menus.
    std::vector<ThingId> known_;       ///< The things that the player knows to be at hand or in view.
};

/// The ways out of the player's room; none while nothing but an answer is taken.
std::vector<ExitView> offeredExits(const StateView& view);

/// The topics that the player is told they could ask `npc` about, each as `stem` and its name.
std::vector<ActionView> offeredTopics(const StateView& view, ThingId npc, const std::string& stem);

} // namespace fogwalk
