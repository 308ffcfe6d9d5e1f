#include "core/ui/screens/CharacterSheetScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Narration.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/screens/RpgViews.hpp"

#include <fmt/core.h>

namespace fogwalk {

ScreenView CharacterSheetScreen::heading(const Context& context) const {
    const World& world = context.world;
    const StateView stateView = context.stateView;
    const int level = levelOf(stateView, PLAYER);
    ScreenView view{.title = context.text(stateView.get(field::STORY) ? "sheetTitleOnStory"_msg : "sheetTitle"_msg,
                                          capitalise(world.classes[classOf(stateView)].name), level),
                    .meters = metersOf(stateView, PLAYER)};
    if (level <= std::ssize(world.rpg.levels))
        view.meters.push_back({context.text("sheetExperience"_msg), stateView.get(field::EXPERIENCE),
                               world.rpg.levels[static_cast<std::size_t>(level) - 1], ColorName::Yellow});

    view.meters.front().detail = statusNamesOf(stateView, PLAYER);

    addSection(view, context.text("sheetAttributes"_msg), mapped(world.attributes, [&](AttributeId id) {
                   return FactView{capitalise(world.attributes[id].name),
                                   std::to_string(attributeOf(stateView, PLAYER, id)),
                                   world.attributes[id].description};
               }));
    const std::vector<ThingId> held = stateView.contents(PLAYER);
    std::vector<FactView> equipment = mapped(world.slots, [&](SlotId id) {
        const ThingId* worn = findIf(
            held, [&](ThingId thing) { return stateView.is(thing, Aspect::Worn) && stateView[thing].gear.slot == id; });
        return FactView{capitalise(world.slots[id].name),
                        worn ? stateView[*worn].name.text : context.text("sheetEmptySlot"_msg)};
    });
    equipment.push_back({context.text("sheetPurse"_msg), moneyText(stateView, stateView.get(field::MONEY)).plain()});
    addSection(view, context.text("sheetEquipment"_msg), std::move(equipment));
    addSection(view, context.text("sheetAbilities"_msg), mapped(abilitiesOf(stateView, PLAYER), [&](AbilityId id) {
                   const std::string costs = describeCosts(stateView, world.abilities[id]);
                   return FactView{capitalise(world.abilities[id].name),
                                   costs.empty() ? context.text("sheetFree"_msg) : costs,
                                   world.abilities[id].description};
               }));
    return view;
}

} // namespace fogwalk
