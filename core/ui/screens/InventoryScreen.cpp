#include "core/ui/screens/InventoryScreen.hpp"

#include "core/base/Overloaded.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/rpg/GearText.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"
#include "core/ui/screens/RpgViews.hpp"

namespace fogwalk {
namespace {

using ItemActions = std::vector<std::pair<MessageKey, Command>>;

ItemActions actionsFor(const StateView& stateView, ThingId thing) {
    const Thing& item = stateView[thing];
    ItemActions actions;
    if (stateView.is(thing, Aspect::Worn))
        actions.emplace_back(item.gear.slot ? "actionUnequip"_msg : "actionTakeOff"_msg, command::Unequip{thing});
    else if (item.traits.wearable)
        actions.emplace_back(item.gear.slot ? "actionEquip"_msg : "actionWear"_msg, command::Equip{thing});
    else
        actions.emplace_back("actionUse"_msg, command::UseItem{thing});
    actions.emplace_back("actionExamine"_msg, command::Interact{stateView.world().verbFor(ActionKind::Examine), thing});
    actions.emplace_back("actionDrop"_msg, command::Drop{thing});
    if (stateView.countOf(thing) > 1)
        actions.emplace_back("actionDropAll"_msg, command::Drop{thing, stateView.countOf(thing)});
    return actions;
}

/// A description that takes light, or that a rule has a say in, is left for the player to examine.
StyledText detailsOf(const StateView& stateView, ThingId thing) {
    const bool isPlain =
        canSee(stateView) && !concernsAnyRule(stateView, {stateView.world().verbFor(ActionKind::Examine), thing});
    return (isPlain ? narrate(stateView, stateView[thing].description, {thing}) : StyledText())
        .join("\n", describeGear(stateView, thing));
}

} // namespace

bool InventoryScreen::outlasts(const Response& response) const {
    const auto* series = std::get_if<Series>(&response.next);
    return series ? holdsOneOf<command::UseItem, command::Equip, command::Unequip, command::Drop>(series->first())
                  : std::holds_alternative<response::Push>(response.next);
}

ScreenView InventoryScreen::heading(const Context& context) const {
    const StateView stateView = context.stateView;
    const std::string purse = hudOf(stateView).money;
    return {.title =
                narrate(stateView, stateView.contents(PLAYER).empty() ? "carryingNothing"_msg : "carrying"_msg).plain(),
            .text = StyledText(purse.empty() ? "" : context.text("purse"_msg, purse), Style::Note),
            .showsCursor = picked_};
}

std::vector<ListScreen::Row> InventoryScreen::rows(const Context& context) const {
    std::vector<Row> rows;
    addRows(context, PLAYER, 0, rows);
    rows.push_back(backRow(context));
    return rows;
}

void InventoryScreen::addRows(const Context& context, ThingId holder, std::size_t depth, std::vector<Row>& rows) const {
    const StateView stateView = context.stateView;
    for (const ThingId thing : holder == PLAYER ? stateView.contents(holder) : listedIn(stateView, holder)) {
        StyledText entry = describeEntry(stateView, thing, stateView.countOf(thing));
        entry.adaptTo(context.settings.glyphs);
        Row& row = rows.emplace_back();
        row.view = {.label = std::string(2 * depth, ' ') + entry.plain(), .about = detailsOf(stateView, thing)};
        const ItemActions actions = actionsFor(stateView, thing);
        for (const auto& [name, command] : actions)
            row.view.actions.push_back(context.text(name));
        row.act = [this, stateView, actions](std::optional<std::size_t> action) {
            picked_ = !action;
            return action ? askingIfPrecious(stateView, Series(actions[*action].second)) : Response();
        };
        if (stateView.showsContents(thing))
            addRows(context, thing, depth + 1, rows);
    }
}

} // namespace fogwalk
