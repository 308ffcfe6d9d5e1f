#include "core/authoring/Tactics.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Perception.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Moves.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/model/Effect.hpp"

#include <cmath>

namespace fogwalk {
namespace {

// What things are worth to the tactician, in points of its own health.
constexpr double POINT_DEALT = 0.8;
constexpr double POINT_OF_FOCUS = 0.9;
constexpr double TURN_OF_COOLDOWN = 0.3;
constexpr double CONSUMABLE = 9;
constexpr double OTHER_STATUS = 3;
constexpr double LATER_ROUND = 0.5; ///< The share that counts of what a status will do after this round.

/// Something that the player could use now, on one target.
struct Option {
    const Ability* ability;
    ThingId target;
    ThingId item; ///< The consumable, if it is that of one.

    Command command(const StateView& view) const {
        const ThingId named = ability->aim == Aim::Foe ? target : ThingId();
        return item ? Command(command::UseItem{item, named}) : command::UseAbility{view[ability->verb].ability, named};
    }
};

std::vector<Option> optionsIn(const StateView& view) {
    std::vector<Option> options;
    const auto add = [&](const Ability& ability, ThingId item) {
        std::vector<ThingId> targets = targetsFor(view, PLAYER, ability);
        if (!obstacleTo(view, PLAYER, ability).empty())
            return;
        targets.resize(ability.aim == Aim::Foe ? targets.size() : 1);
        for (const ThingId target : targets)
            options.push_back({&ability, target, item});
    };
    for (const AbilityId id : abilitiesOf(view, PLAYER))
        add(view.world().abilities[id], {});
    for (const ThingId item : view.contents(PLAYER))
        if (view[item].gear.use)
            add(*view[item].gear.use, item);
    return options;
}

double middleOf(Range range) {
    return (static_cast<double>(range.least) + range.most) / 2;
}

int healthOf(const StateView& view, ThingId fighter) {
    return amountOf(view, fighter, view.world().rpg.vital);
}

bool isVital(const StateView& view, const effect::Adjust& change) {
    return !change.resource || change.resource == view.world().rpg.vital;
}

/// What `change` adds to `bearer`, as far as there is room for it; negative for what it takes.
double gainBy(const StateView& view, const effect::Adjust& change, ThingId user, ThingId bearer) {
    const ResourceId resource = change.resource ? change.resource : view.world().rpg.vital;
    const int held = amountOf(view, bearer, resource);
    const double amount = middleOf(rangeOf(view, change.amount, user, bearer, 0));
    return (isVital(view, change) ? 1 : POINT_OF_FOCUS) *
           (change.harms ? -std::min<double>(amount, held)
                         : std::min<double>(amount, maximumOf(view, bearer, resource) - held));
}

/// The damage that `status` does to `bearer` in that many `turns`.
double tollOf(const StateView& view, StatusId status, ThingId bearer, int turns) {
    double toll = 0;
    for (const Effect& effect : view.world().statuses[status].eachTurn)
        if (const auto* change = std::get_if<effect::Adjust>(&effect.change()))
            toll -= gainBy(view, *change, bearer, bearer) * turns;
    return toll;
}

/// How much worse off the player is for the `effects` of a move that `foe` aims at `bearer`.
double harmOf(const StateView& view, const Effects& effects, ThingId foe, ThingId bearer) {
    double harm = 0;
    for (const Effect& effect : effects) {
        if (const auto* change = std::get_if<effect::Adjust>(&effect.change()))
            harm += std::abs(gainBy(view, *change, foe, change->fighter.isGiven() ? foe : bearer));
        else if (const auto* status = std::get_if<effect::Inflict>(&effect.change()); status && status->turns)
            harm += std::max(OTHER_STATUS, tollOf(view, status->status, bearer, *status->turns));
        else if (const auto* move = std::get_if<effect::Move>(&effect.change());
                 move && move->thing.thing && view[move->thing.thing].fighter)
            harm += move->copies * maximumOf(view, move->thing.thing, view.world().rpg.vital);
    }
    return harm;
}

/// What the player can expect to lose by the next move of `foe`.
double threatFrom(const StateView& view, ThingId foe) {
    const Ability* move = isStunned(view, foe) ? nullptr : intentOf(view, foe);
    if (!move)
        return 0;
    const ThingId target = isHostile(move->aim) ? PLAYER : targetsFor(view, foe, *move).front();
    const Forecast expected = forecast(view, foe, *move, target);
    return expected.chance / 100.0 * (middleOf(expected.damage) + harmOf(view, move->effects, foe, target));
}

double threatIn(const StateView& view) {
    double threat = 0;
    for (const ThingId foe : foesHere(view))
        threat += threatFrom(view, foe);
    return threat;
}

/// The damage that the player can expect of a plain attack on the weakest foe.
double plainBlowIn(const StateView& view) {
    const Ability& attack = view.world().abilities[abilitiesOf(view, PLAYER).front()];
    const Forecast expected = forecast(view, PLAYER, attack, foesHere(view).front());
    return expected.chance / 100.0 * middleOf(expected.damage);
}

bool isInDanger(const StateView& view) {
    std::int64_t worstBlows = 0;
    for (const ThingId foe : foesHere(view))
        if (const Ability* intent = isStunned(view, foe) ? nullptr : intentOf(view, foe))
            worstBlows += forecast(view, foe, *intent, PLAYER).damage.most;
    const int left = healthOf(view, PLAYER);
    return left <= worstBlows && left < maximumOf(view, PLAYER, view.world().rpg.vital) / 2;
}

/// Weighs the player's options in one round.
class Tactician {
public:
    explicit Tactician(const StateView& view)
        : view_(view), threat_(threatIn(view)), caution_(isInDanger(view) ? 2 : 1) {}

