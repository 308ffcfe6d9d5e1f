#include "core/solver/Postponement.hpp"

#include "core/solver/VerbForms.hpp"

namespace fogwalk::solver {

Postponement::Postponement(const StateVariables& variables) : variables_(variables), postponed_(variables.size()) {
    const StateView view = variables.base().view();
    const RelevanceAnalysis& relevance = variables.relevance();
    // A world can take away the words for a step that the argument counts on.
    const VerbForms forms(view.world());
    const auto canBeTyped = [&](ActionKind behaviour) {
        return forms.takes(view.world().verbFor(behaviour), true, false);
    };
    if (relevance.hasActors())
        return; // What the player leaves behind, an NPC may fetch or unlock.
    bool isLoadFollowed = false;
    for (const ThingId id : view.things()) {
        const Thing& thing = view[id];
        isLoadFollowed |= variables.loadOf(id).has_value();
        const bool canBeLocked =
            thing.traits.openable && (thing.key || relevance.isChanged(thing.base) || !canBeTyped(ActionKind::Open));
        if ((thing.traits.container || thing.traits.supporter) && !variables.find(Table::Place, id.index()) &&
            !canBeLocked && view.placeOf(id).room())
            shelves_[view.placeOf(id).room()].push_back(id);
    }
    for (const VariableId variable : variables.inTable(Table::Place)) {
        const Thing& thing = view[variables.thingOf(variable)];
        const Traits& traits = thing.traits;
        const bool isSpecial =
            traits.fixed || traits.common || traits.essential || traits.remote || canHold(thing) ||
            relevance.isSought(thing.base) || (traits.light && relevance.matters(Subject::Light)) ||
            (traits.wearable && (relevance.isObserved(thing.base) || !canBeTyped(ActionKind::TakeOff)));
        postponed_[variable] =
            relevance.matters(thing.base) && !isLoadFollowed && !isSpecial && canBeTyped(ActionKind::Take);
    }
    for (const VariableId variable : variables.inTable(Table::Locked))
        if (const Thing& thing = view[variables.thingOf(variable)]; thing.traits.door)
            postponed_[variable] = thing.key && !relevance.isObserved(thing.base) && canBeTyped(ActionKind::Close) &&
                                   canBeTyped(ActionKind::Unlock);
}

bool Postponement::leavesOut(const Transition& transition) const {
    return transition.displaces && isPostponed(*transition.displaces) &&
           (variables_[*transition.displaces].table != Table::Place || !thresholds_.contains(transition.from));
}

std::int32_t Postponement::homeOf(VariableId variable) const {
    return variables_[variable].table == Table::Place ? valueOf(PLAYER) : 0;
}

std::optional<VariableId> Postponement::guardOf(VariableId variable) const {
    return variables_.find(variables_[variable].table == Table::Place ? Table::Worn : Table::Open,
                           variables_[variable].index);
}

std::optional<VariableId> Postponement::guardedBy(VariableId guard) const {
    const auto [table, index, isLoad] = variables_[guard];
    if (table != Table::Worn && table != Table::Open)
        return std::nullopt;
    const std::optional<VariableId> guarded =
        variables_.find(table == Table::Worn ? Table::Place : Table::Locked, index);
    return guarded && isPostponed(*guarded) ? guarded : std::nullopt;
}

bool Postponement::picksUp(const std::vector<Assignment>& changes, VariableId variable, const Situation& before) const {
    const VariableId place = ownerOf(variable);
    return isPostponed(place) && variables_[place].table == Table::Place &&
           before.values[place] == valueOf(before.room) && contains(changes, Assignment(place, valueOf(PLAYER)));
}

bool Postponement::endsTalk(const Assignment& change) const {
    return change.first == variables_.find(Table::Single, field::DIALOGUE.slot) && change.second == 0;
}

VariableId Postponement::ownerOf(VariableId variable) const {
    const auto [table, index, isLoad] = variables_[variable];
    return table == Table::PutDown ? variables_.find(Table::Place, index).value_or(variable) : variable;
}

bool Postponement::isSpotIn(Place place, RoomId room) const {
    const auto shelves = shelves_.find(room);
    return place == room || (shelves != shelves_.end() && contains(shelves->second, place.holder()));
}

std::vector<std::vector<Assignment>> Postponement::displacementsOf(VariableId variable, RoomId room,
                                                                   RoomId next) const {
    if (variables_[variable].table != Table::Place)
        return {{{variable, 1}}};
    const StateView view = variables_.base().view();
    std::vector<Place> places{room};
    addOnce(places, next);
    for (const RoomId other : view.world().rooms) {
        if (other != room && other != next) {
            places.emplace_back(other);
            break;
        }
    }
    if (const auto shelves = shelves_.find(room); shelves != shelves_.end())
        append(places, shelves->second);
    const VariableId putDown = variables_.find(Table::PutDown, variables_[variable].index).value();
    return mapped(places, [&](Place place) {
        return std::vector<Assignment>{{variable, valueOf(place)},
                                       {putDown, place.holder() || !view[place.room()].dark.isNever()}};
    });
}

std::optional<VariableId> Postponement::displacedBy(const std::vector<Assignment>& changes,
                                                    const Situation& before) const {
    const Assignment* main = findIf(changes, [&](const Assignment& change) {
        const auto [variable, value] = change;
        return isPostponed(variable) && before.values[variable] == homeOf(variable) &&
               (variables_[variable].table != Table::Place || isSpotIn(placeFrom(value, before.room), before.room));
    });
    // Taking a thing up or off, closing a door, opening a box and breaking off a talk are commands of their own, which
    // are followed.
    const auto goesWithIt = [&](const Assignment& change) {
        const ThingId shelf =
            variables_[main->first].table == Table::Place ? placeFrom(main->second, {}).holder() : ThingId();
        return ownerOf(change.first) == main->first || (change.first == guardOf(main->first) && change.second == 0) ||
               endsTalk(change) || picksUp(changes, change.first, before) ||
               (shelf && change.first == variables_.find(Table::Open, shelf.index()) && change.second != 0 &&
                !variables_.relevance().isObserved(shelf));
    };
    return main && std::ranges::all_of(changes, goesWithIt) ? std::optional(main->first) : std::nullopt;
}

} // namespace fogwalk::solver
