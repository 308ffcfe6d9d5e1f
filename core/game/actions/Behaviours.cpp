#include "core/game/actions/Behaviours.hpp"

#include "core/game/rpg/Trade.hpp"

namespace fogwalk {
namespace {

/// Which objects a behaviour cannot do without.
enum class Needs { Nothing, Item, Both };

/// How one behaviour is carried out.
struct Routine {
    void (*run)(Turn&, const Action&);
    Needs needs;
};

Routine routineFor(Behaviour which) {
    using namespace behaviour;
    constexpr auto NOTHING = Needs::Nothing;
    constexpr auto ITEM = Needs::Item;
    constexpr auto BOTH = Needs::Both;
    // clang-format off
    switch (which) {
    case Behaviour::Go:        return {go, NOTHING};
    case Behaviour::Enter:     return {enter, NOTHING};
    case Behaviour::Leave:     return {leave, NOTHING};
    case Behaviour::Climb:     return {climb, NOTHING};
    case Behaviour::Take:      return {take, ITEM};
    case Behaviour::Drop:      return {drop, ITEM};
    case Behaviour::Put:       return {put, BOTH};
    case Behaviour::Empty:     return {empty, ITEM};
    case Behaviour::Throw:     return {hurl, ITEM};
    case Behaviour::Wear:      return {wear, ITEM};
    case Behaviour::TakeOff:   return {takeOff, ITEM};
    case Behaviour::Eat:       return {eat, ITEM};
    case Behaviour::Examine:   return {examine, ITEM};
    case Behaviour::Read:      return {read, ITEM};
    case Behaviour::Search:    return {search, ITEM};
    case Behaviour::Open:      return {open, ITEM};
    case Behaviour::Close:     return {close, ITEM};
    case Behaviour::Lock:      return {lock, ITEM};
    case Behaviour::Unlock:    return {unlock, ITEM};
    case Behaviour::SwitchOn:  return {switchOn, ITEM};
    case Behaviour::SwitchOff: return {switchOff, ITEM};
    case Behaviour::Toggle:    return {toggle, ITEM};
    case Behaviour::Combine:   return {combine, ITEM};
    case Behaviour::Use:       return {use, ITEM};
    case Behaviour::Talk:      return {talk, ITEM};
    case Behaviour::Ask:
    case Behaviour::Tell:      return {discuss, ITEM};
    case Behaviour::Give:      return {give, BOTH};
    case Behaviour::Follow:    return {follow, ITEM};
    case Behaviour::Stay:      return {stay, ITEM};
    case Behaviour::Buy:       return {buy, ITEM};
    case Behaviour::Sell:      return {sell, ITEM};
    case Behaviour::Ability:   return {behaviour::useAbility, NOTHING};
    default:                   return {reply, NOTHING};
    }
    // clang-format on
}

bool hasObjects(const Action& action, Needs needs) {
    return needs == Needs::Nothing || (action.item && (needs == Needs::Item || action.target));
}

bool keepsShop(const Scene& scene, ThingId thing) {
    return thing && scene[thing].npc && scene[thing].npc->shop;
}

bool keyFits(const Scene& scene, ThingId key, ThingId lock) {
    return key && lock && scene[lock].key == scene.kindOf(key);
}

} // namespace

bool hasUsualResult(const Scene& scene, const Action& action) {
    const Behaviour which = scene[action.verb].behaviour;
    if (consumes(scene, action))
        return true;
    if (!action.item || !hasObjects(action, routineFor(which).needs))
        return which == Behaviour::Go || which == Behaviour::Wait ||
               (which == Behaviour::Ability && scene.world().isRpg());
    const Thing& item = scene[action.item];
    switch (which) {
    case Behaviour::Reply:
        return false;
    case Behaviour::Take:
    case Behaviour::Drop:
    case Behaviour::Throw:
        return !item.traits.fixed && (which != Behaviour::Throw || !action.target);
    case Behaviour::Put:
        return scene[action.target].traits.container || scene[action.target].traits.supporter;
    case Behaviour::Empty:
    case Behaviour::Search:
        return item.traits.container || item.traits.supporter;
    case Behaviour::Wear:
    case Behaviour::TakeOff:
        return item.traits.wearable;
    case Behaviour::Eat:
        return item.traits.edible;
    case Behaviour::Read:
        return !item.readText.empty();
    case Behaviour::Open:
    case Behaviour::Close:
        return item.traits.openable && (!action.target || keyFits(scene, action.target, action.item));
    case Behaviour::Lock:
    case Behaviour::Unlock:
        return action.target ? keyFits(scene, action.target, action.item)
                             : static_cast<bool>(scene.findWithin(item.key, PLAYER));
    case Behaviour::SwitchOn:
    case Behaviour::SwitchOff:
    case Behaviour::Toggle:
        return item.traits.switchable;
    case Behaviour::Enter:
    case Behaviour::Climb:
        return item.traits.enterable || exitMeantBy(scene, action);
    case Behaviour::Ability:
        return scene.world().isRpg() && (item.kind == Thing::Kind::Creature ||
                                         scene.world().abilities[scene[action.verb].ability].aim > Aim::Foes);
    case Behaviour::Buy:
        return item.gear.value > 0 && keepsShop(scene, scene.placeOf(action.item).holder());
    case Behaviour::Sell:
        return keepsShop(scene, action.target ? action.target : shopkeeperHere(scene));
    case Behaviour::Combine:
        return static_cast<bool>(combinationFor(scene, action.objects()));
    case Behaviour::Use:
        return keyFits(scene, action.item, action.target) || keyFits(scene, action.target, action.item) ||
               (action.target && combinationFor(scene, action.objects())) || isTurnedInLock(scene, action);
    default:
        return which != Behaviour::Give;
    }
}

void behave(Turn& turn, const Action& action) {
    if (consumes(turn, action))
        return behaviour::consume(turn, action);
    const Routine routine = routineFor(turn[action.verb].behaviour);
    (hasObjects(action, routine.needs) ? routine.run : behaviour::reply)(turn, action);
}

void behaviour::reply(Turn& turn, const Action& action) {
    const Verb& verb = turn[action.verb];
    const Text* text = &verb.reply;
    if (!action.item && action.words.empty() && !verb.replyAlone.empty())
        text = &verb.replyAlone;
    else if (action.item && turn[action.item].npc && !verb.replyToPerson.empty())
        text = &verb.replyToPerson;
    const bool refuses = verb.refuses || (verb.behaviour != Behaviour::Reply && verb.behaviour != Behaviour::Wait);
    StyledText answer = narrate(turn, *text, refuses ? "cannot"_msg : "nothingHappens"_msg, action.blanks());
    if (refuses)
        turn.refuse(std::move(answer));
    else
        turn.say(std::move(answer));
}

} // namespace fogwalk
