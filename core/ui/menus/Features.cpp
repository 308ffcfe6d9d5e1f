#include "core/ui/menus/Features.hpp"

#include "core/game/Narration.hpp"
#include "core/game/Perception.hpp"
#include "core/game/rpg/Trade.hpp"

namespace fogwalk {
namespace {

bool isShopStock(const StateView& view, ThingId thing) {
    const ThingId owner = ownerOf(view, thing);
    return owner && view[owner].npc->shop;
}

bool isSaleable(const StateView& view, ThingId thing) {
    const ThingId keeper = view.holds(thing) && view[thing].gear.value > 0 ? shopkeeperHere(view) : ThingId();
    return keeper && offeredPrice(view, keeper, thing) > 0;
}

} // namespace

bool hasFeature(const StateView& view, ThingId thing, Feature feature) {
    const Thing& is = view[thing];
    const Traits& traits = is.traits;
    // clang-format off
    switch (feature) {
    case Feature::Thing:      return !is.npc && is.kind != Thing::Kind::Creature;
    case Feature::Person:     return is.npc != nullptr;
    case Feature::Creature:   return is.kind == Thing::Kind::Creature;
    case Feature::Held:       return view.isWithin(thing, PLAYER);
    case Feature::Loose:      return !traits.fixed && !view.holds(thing) && !ownerOf(view, thing);
    case Feature::Wearable:   return traits.wearable;
    case Feature::Equipment:  return static_cast<bool>(is.gear.slot);
    case Feature::Worn:       return view.is(thing, Aspect::Worn);
    case Feature::Edible:     return traits.edible;
    case Feature::Liquid:     return traits.liquid || is.source;
    case Feature::Readable:   return !narrate(view, is.readText, {thing}).empty();
    case Feature::Open:       return traits.openable && !view.isShut(thing);
    case Feature::Shut:       return view.isShut(thing);
    case Feature::On:         return traits.switchable && view.is(thing, Aspect::SwitchedOn);
    case Feature::Off:        return traits.switchable && !view.is(thing, Aspect::SwitchedOn);
    case Feature::Light:      return traits.light;
    case Feature::Container:  return traits.container;
    case Feature::Supporter:  return traits.supporter;
    case Feature::Vessel:     return traits.vessel;
    case Feature::Enterable:  return traits.enterable;
    case Feature::Occupied:   return view.isWithin(PLAYER, thing);
    case Feature::Following:  return view.is(thing, Aspect::Following);
    case Feature::Shopkeeper: return is.npc && is.npc->shop;
    case Feature::Stock:      return isShopStock(view, thing);
    case Feature::Saleable:   return isSaleable(view, thing);
    }
    // clang-format on
    return false;
}

bool fitsChoice(const StateView& view, ThingId thing, const Offer::Choice& choice) {
    return (choice.things.empty() || std::ranges::binary_search(choice.things, view.baseOf(thing))) &&
           std::ranges::all_of(choice.features, [&](const auto& wanted) {
               return hasFeature(view, thing, wanted.first) == wanted.second;
           });
}

} // namespace fogwalk
