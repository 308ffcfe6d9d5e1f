#include "core/solver/RoomScope.hpp"

namespace fogwalk::solver {

RoomScope::RoomScope(const StateVariables& variables, const VerbForms& forms)
    : relevance_(variables.relevance()), world_(variables.world()), view_(variables.base().view()), forms_(forms) {
    for (const ThingId thing : view_.things()) {
        const Thing& definition = view_[thing];
        if (thing == PLAYER || !relevance_.matters(definition.base) ||
            (definition.traits.common && definition.prototype == thing))
            continue;
        watchesPortable_ |=
            !definition.traits.fixed && !definition.traits.essential && relevance_.isObserved(definition.base);
        ThingId outermost = thing;
        while (!variables.find(Table::Place, outermost.index()) && view_.placeOf(outermost).holder())
            outermost = view_.placeOf(outermost).holder();
        const Npc* npc = view_[outermost].npc.get();
        const bool staysPut = npc && npc->follows.isNever() && !view_.is(outermost, Aspect::Following) &&
                              !relevance_.isMoved(outermost) && !relevance_.isChanged(outermost) &&
                              view_.placeOf(outermost).room();
        (variables.find(Table::Place, outermost.index()) && !staysPut ? movable_ : fixed_[view_.roomOf(thing)])
            .push_back(thing);
    }
    for (const RelevanceAnalysis::ActionRule& actionRule : relevance_.actionRules()) {
        const ActionPattern& when = actionRule.patternIn(world_);
        using enum ActionKind;
        if (when.verbs.empty() || overlaps(when.verbs, mapped(std::array{Take, Open, Unlock},
                                                              [&](ActionKind each) { return world_.verbFor(each); })))
            for (const ThingId item : when.items.empty() ? std::vector<ThingId>{{}} : when.items)
                watched_.insert(item);
    }
}

void RoomScope::select(RoomId room, bool isTimed) {
    isTimed_ = isTimed;
    const Room& here = view_[room];
    things_ = {PLAYER};
    append(things_, movable_);
    append(things_, fixed_[room]);
    std::vector<ThingId> backdrops = world_.scenery;
    append(backdrops, here.scenery);
    append(backdrops, here.distant);
    append(backdrops, here.region ? world_.regions[here.region].scenery : std::vector<ThingId>());
    for (const ExitId exit : here.exits)
        append(backdrops, std::array{view_[exit].door, view_[exit].via});
    for (const ThingId thing : backdrops)
        if (thing && relevance_.matters(view_.baseOf(thing)))
            addOnce(things_, thing);
    hasWatchedBox_ = findIf(things_, [&](ThingId thing) {
        return view_[thing].traits.container && view_[thing].traits.openable && isWatched(thing);
    });
}

bool RoomScope::isWatched(ThingId thing) const {
    const ThingId kind = view_.baseOf(thing);
    const Traits& traits = view_[thing].traits;
    const auto isMute = [&](ActionKind behaviour) { return forms_.isMute(world_.verbFor(behaviour)); };
    if ((!traits.fixed && isMute(ActionKind::Take)) || (traits.wearable && isMute(ActionKind::TakeOff)) ||
        (traits.openable && isMute(ActionKind::Open)))
        return true;
    return isTimed_ || relevance_.isObserved(kind) || watched_.contains(kind) || watched_.contains({}) ||
           (watchesPortable_ && canHold(view_[thing]) && !view_[thing].traits.fixed);
}

bool RoomScope::doesMoreOnTheWay(VerbId id, ThingRef::Role role, ThingId object) const {
    const Verb& verb = world_.verbs[id];
    if (!object || object == PLAYER)
        return false;
    const bool isPortable = !view_[object].traits.fixed;
    return ((role == ThingRef::Role::Item ? verb.holdsItem : verb.holdsTarget) && isPortable && isWatched(object)) ||
           (verb.touches && hasWatchedBox_ && (isPortable || view_.placeOf(object).holder()));
}

} // namespace fogwalk::solver
