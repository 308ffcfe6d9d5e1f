#include "core/base/Algorithms.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Pathfinder.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"

namespace fogwalk {
namespace {

/// Has `user` use `ability` on `named`, or else on the likeliest target, and says whether that was possible.
bool tryAbility(Turn& turn, ThingId user, const Ability& ability, ThingId named, ThingId item = {}) {
    const std::vector<ThingId> targets = targetsFor(turn, user, ability);
    if (named && isHostile(ability.aim) && turn[named].kind == Thing::Kind::Creature && !contains(targets, named))
        turn.refuse("notAFoe"_msg, {named});
    else if (StyledText obstacle = obstacleTo(turn, user, ability); !obstacle.empty())
        turn.refuse(std::move(obstacle));
    else if (named && (item || ability.aim != Aim::Self) && !contains(targets, named))
        turn.refuse("wrongTarget"_msg, {named});
    else
        useAbility(turn, user, ability, named && ability.aim != Aim::Self ? named : targets.front(), item);
    return !turn.refused();
}

} // namespace

bool consumes(const StateView& view, const Action& action) {
    return action.item && view[action.item].gear.use && view.world().isRpg() &&
           (action.verb == view.world().verbFor(ActionKind::Use) ||
            contains(view[action.item].gear.usedBy, action.verb));
}

std::vector<ExitId> waysOut(const StateView& view) {
    std::vector<ExitId> exits = view.exitsOf(view.here());
    std::erase_if(exits, [&](ExitId exit) { return view[exit].to == view.here() || !isUsable(view, exit); });
    return exits;
}

void escape(Turn& turn, ThingId fighter) {
    if (fighter != PLAYER) {
        turn.sayOn(narrate(turn, "npcLeaves"_msg, {fighter}));
        return relocate(turn, fighter, Place());
    }
    const std::vector<ExitId> exits = waysOut(turn);
    if (exits.empty())
        return turn.refuse("nowhereToFlee"_msg);
    const ExitId* back = findIf(exits, [&](ExitId exit) { return turn[exit].to == turn.get(field::PREVIOUS_ROOM); });
    const ExitId exit = back ? *back : exits.front();
    perform(turn, {.verb = turn.world().verbFor(ActionKind::Go),
                   .direction = turn[exit].direction,
                   .exit = exit,
                   .escapes = true});
}

void routine::useAbility(Turn& turn, const Action& action) {
    const AbilityId ability = turn[action.verb].ability;
    if (!hasUsualResult(turn, action))
        return reply(turn, action);
    if (const Unobserved ifNumbersMatter(turn.observer(), FightNumbers());
        !contains(abilitiesOf(turn, PLAYER), ability))
        return turn.refuse("abilityUnknown"_msg);
    tryAbility(turn, PLAYER, turn.world().abilities[ability], action.item);
}

void orderAbility(Turn& turn, const Action& action) {
    const AbilityId ability = turn[action.verb].ability;
    if (!contains(ordersFor(turn, action.actor), ability))
        return turn.refuse("companionCannot"_msg, {action.actor});
    if (isStunned(turn, action.actor))
        return turn.refuse("losesTurn"_msg, {.user = action.actor});
    tryAbility(turn, action.actor, turn.world().abilities[ability], action.item);
}

void routine::consume(Turn& turn, const Action& action) {
    if (takeFirst(turn, action.item) &&
        tryAbility(turn, PLAYER, *turn[action.item].gear.use, action.target, action.item))
        useUp(turn, action.item);
}

} // namespace fogwalk
