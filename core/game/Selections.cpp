#include "core/game/Selections.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Saturate.hpp"
#include "core/game/Properties.hpp"

#include <algorithm>

namespace fogwalk {
namespace {

/// Adds the things in `place` that pass `filter`, and unless they must be there `directly`, those inside others.
void collectIn(const StateView& view, Place place, const ThingFilter& filter, bool directly,
               std::vector<ThingId>& things) {
    const auto leadsOn = [&](const Thing& thing) { return !directly && canHold(thing); };
    for (const ThingId thing : view.contents(place, [&](const Thing& each) { return filter(each) || leadsOn(each); })) {
        if (filter(view[thing]))
            things.push_back(thing);
        if (leadsOn(view[thing]))
            collectIn(view, thing, filter, false, things);
    }
}

/// The things anywhere that pass `filter`, which only things `among` those given do.
std::vector<ThingId> collectAnywhere(const StateView& view, const std::optional<std::vector<ThingId>>& among,
                                     const ThingFilter& filter) {
    std::vector<ThingId> things;
    const auto consider = [&](ThingId thing) {
        if (filter(view[thing]) && (!view[thing].traits.common || view.placeOf(thing)))
            things.push_back(thing);
    };
    if (among && !findIf(*among, [&](ThingId thing) { return view[thing].traits.common; }))
        std::ranges::for_each(*among, consider);
    else
        for (const ThingId thing : view.things())
            consider(thing);
    return things;
}

/// Whether `thing` is the one that `selection` asks for by its part, and is in its `place`.
bool isTheOne(const StateView& view, const Selection& selection, Objects objects, ThingId thing, Place place) {
    if (!thing || findIf(selection.same, [&](const ThingRef& ref) { return objects[ref] != thing; }))
        return false;
    return !place || (selection.directly ? view.placeOf(thing) == place : view.isWithin(thing, place));
}

/// What `selection` picks among the things that pass `filter`, which passes none that the selection does not admit.
std::vector<ThingId> pickAmong(const StateView& view, const Selection& selection, Objects objects,
                               const ThingFilter& filter) {
    const Place place = selection.place ? resolve(view, *selection.place, objects) : Place();
    std::vector<ThingId> things;
    if (selection.place && !place)
        return things;
    if (!selection.same.empty()) {
        if (const ThingId one = objects[selection.same.front()];
            isTheOne(view, selection, objects, one, place) && filter(view[one]))
            things.push_back(one);
    } else if (place) {
        collectIn(view, place, filter, selection.directly, things);
        std::ranges::sort(things);
    } else {
        things = collectAnywhere(view, selection.among, filter);
    }
    std::erase_if(things, [&](ThingId thing) {
        objects.each = thing;
        return !holds(view, selection.test, objects);
    });
    return things;
}

/// The count or the sum that `term` is. A stack counts as all that it holds.
int tallyOf(const StateView& view, const Quantity::Term& term, Objects objects) {
    const auto counts = [&](const Thing& thing) {
        return term.selection.admits(thing) && (!term.property || view.world().addsTo(term.property, thing));
    };
    int total = 0;
    for (const ThingId thing : pickAmong(view, term.selection, objects, counts))
        total = saturate(total + std::int64_t{view.countOf(thing)} *
                                     (term.property ? propertyOf(view, thing, term.property) : 1));
    return total;
}

/// The number that `term` is a multiple of.
std::optional<int> numberIn(const StateView& view, const Quantity::Term& term, Objects objects) {
    if (term.source == Quantity::Term::Source::Counter)
        return view.get(field::COUNTER, term.counter);
    if (term.source != Quantity::Term::Source::Property)
        return tallyOf(view, term, objects);
    const ThingId thing = view.atHand(objects[term.thing]);
    return thing ? std::optional(propertyOf(view, thing, term.property)) : std::nullopt;
}

} // namespace

std::vector<ThingId> thingsPickedBy(const StateView& view, const Selection& selection, Objects objects) {
    return pickAmong(view, selection, objects, [&](const Thing& thing) { return selection.admits(thing); });
}

std::optional<int> evaluate(const StateView& view, const Quantity& quantity, Objects objects) {
    std::int64_t total = quantity.constant;
    for (const Quantity::Term& term : quantity.terms) {
        const std::optional<int> number = numberIn(view, term, objects);
        if (!number)
            return std::nullopt;
        total += saturate(std::int64_t{term.times} * *number);
    }
    return saturate(total);
}

} // namespace fogwalk
