#include "core/game/Action.hpp"

#include "core/base/Overloaded.hpp"
#include "core/game/Perception.hpp"
#include "core/game/actions/ActionTable.hpp"

namespace fogwalk {

bool partsWithItem(const World& world, VerbId verb) {
    return definitionOf(world.verbs[verb]).letsGo || verb == world.verbFor(ActionKind::Give);
}

Action actionOf(const StateView& view, const Command& command) {
    const auto verb = [&](ActionKind kind) { return view.world().verbFor(kind); };
    return std::visit(
        Overloaded{
            [&](const command::Move& move) {
                return Action{.verb = verb(ActionKind::Go),
                              .direction = move.exit ? view[move.exit].direction : move.direction,
                              .exit = move.exit,
                              .manner = move.manner};
            },
            [&](const command::Descend& /*descend*/) {
                return Action{.verb = verb(ActionKind::Go), .direction = Direction::Down};
            },
            [&](const command::UseAbility& use) {
                return Action{view.world().abilities[use.ability].verb, use.target};
            },
            [&](const command::Buy& buy) {
                return Action{.verb = verb(ActionKind::Buy), .item = buy.item, .count = buy.count};
            },
            [&](const command::Sell& sell) {
                return Action{.verb = verb(ActionKind::Sell), .item = sell.item, .count = sell.count};
            },
            [&](const command::PickUp& pickUp) {
                return Action{
                    .verb = verb(ActionKind::Take), .item = pickUp.item, .target = pickUp.from, .count = pickUp.count};
            },
            [&](const command::Drop& drop) {
                return Action{.verb = verb(ActionKind::Drop), .item = drop.item, .count = drop.count};
            },
            [&](const command::Equip& equip) {
                return Action{verb(ActionKind::Wear), equip.item};
            },
            [&](const command::Unequip& unequip) {
                return Action{verb(ActionKind::TakeOff), unequip.item};
            },
            [&](const command::UseItem& use) {
                return Action{verb(ActionKind::Use), use.item, use.target};
            },
            [&](const command::Talk& talk) {
                return Action{
                    .verb = verb(ActionKind::Talk), .item = talk.npc, .words = talk.words, .answer = talk.answer};
            },
            [&](const command::Wait& /*wait*/) { return Action{verb(ActionKind::Wait)}; },
            [&](const command::Interact& any) {
                return Action{.verb = any.verb,
                              .item = any.item,
                              .target = any.target,
                              .direction = any.direction,
                              .words = any.words,
                              .count = any.count,
                              .manner = any.manner};
            },
            [&](const command::Order& order) {
                Action action = actionOf(view, static_cast<const command::Interact&>(order));
                action.exit = order.exit;
                action.direction = order.exit ? view[order.exit].direction : order.direction;
                action.actor = order.actor;
                action.ordered = true;
                return action;
            },
        },
        command);
}

ThingId preciousAtStake(const StateView& view, const Command& command) {
    const Action action = actionOf(view, command);
    const std::optional<ActionKind> kind = view[action.verb].action();
    if (action.actor || !action.item || !view.isWithin(action.item, PLAYER) ||
        (action.target && view.isWithin(action.target, PLAYER)))
        return {};
    if (kind == ActionKind::Sell && view[action.item].gear.slot && view.is(action.item, Aspect::Worn))
        return action.item;
    if (kind == ActionKind::Drop || kind == ActionKind::Throw || kind == ActionKind::Sell)
        return findAmong(view, action.item, &Traits::precious);
    if (kind == ActionKind::Empty && !action.target)
        for (const ThingId inside : view.contents(action.item))
            if (const ThingId precious = findAmong(view, inside, &Traits::precious))
                return precious;
    return {};
}

Command commandFor(const World& world, command::Interact typed) {
    const Verb& verb = world.verbs[typed.verb];
    const ActionDefinition& definition = definitionOf(verb);
    if ((typed.count && !definition.takesCount) || !typed.words.empty() || typed.manner)
        return typed;
    if (verb.action() == ActionKind::Ability && !typed.target)
        return command::UseAbility{verb.ability, typed.item};
    return definition.command && world.standardVerbFor(verb) == typed.verb ? definition.command(typed) : typed;
}

} // namespace fogwalk
