#include "core/parser/AllExpansion.hpp"

#include "core/game/Perception.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/game/rpg/Combat.hpp"

namespace fogwalk::parser {
namespace {

/// Whether `verb` is plainly for `thing`.
bool isAmongAll(const StateView& view, ThingId thing, const Verb& verb) {
    if (const auto test = definitionOf(verb).isAmongAll)
        return test(view, thing);
    return !verb.holdsItem || (view.holds(thing) && !view.is(thing, Aspect::Worn));
}

} // namespace

std::vector<ThingId> everything(const StateView& view, std::span<const ThingId> scope,
                                const NounResolver::Expectation& expectation, ThingId actor) {
    if (expectation.verb->action() == ActionKind::Ability && isFighting(view))
        return foesHere(view);
    std::vector<ThingId> things;
    std::ranges::copy_if(scope, std::back_inserter(things), [&](ThingId thing) {
        const Traits& traits = view[thing].traits;
        if (!traits.listed || view[thing].npc || view[thing].fighter || thing == expectation.excluded ||
            isGuessedAt(view, thing))
            return false;
        if (actor && (expectation.verb->holdsItem || definitionOf(*expectation.verb).letsGo))
            return view.placeOf(thing) == actor;
        if (!expectation.source)
            return isAmongAll(view, thing, *expectation.verb);
        return view.placeOf(thing) == expectation.source &&
               (expectation.verb->action() != ActionKind::Take || !traits.fixed);
    });
    return things;
}

} // namespace fogwalk::parser
