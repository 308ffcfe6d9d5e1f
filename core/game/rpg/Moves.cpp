#include "core/game/rpg/Moves.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Conditions.hpp"
#include "core/game/Effects.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"

namespace fogwalk {
namespace {

/// The moves of the phase that `fighter` is in. A save may name a phase that the world no longer has.
std::span<const AbilityId> patternOf(const StateView& view, ThingId fighter) {
    const Fighter* numbers = view[fighter].fighter.get();
    if (!numbers || numbers->moves.empty())
        return {};
    const auto phase = std::min(static_cast<std::size_t>(view.get(field::PHASE, fighter)), numbers->phases.size());
    return phase == 0 ? numbers->moves : numbers->phases[phase - 1].moves;
}

const Ability& moveAt(const StateView& view, std::span<const AbilityId> pattern, int step) {
    return view.world().abilities[pattern[static_cast<std::size_t>(step) % pattern.size()]];
}

void enterDuePhase(Turn& turn, ThingId foe) {
    const std::vector<Phase>& phases = turn[foe].fighter->phases;
    const auto present = phases.empty() ? 0 : static_cast<std::size_t>(turn.get(field::PHASE, foe));
    for (std::size_t number = phases.size(); number > present; --number) {
        const Phase& phase = phases[number - 1];
        if (!holds(turn, phase.begins, {.target = PLAYER, .user = foe}))
            continue;
        turn.set(field::PHASE, foe, static_cast<int>(number));
        turn.set(field::MOVE, foe, 0);
        turn.say(narrate(turn, phase.text, {.target = PLAYER, .user = foe}));
        return apply(turn, phase.effects, {.target = PLAYER, .user = foe, .unbidden = true});
    }
}

/// Passes over the moves that `foe` cannot make.
void settleMove(Turn& turn, ThingId foe) {
    const std::span<const AbilityId> pattern = patternOf(turn, foe);
    for (std::size_t tried = 0; tried < pattern.size(); ++tried) {
        if (obstacleTo(turn, foe, moveAt(turn, pattern, turn.get(field::MOVE, foe))).empty())
            return;
        passMove(turn, foe);
    }
}

} // namespace

const Ability* intentOf(const StateView& view, ThingId fighter) {
    if (const std::span<const AbilityId> pattern = patternOf(view, fighter); !pattern.empty()) {
        const Ability& move = moveAt(view, pattern, view.get(field::MOVE, fighter));
        return obstacleTo(view, fighter, move).empty() ? &move : nullptr;
    }
    for (const AbilityId id : abilitiesOf(view, fighter))
        if (const Ability& ability = view.world().abilities[id]; obstacleTo(view, fighter, ability).empty())
            return &ability;
    return nullptr;
}

const Ability* announcedMove(const StateView& view, ThingId fighter) {
    const Unobserved ifNumbersMatter(view.observer(), FightNumbers());
    const std::span<const AbilityId> pattern = patternOf(view, fighter);
    return pattern.empty() || isStunned(view, fighter) ? nullptr
                                                       : &moveAt(view, pattern, view.get(field::MOVE, fighter));
}

void passMove(Turn& turn, ThingId fighter) {
    if (const std::span<const AbilityId> pattern = patternOf(turn, fighter); !pattern.empty())
        turn.set(field::MOVE, fighter, (turn.get(field::MOVE, fighter) + 1) % static_cast<int>(pattern.size()));
}

void announceMoves(Turn& turn) {
    if (!turn.world().isRpg() || !turn.heeds(FightNumbers()))
        return;
    for (const ThingId foe : foesHere(turn))
        if (!turn.stopped() && turn.roomOf(foe) == turn.here())
            enterDuePhase(turn, foe);
    turn.endParagraph();
    for (const ThingId foe : turn.stopped() ? std::vector<ThingId>() : foesHere(turn)) {
        settleMove(turn, foe);
        if (const Ability* move = turn.observer() || !announcedMove(turn, foe) ? nullptr : intentOf(turn, foe))
            turn.sayOn(narrate(turn, move->tell, {.target = PLAYER, .user = foe}));
    }
    turn.endParagraph();
}

int exposureOf(const StateView& view, ThingId user, const Ability& ability, ThingId target) {
    std::int64_t percent = 100;
    const auto scale = [&](int factor) { percent = bounded(percent * factor / 100); };
    if (const Ability* move = announcedMove(view, target))
        scale(move->exposure);
    for (const StatusId status : statusesOf(view, target))
        if (const int exposure = view.world().statuses[status].exposure; exposure > 100 || !ability.pierces)
            scale(exposure);
    if (user == PLAYER && knowsWeakness(view, target))
        if (const Weakness& weakness = view[target].fighter->weakness.value();
            weakness.to.empty() || (ability.verb && contains(weakness.to, view[ability.verb].ability)))
            scale(weakness.exposure);
    return static_cast<int>(percent);
}

bool knowsWeakness(const StateView& view, ThingId foe) {
    return view[foe].fighter && view[foe].fighter->weakness && view.state().get(field::STUDIED, view.baseOf(foe));
}

} // namespace fogwalk
