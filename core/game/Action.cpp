#include "core/game/Action.hpp"

#include "core/base/Overloaded.hpp"
#include "core/game/Perception.hpp"

namespace fogwalk {

bool partsWithItem(const World& world, VerbId verb) {
    using enum Behaviour;
    const Behaviour behaviour = world.verbs[verb].behaviour;
    return behaviour == Drop || behaviour == Put || behaviour == Throw || behaviour == Sell ||
           verb == world.verbFor(Give);
}

Action actionOf(const Scene& scene, const Command& command) {
    const auto verb = [&](Behaviour behaviour) { return scene.world().verbFor(behaviour); };
    return std::visit(Overloaded{
                          [&](const command::Move& move) {
                              return Action{.verb = verb(Behaviour::Go),
                                            .direction = move.exit ? scene[move.exit].direction : move.direction,
                                            .exit = move.exit};
                          },
                          [&](const command::Descend& /*descend*/) {
                              return Action{.verb = verb(Behaviour::Go), .direction = Direction::Down};
                          },
                          [&](const command::UseAbility& use) {
                              return Action{scene.world().abilities[use.ability].verb, use.target};
                          },
                          [&](const command::Buy& buy) {
                              return Action{.verb = verb(Behaviour::Buy), .item = buy.item, .count = buy.count};
                          },
                          [&](const command::Sell& sell) {
                              return Action{.verb = verb(Behaviour::Sell), .item = sell.item, .count = sell.count};
                          },
                          [&](const command::PickUp& pickUp) {
                              return Action{.verb = verb(Behaviour::Take),
                                            .item = pickUp.item,
                                            .target = pickUp.from,
                                            .count = pickUp.count};
                          },
                          [&](const command::Drop& drop) {
                              return Action{.verb = verb(Behaviour::Drop), .item = drop.item, .count = drop.count};
                          },
                          [&](const command::Equip& equip) {
                              return Action{verb(Behaviour::Wear), equip.item};
                          },
                          [&](const command::Unequip& unequip) {
                              return Action{verb(Behaviour::TakeOff), unequip.item};
                          },
                          [&](const command::UseItem& use) {
                              return Action{verb(Behaviour::Use), use.item, use.target};
                          },
                          [&](const command::Talk& talk) {
                              return Action{.verb = verb(Behaviour::Talk), .item = talk.npc, .answer = talk.answer};
                          },
                          [&](const command::Wait& /*wait*/) { return Action{verb(Behaviour::Wait)}; },
                          [&](const command::Interact& any) {
                              return Action{.verb = any.verb,
                                            .item = any.item,
                                            .target = any.target,
                                            .direction = any.direction,
                                            .words = any.words,
                                            .count = any.count};
                          },
                      },
                      command);
}

ThingId preciousAtStake(const Scene& scene, const Command& command) {
    const Action action = actionOf(scene, command);
    const Behaviour behaviour = scene[action.verb].behaviour;
    if (!action.item || !scene.isWithin(action.item, PLAYER) ||
        (action.target && scene.isWithin(action.target, PLAYER)))
        return {};
    if (behaviour == Behaviour::Drop || behaviour == Behaviour::Throw || behaviour == Behaviour::Sell)
        return findAmong(scene, action.item, &Traits::precious);
    if (behaviour == Behaviour::Empty && !action.target)
        for (const ThingId inside : scene.contents(action.item))
            if (const ThingId precious = findAmong(scene, inside, &Traits::precious))
                return precious;
    return {};
}

Command commandFor(const World& world, command::Interact typed) {
    if (typed.count && !takesCount(world.verbs[typed.verb].behaviour))
        return typed;
    const Behaviour behaviour = world.verbs[typed.verb].behaviour;
    if (behaviour == Behaviour::Ability && !typed.target && typed.words.empty())
        return command::UseAbility{world.verbs[typed.verb].ability, typed.item};
    const bool keepsTarget = behaviour == Behaviour::Take || behaviour == Behaviour::Use;
    if (world.verbFor(behaviour) != typed.verb || !typed.words.empty() || (typed.target && !keepsTarget))
        return typed;
    switch (behaviour) {
    case Behaviour::Go:
        return typed.direction == Direction::Down ? Command(command::Descend{}) : command::Move{typed.direction};
    case Behaviour::Buy:
        return command::Buy{typed.item, typed.count.value_or(1)};
    case Behaviour::Sell:
        return command::Sell{typed.item, typed.count.value_or(1)};
    case Behaviour::Take:
        return command::PickUp{typed.item, typed.target, typed.count};
    case Behaviour::Drop:
        return command::Drop{typed.item, typed.count.value_or(1)};
    case Behaviour::Wear:
        return command::Equip{typed.item};
    case Behaviour::TakeOff:
        return command::Unequip{typed.item};
    case Behaviour::Use:
        return command::UseItem{typed.item, typed.target};
    case Behaviour::Talk:
        return command::Talk{typed.item};
    case Behaviour::Wait:
        return command::Wait{};
    default:
        return typed;
    }
}

} // namespace fogwalk
