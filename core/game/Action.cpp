#include "core/game/Action.hpp"

#include "core/base/Overloaded.hpp"

namespace fogwalk {

Action actionOf(const Scene& scene, const Command& command) {
    const auto verb = [&](Behaviour behaviour) { return scene.world().verbFor(behaviour); };
    return std::visit(Overloaded{
                          [&](const command::Move& move) {
                              return Action{.verb = verb(Behaviour::Go),
                                            .direction = move.exit ? scene[move.exit].direction : move.direction,
                                            .exit = move.exit};
                          },
                          [&](const command::PickUp& pickUp) {
                              return Action{verb(Behaviour::Take), pickUp.item, pickUp.from};
                          },
                          [&](const command::Drop& drop) {
                              return Action{verb(Behaviour::Drop), drop.item};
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
                              return Action{any.verb, any.item, any.target, any.direction, any.words};
                          },
                      },
                      command);
}

Command commandFor(const World& world, command::Interact typed) {
    const Behaviour behaviour = world.verbs[typed.verb].behaviour;
    const bool keepsTarget = behaviour == Behaviour::Take || behaviour == Behaviour::Use;
    if (world.verbFor(behaviour) != typed.verb || !typed.words.empty() || (typed.target && !keepsTarget))
        return typed;
    switch (behaviour) {
    case Behaviour::Go:
        return command::Move{typed.direction};
    case Behaviour::Take:
        return command::PickUp{typed.item, typed.target};
    case Behaviour::Drop:
        return command::Drop{typed.item};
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
