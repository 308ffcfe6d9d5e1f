#include "core/ui/screens/InventoryScreen.hpp"

#include "core/base/Overloaded.hpp"
#include "core/game/Copies.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/rpg/GearText.hpp"
#include "core/ui/menus/CommandWriter.hpp"
#include "core/ui/menus/ThingLists.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"
#include "core/ui/screens/RpgViews.hpp"

namespace fogwalk {
namespace {

/// Something that can be done with a thing of the list.
struct ItemAction {
    MessageKey label; ///< What its button reads.
    Series series;    ///< What it does.
};

std::vector<ItemAction> actionsFor(const StateView& stateView, ThingId thing) {
    const Thing& item = stateView[thing];
    std::vector<ItemAction> actions;
    const auto add = [&](MessageKey label, const Command& command) { actions.push_back({label, Series(command)}); };
    if (stateView.is(thing, Aspect::Worn))
        add(item.gear.slot ? "actionUnequip"_msg : "actionTakeOff"_msg, command::Unequip{thing});
    else if (item.traits.wearable)
        add(item.gear.slot ? "actionEquip"_msg : "actionWear"_msg, command::Equip{thing});
    else
        add("actionUse"_msg, command::UseItem{thing});
    add("actionExamine"_msg, command::Interact{stateView.world().verbFor(ActionKind::Examine), thing});
    add("actionDrop"_msg, command::Drop{thing});
    return actions;
}

/// Drops `thing` and all that are equal to it.
Series droppingAll(const StateView& stateView, ThingId thing) {
    return Series::forEach(mapped(equalsOf(stateView, thing), [&](ThingId each) {
        return Command(command::Drop{each, stateView.countOf(each)});
    }));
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
    const StateView stateView = context.stateView;
    const CommandWriter writer(stateView);
    std::vector<Row> rows;
    for (const ThingView& entry : inventoryOf(stateView)) {
        StyledText name;
        name.add(stateView[entry.thing].symbol).add(describeEntry(stateView, entry.thing, entry.count));
        name.adaptTo(context.settings.glyphs);
        ChoiceView view{.label = std::string(2 * entry.depth, ' ') + name.plain(),
                        .about = detailsOf(stateView, entry.thing),
                        .group = entry.group,
                        .thing = entry.thing};
        std::vector<ItemAction> actions = actionsFor(stateView, entry.thing);
        // Finding a name takes a look at all others, which a list of thousands cannot afford.
        const bool hasCommands = rows.size() < MOST_LISTED;
        for (const ItemAction& action : actions) {
            view.actions.push_back(context.text(action.label));
            view.commands.push_back(hasCommands ? writer.toDo(view.actions.back(), entry.thing) : "");
        }
        if (entry.count > 1) {
            view.commands.push_back(writer.toDo(view.actions.back(), entry.thing, entry.count));
            actions.push_back({"actionDropAll"_msg, droppingAll(stateView, entry.thing)});
            view.actions.push_back(context.text(actions.back().label));
        }
        rows.push_back({std::move(view), {}, [this, stateView, actions](std::optional<std::size_t> action) {
                            picked_ = !action;
                            return action ? askingIfPrecious(stateView, actions[*action].series) : Response();
                        }});
    }
    rows.push_back(backRow(context));
    return rows;
}

} // namespace fogwalk