    Command best() const {
        std::pair<double, Command> best{0, command::Wait{}};
        const auto consider = [&](double worth, const Command& command) {
            if (worth > best.first)
                best = {worth, command};
        };
        for (const Option& option : optionsIn(view_))
            consider(worthOf(option), option.command(view_));
        // A closer look pays only in a long fight.
        for (const ThingId foe : canSee(view_) ? foesHere(view_) : std::vector<ThingId>())
            if (view_[foe].fighter->weakness && !knowsWeakness(view_, foe))
                consider(healthOf(view_, foe) / 8.0,
                         command::Interact{view_.world().verbFor(ActionKind::Examine), foe});
        return best.second;
    }

private:
    double worthOf(const Option& option) const {
        const Ability& ability = *option.ability;
        double worth = -TURN_OF_COOLDOWN * ability.cooldown - (option.item ? CONSUMABLE : 0);
        for (const auto& [resource, cost] : ability.costs)
            worth -= POINT_OF_FOCUS * cost;
        for (const ThingId target : ability.aim == Aim::Foes ? foesHere(view_) : std::vector{option.target})
            worth += worthAgainst(ability, target);
        return worth;
    }

    double worthAgainst(const Ability& ability, ThingId target) const {
        const auto [chance, damage] = forecast(view_, PLAYER, ability, target);
        const double left = healthOf(view_, target);
        const double dealt = std::min(middleOf(damage), left);
        const double kills = std::clamp((damage.most + 1 - left) / (damage.most + 1 - damage.least), 0.0, 1.0);
        double ifSurvived = 0;
        for (const Effect& effect : ability.effects) {
            if (const auto* status = std::get_if<effect::Inflict>(&effect.change()))
                ifSurvived += worthOf(*status, status->fighter.isGiven() ? PLAYER : target);
            else if (const auto* change = std::get_if<effect::Adjust>(&effect.change()))
                ifSurvived += worthOf(*change, change->fighter.isGiven() ? PLAYER : target);
        }
        if (!isHostile(ability.aim))
            return chance / 100.0 * ifSurvived;
        if (const Ability* move = announcedMove(view_, target); move && ability.damage && !ability.ranged)
            ifSurvived -= caution_ * harmOf(view_, move->counter, target, PLAYER);
        // The more of the threat that a foe is, and the nearer its end, the more a point of its health is worth.
        const double own = threatFrom(view_, target);
        return chance / 100.0 *
               (dealt * (POINT_DEALT + 0.3 * own / left) + kills * (caution_ * own + 2) + (1 - kills) * ifSurvived);
    }

    double worthOf(const effect::Adjust& change, ThingId bearer) const {
        const double gain = gainBy(view_, change, PLAYER, bearer);
        if (view_[bearer].kind == Thing::Kind::Creature)
            return -POINT_DEALT * gain;
        // Healing can wait until the fight is over, unless the player cannot.
        return !isVital(view_, change) || gain < 0 ? gain : gain * (isInDanger(view_) ? 2 : 0.4);
    }

    double worthOf(const effect::Inflict& change, ThingId bearer) const {
        const StatCell cell = view_.stat(bearer, change.status);
        const bool hasIt = view_.get(field::STATUS_END, cell) != 0;
        const bool stuns = view_.world().statuses[change.status].stuns;
        if (hasIt == change.turns.has_value() || (stuns && shrugsOffStuns(view_, bearer)))
            return 0;
        GameState state = view_.state();
        state.set(field::STATUS_END, cell, hasIt ? 0 : 1);
        const StateView after(view_.world(), state);
        const int later = stuns ? 0 : std::min(change.turns.value_or(2), 3);
        const double toll = tollOf(view_, change.status, bearer, later);
        return (threat_ - threatIn(after)) * (caution_ + LATER_ROUND * LATER_ROUND * later) +
               (plainBlowIn(after) - plainBlowIn(view_)) * LATER_ROUND * later +
               (bearer == PLAYER ? toll : POINT_DEALT * std::min<double>(toll, healthOf(view_, bearer) / 2.0));
    }

    const StateView& view_;
    double threat_;  ///< What the foes have announced.
    double caution_; ///< What a point of damage that is prevented counts for.
};

} // namespace

Command moveInFight(const StateView& view, Tactics tactics) {
    if (abilitiesOf(view, PLAYER).empty())
        return command::Wait{};
    if (tactics == Tactics::Tactician)
        return Tactician(view).best();
    if (std::optional<Command> cure = isInDanger(view) ? wayToHeal(view, true) : std::nullopt)
        return *cure;
    const AbilityId attack = abilitiesOf(view, PLAYER).front();
    return obstacleTo(view, PLAYER, view.world().abilities[attack]).empty() ? Command(command::UseAbility{attack})
                                                                            : command::Wait{};
}

std::optional<Command> wayToHeal(const StateView& view, bool maySpend) {
    const auto heals = [&](const Effect& effect) {
        const auto* change = std::get_if<effect::Adjust>(&effect.change());
        return change && !change->harms && isVital(view, *change);
    };
    for (const Option& option : optionsIn(view))
        if (!isHostile(option.ability->aim) && (maySpend || !option.item) && findIf(option.ability->effects, heals))
            return option.command(view);
    return std::nullopt;
}

} // namespace fogwalk
