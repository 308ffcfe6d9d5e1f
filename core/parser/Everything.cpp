#include "core/parser/Everything.hpp"

#include "core/game/actions/ActionTable.hpp"
#include "core/game/rpg/Combat.hpp"

namespace fogwalk {
namespace {

/// Whether `verb` is plainly for `thing`.
bool isAmongAll(const Scene& scene, ThingId thing, const Verb& verb) {
    if (const auto test = definitionOf(verb).isAmongAll)
        return test(scene, thing);
    return !verb.holdsItem || (scene.holds(thing) && !scene.is(thing, Aspect::Worn));
}

} // namespace

std::vector<ThingId> everything(const Scene& scene, std::span<const ThingId> scope,
                                const NounResolver::Expectation& expectation) {
    if (expectation.verb->action() == ActionKind::Ability && isFighting(scene))
        return foesHere(scene);
    std::vector<ThingId> things;
    std::ranges::copy_if(scope, std::back_inserter(things), [&](ThingId thing) {
        const Traits& traits = scene[thing].traits;
        if (!traits.listed || scene[thing].npc || scene[thing].fighter || thing == expectation.excluded)
            return false;
        if (!expectation.source)
            return isAmongAll(scene, thing, *expectation.verb);
        return scene.placeOf(thing) == expectation.source &&
               (expectation.verb->action() != ActionKind::Take || !traits.fixed);
    });
    return things;
}

} // namespace fogwalk
