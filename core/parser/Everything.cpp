#include "core/parser/Everything.hpp"

#include "core/game/Perception.hpp"
#include "core/game/rpg/Combat.hpp"

namespace fogwalk {
namespace {

/// Whether `thing` lies about for the taking. What is in something that can be carried comes along with that.
bool liesLoose(const Scene& scene, ThingId thing) {
    const ThingId holder = scene.placeOf(thing).holder();
    return !scene[thing].traits.fixed && !scene.isWithin(thing, PLAYER) && !barrierTo(scene, thing) &&
           !ownerOf(scene, thing) && !scene.isWithin(PLAYER, thing) && (!holder || scene[holder].traits.fixed);
}

bool suits(const Scene& scene, ThingId thing, const Verb& verb) {
    const Traits& traits = scene[thing].traits;
    const bool isInHand = scene.holds(thing) && !scene.is(thing, Aspect::Worn);
    switch (verb.behaviour) {
    case Behaviour::Take:
        return liesLoose(scene, thing);
    case Behaviour::Drop:
        return isInHand;
    case Behaviour::Wear:
    case Behaviour::TakeOff:
        return traits.wearable && !ownerOf(scene, thing) &&
               scene.is(thing, Aspect::Worn) == (verb.behaviour == Behaviour::TakeOff);
    case Behaviour::Open:
    case Behaviour::Close:
        return traits.openable && scene.isShut(thing) == (verb.behaviour == Behaviour::Open);
    case Behaviour::SwitchOn:
    case Behaviour::SwitchOff:
        return traits.switchable && scene.is(thing, Aspect::SwitchedOn) == (verb.behaviour == Behaviour::SwitchOff);
    case Behaviour::Buy:
        return scene[thing].gear.value > 0 && ownerOf(scene, thing);
    case Behaviour::Sell:
        return scene[thing].gear.value > 0 && isInHand;
    case Behaviour::Read:
        return !scene[thing].readText.empty();
    case Behaviour::Eat:
        return traits.edible;
    default:
        return isInHand || !verb.holdsItem;
    }
}

} // namespace

std::vector<ThingId> everything(const Scene& scene, std::span<const ThingId> scope,
                                const NounResolver::Expectation& expectation) {
    if (expectation.verb->behaviour == Behaviour::Ability && isFighting(scene))
        return foesHere(scene);
    std::vector<ThingId> things;
    std::ranges::copy_if(scope, std::back_inserter(things), [&](ThingId thing) {
        const Traits& traits = scene[thing].traits;
        if (!traits.listed || scene[thing].npc || scene[thing].fighter || thing == expectation.excluded)
            return false;
        if (!expectation.source)
            return suits(scene, thing, *expectation.verb);
        return scene.placeOf(thing) == expectation.source &&
               (expectation.verb->behaviour != Behaviour::Take || !traits.fixed);
    });
    return things;
}

} // namespace fogwalk
