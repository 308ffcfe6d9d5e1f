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
    const Scene scene = context.scene;
    const int level = levelOf(scene, PLAYER);
    ScreenView view{.title = context.text(scene.get(field::STORY) ? "sheetTitleOnStory"_msg : "sheetTitle"_msg,
                                          capitalise(world.classes[classOf(scene)].name), level),
                    .meters = metersOf(scene, PLAYER)};
    if (level <= std::ssize(world.rpg.levels))
        view.meters.push_back({context.text("sheetExperience"_msg), scene.get(field::EXPERIENCE),
                               world.rpg.levels[static_cast<std::size_t>(level) - 1], ColorName::Yellow});

    for (const AttributeId id : world.attributes)
        view.facts.push_back({capitalise(world.attributes[id].name), std::to_string(attributeOf(scene, PLAYER, id)),
                              world.attributes[id].description});
    const std::vector<ThingId> held = scene.contents(PLAYER);
    for (const SlotId id : world.slots) {
        const ThingId* worn =
            findIf(held, [&](ThingId thing) { return scene.is(thing, Aspect::Worn) && scene[thing].gear.slot == id; });
        view.facts.push_back(
            {capitalise(world.slots[id].name), worn ? scene[*worn].name.text : context.text("sheetEmptySlot"_msg)});
    }
    view.facts.push_back({context.text("sheetPurse"_msg), moneyText(scene, scene.get(field::MONEY)).plain()});
    if (const std::string statuses = statusNamesOf(scene, PLAYER); !statuses.empty())
        view.facts.push_back({context.text("sheetStatuses"_msg), statuses});
    for (const AbilityId id : abilitiesOf(scene, PLAYER)) {
        const std::string costs = describeCosts(scene, world.abilities[id]);
        view.facts.push_back({capitalise(world.abilities[id].name),
                              costs.empty() ? context.text("sheetFree"_msg) : costs, world.abilities[id].description});
    }
    return view;
}

} // namespace fogwalk
