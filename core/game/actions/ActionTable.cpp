#include "core/game/actions/ActionTable.hpp"

#include "core/game/Perception.hpp"
#include "core/game/actions/Orders.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/Trade.hpp"

namespace fogwalk {
namespace {

using Needs = ActionDefinition::Needs;
using Typed = const command::Interact&;

// What usual results read and write.
constexpr Access ITEM_PLACE{Subject::Place, 0, ThingRef::Role::Item};
constexpr Access ITEM_STATE{Subject::State, 0, ThingRef::Role::Item};
constexpr Access TARGET_PLACE{Subject::Place, 0, ThingRef::Role::Target};
constexpr Access TARGET_STATE{Subject::State, 0, ThingRef::Role::Target};
constexpr Access PLAYER_PLACE{Subject::Place, PLAYER.index()};
constexpr Access LOAD{Subject::Load};
constexpr Access PURSE{Subject::Money};
constexpr Access FOES{Subject::Foes};
constexpr Access PASSES_ON{Subject::Action};

// Which things can be objects, by their definitions.
constexpr ActionDefinition::Fit PORTABLE = [](const Thing& thing) { return !thing.traits.fixed; };
constexpr ActionDefinition::Fit HOLDER = [](const Thing& thing) {
    return thing.traits.container || thing.traits.supporter;
};
constexpr ActionDefinition::Fit PERSON = [](const Thing& thing) { return thing.npc != nullptr; };
constexpr ActionDefinition::Fit SHOPKEEPER = [](const Thing& thing) { return thing.npc && thing.npc->shop; };
constexpr ActionDefinition::Fit FIGHTER = [](const Thing& thing) {
    return thing.fighter || thing.kind == Thing::Kind::Player;
};
constexpr ActionDefinition::Fit VALUABLE = [](const Thing& thing) { return thing.gear.value > 0; };
constexpr ActionDefinition::Fit LOCKABLE = [](const Thing& thing) { return static_cast<bool>(thing.key); };
constexpr ActionDefinition::Fit WEARABLE = [](const Thing& thing) { return thing.traits.wearable; };
constexpr ActionDefinition::Fit EDIBLE = [](const Thing& thing) { return thing.traits.edible; };
constexpr ActionDefinition::Fit READABLE = [](const Thing& thing) { return !thing.readText.empty(); };
constexpr ActionDefinition::Fit OPENABLE = [](const Thing& thing) { return thing.traits.openable; };
constexpr ActionDefinition::Fit SWITCHABLE = [](const Thing& thing) { return thing.traits.switchable; };
constexpr ActionDefinition::Fit ENTERABLE = [](const Thing& thing) { return thing.traits.enterable; };
constexpr ActionDefinition::Fit VESSEL = [](const Thing& thing) { return thing.traits.vessel; };
constexpr ActionDefinition::Fit POURABLE = [](const Thing& thing) {
    return thing.traits.vessel || thing.traits.liquid;
};
constexpr ActionDefinition::Fit WET = [](const Thing& thing) { return POURABLE(thing) || thing.source; };

/// Whether the first object of `action` passes `FIT`.
template <const ActionDefinition::Fit& FIT>
bool itemIs(const StateView& view, const Action& action) {
    return FIT(view[action.item]);
}

/// Whether `key` is that of `lock`.
bool keyFits(const StateView& view, ThingId key, ThingId lock) {
    return key && lock && view[lock].key == view.baseOf(key);
}

// Which objects suit a usual result, where a definition alone does not tell.
namespace suits {

bool never(const StateView& /*view*/, const Action& /*action*/) {
    return false;
}

bool putting(const StateView& view, const Action& action) {
    return HOLDER(view[action.target]);
}

bool pouring(const StateView& view, const Action& action) {
    return POURABLE(view[action.item]) && (!action.target || view[action.target].traits.vessel);
}

bool throwing(const StateView& view, const Action& action) {
    return PORTABLE(view[action.item]) && !action.target;
}

bool opening(const StateView& view, const Action& action) {
    return OPENABLE(view[action.item]) && (!action.target || keyFits(view, action.target, action.item));
}

bool locking(const StateView& view, const Action& action) {
    return action.target ? keyFits(view, action.target, action.item)
                         : static_cast<bool>(view.findWithin(view[action.item].key, PLAYER));
}

bool entering(const StateView& view, const Action& action) {
    return ENTERABLE(view[action.item]) || exitMeantBy(view, action);
}

bool fighting(const StateView& view, const Action& action) {
    return view.world().isRpg() && (view[action.item].kind == Thing::Kind::Creature ||
                                    !isHostile(view.world().abilities[view[action.verb].ability].aim));
}

bool buying(const StateView& view, const Action& action) {
    const ThingId owner = VALUABLE(view[action.item]) ? view.placeOf(action.item).holder() : ThingId();
    return owner && SHOPKEEPER(view[owner]);
}

bool selling(const StateView& view, const Action& action) {
    const ThingId buyer = action.target ? action.target : shopkeeperHere(view);
    return buyer && SHOPKEEPER(view[buyer]);
}

bool combining(const StateView& view, const Action& action) {
    return static_cast<bool>(combinationFor(view, action.objects()));
}

bool beingUsed(const StateView& view, const Action& action) {
    return keyFits(view, action.item, action.target) || keyFits(view, action.target, action.item) ||
           (action.target && combining(view, action)) || isTurnedInLock(view, action);
}

} // namespace suits

// What "all" covers.
namespace all {

/// What lies about for the taking. What is in something that can be carried comes along with that.
bool loose(const StateView& view, ThingId thing) {
    const ThingId holder = view.placeOf(thing).holder();
    return !view[thing].traits.fixed && !view.isWithin(thing, PLAYER) && !barrierTo(view, thing) &&
           !ownerOf(view, thing) && !view.isWithin(PLAYER, thing) && !isDistant(view, thing) &&
           (!holder || view[holder].traits.fixed);
}

bool inHand(const StateView& view, ThingId thing) {
    return view.holds(thing) && !view.is(thing, Aspect::Worn);
}

bool forSale(const StateView& view, ThingId thing) {
    return VALUABLE(view[thing]) && ownerOf(view, thing);
}

bool sellable(const StateView& view, ThingId thing) {
    return VALUABLE(view[thing]) && inHand(view, thing);
}

template <bool WORN>
bool clothes(const StateView& view, ThingId thing) {
    return WEARABLE(view[thing]) && !ownerOf(view, thing) && view.is(thing, Aspect::Worn) == WORN;
}

template <const ActionDefinition::Fit& FIT, Aspect ASPECT, bool VALUE>
bool inState(const StateView& view, ThingId thing) {
    return FIT(view[thing]) && view.is(thing, ASPECT) == VALUE;
}

template <const ActionDefinition::Fit& FIT>
bool fitting(const StateView& view, ThingId thing) {
    return FIT(view[thing]);
}

} // namespace all

/// The command `Own` for the first object alone.
template <class Own>
Command onItem(Typed typed) {
    return typed.target ? Command(typed) : Own{typed.item};
}

/// The command `Own` for a number of the first object.
template <class Own>
Command onCount(Typed typed) {
    return typed.target ? Command(typed) : Own{typed.item, typed.count.value_or(1)};
}

Command pickingUp(Typed typed) {
    return command::PickUp{typed.item, typed.target, typed.count};
}

Command usingItem(Typed typed) {
    return command::UseItem{typed.item, typed.target};
}

Command waiting(Typed typed) {
    return typed.target ? Command(typed) : command::Wait{};
}

Command going(Typed typed) {
    if (typed.target)
        return typed;
    return typed.direction == Direction::Down ? Command(command::Descend{}) : command::Move{typed.direction};
}

/// The row of `kind`; none past the last. Without a case here, a new kind does not compile.
std::optional<ActionDefinition> definitionFor(ActionKind kind) {
    using enum ActionKind;
    using namespace routine;
    using Def = ActionDefinition;
    constexpr Needs NOTHING = Needs::Nothing;
    constexpr Needs ITEM = Needs::Item;
    constexpr Needs BOTH = Needs::Both;
    // clang-format off
    switch (kind) {
    case Reply:     return Def{.name = "reply", .run = reply, .needs = NOTHING, .suits = suits::never,
                               .mayPassTurn = true, .runByNpc = npc_routine::attempt};
    case Wait:      return Def{.name = "wait", .run = reply, .needs = NOTHING, .command = waiting, .mayPassTurn = true,
                               .runByNpc = npc_routine::wait};
    case Go:        return Def{.name = "go", .run = go, .needs = NOTHING, .reads = {PLAYER_PLACE, FOES},
                               .writes = {PLAYER_PLACE}, .command = going, .runByNpc = npc_routine::go};
    case Enter:     return Def{.name = "enter", .run = enter, .needs = NOTHING, .suits = suits::entering,
                               .reads = {ITEM_PLACE, ITEM_STATE}, .writes = {PLAYER_PLACE}, .item = ENTERABLE,
                               .runByNpc = npc_routine::enter};
    case Leave:     return Def{.name = "leave", .run = leave, .needs = NOTHING, .reads = {ITEM_PLACE, PLAYER_PLACE},
                               .writes = {PLAYER_PLACE}, .item = ENTERABLE, .runByNpc = npc_routine::leave};
    case Climb:     return Def{.name = "climb", .run = climb, .needs = NOTHING, .suits = suits::entering,
                               .reads = {ITEM_STATE}, .writes = {PASSES_ON}, .item = anyThing,
                               .delegates = {Enter, Leave}, .runByNpc = npc_routine::enter};
    case Take:      return Def{.name = "take", .run = take, .needs = ITEM, .suits = itemIs<PORTABLE>,
                               .reads = {ITEM_PLACE, TARGET_PLACE, LOAD}, .writes = {ITEM_PLACE}, .item = PORTABLE,
                               .delegates = {Climb, Fill}, .isAmongAll = all::loose,
                               .command = pickingUp, .takesCount = true, .runByNpc = npc_routine::take};
    case Drop:      return Def{.name = "drop", .run = drop, .needs = ITEM, .suits = itemIs<PORTABLE>,
                               .reads = {ITEM_PLACE, ITEM_STATE}, .writes = {ITEM_PLACE}, .item = PORTABLE,
                               .isAmongAll = all::inHand, .command = onCount<command::Drop>, .takesCount = true,
                               .letsGo = true, .runByNpc = npc_routine::drop};
    case Put:       return Def{.name = "put", .run = put, .needs = BOTH, .suits = suits::putting,
                               .reads = {ITEM_PLACE, TARGET_PLACE, TARGET_STATE}, .writes = {ITEM_PLACE},
                               .item = PORTABLE, .target = HOLDER, .delegates = {Wear, Pour}, .takesCount = true,
                               .letsGo = true, .runByNpc = npc_routine::put};
    case Empty:     return Def{.name = "empty", .run = empty, .needs = ITEM, .suits = itemIs<HOLDER>,
                               .reads = {ITEM_PLACE, TARGET_PLACE}, .writes = {PASSES_ON}, .item = HOLDER,
                               .target = HOLDER, .delegates = {Put, Drop, Take, Pour}};
    case Throw:     return Def{.name = "throw", .run = hurl, .needs = ITEM, .suits = suits::throwing,
                               .reads = {ITEM_PLACE, TARGET_PLACE}, .writes = {PASSES_ON}, .item = PORTABLE,
                               .delegates = {Put, Drop, Pour}, .letsGo = true, .runByNpc = npc_routine::drop};
    case Wear:      return Def{.name = "wear", .run = wear, .needs = ITEM, .suits = itemIs<WEARABLE>,
                               .reads = {ITEM_STATE, LOAD}, .writes = {ITEM_STATE}, .item = WEARABLE,
                               .isAmongAll = all::clothes<false>, .command = onItem<command::Equip>};
    case TakeOff:   return Def{.name = "takeOff", .run = takeOff, .needs = ITEM, .suits = itemIs<WEARABLE>,
                               .reads = {ITEM_STATE, LOAD}, .writes = {ITEM_STATE}, .item = WEARABLE,
                               .isAmongAll = all::clothes<true>, .command = onItem<command::Unequip>};
    case Eat:       return Def{.name = "eat", .run = eat, .needs = ITEM, .suits = itemIs<EDIBLE>,
                               .reads = {ITEM_PLACE}, .writes = {ITEM_PLACE}, .item = EDIBLE,
                               .isAmongAll = all::fitting<EDIBLE>, .runByNpc = npc_routine::eat};
    case Drink:     return Def{.name = "drink", .run = drink, .needs = ITEM, .suits = itemIs<WET>,
                               .reads = {ITEM_PLACE, ITEM_STATE}, .writes = {ITEM_PLACE}, .item = WET,
                               .mayPassTurn = true, .isOptional = true};
    case Fill:      return Def{.name = "fill", .run = routine::fill, .needs = ITEM, .suits = itemIs<VESSEL>,
                               .reads = {ITEM_STATE, TARGET_PLACE}, .writes = {ITEM_STATE}, .item = VESSEL,
                               .target = WET, .delegates = {Pour}, .mayPassTurn = true, .isOptional = true};
    case Pour:      return Def{.name = "pour", .run = pour, .needs = ITEM, .suits = suits::pouring,
                               .reads = {ITEM_PLACE, TARGET_STATE}, .writes = {ITEM_PLACE}, .item = POURABLE,
                               .target = VESSEL, .mayPassTurn = true, .isOptional = true};
    case Douse:     return Def{.name = "douse", .run = douse, .needs = ITEM, .suits = suits::never,
                               .reads = {ITEM_PLACE}, .writes = {PASSES_ON}, .item = anyThing, .delegates = {Pour},
                               .mayPassTurn = true, .isOptional = true};
    case Examine:   return Def{.name = "examine", .run = examine, .needs = ITEM, .reads = {ITEM_STATE},
                               .writes = {PASSES_ON}, .item = anyThing, .delegates = {Read},
                               .runByNpc = npc_routine::look};
    case Read:      return Def{.name = "read", .run = read, .needs = ITEM, .suits = itemIs<READABLE>,
                               .reads = {ITEM_STATE}, .writes = {PASSES_ON}, .item = anyThing, .delegates = {Examine},
                               .isAmongAll = all::fitting<READABLE>, .runByNpc = npc_routine::look};
    case Search:    return Def{.name = "search", .run = search, .needs = ITEM, .suits = itemIs<HOLDER>,
                               .reads = {ITEM_STATE}, .writes = {PASSES_ON}, .item = anyThing, .delegates = {Open},
                               .runByNpc = npc_routine::look};
    case Open:      return Def{.name = "open", .run = open, .needs = ITEM, .suits = suits::opening,
                               .reads = {ITEM_STATE, TARGET_PLACE}, .writes = {ITEM_STATE}, .item = OPENABLE,
                               .delegates = {Unlock}, .isAmongAll = all::inState<OPENABLE, Aspect::Open, false>,
                               .runByNpc = npc_routine::door};
    case Close:     return Def{.name = "close", .run = close, .needs = ITEM, .suits = suits::opening,
                               .reads = {ITEM_STATE, TARGET_PLACE}, .writes = {ITEM_STATE}, .item = OPENABLE,
                               .isAmongAll = all::inState<OPENABLE, Aspect::Open, true>, .runByNpc = npc_routine::door};
    case Lock:      return Def{.name = "lock", .run = lock, .needs = ITEM, .suits = suits::locking,
                               .reads = {ITEM_STATE, TARGET_PLACE}, .writes = {ITEM_STATE}, .item = LOCKABLE,
                               .target = PORTABLE, .delegates = {Close}, .runByNpc = npc_routine::lock};
    case Unlock:    return Def{.name = "unlock", .run = unlock, .needs = ITEM, .suits = suits::locking,
                               .reads = {ITEM_STATE, TARGET_PLACE}, .writes = {ITEM_STATE}, .item = LOCKABLE,
                               .target = PORTABLE, .runByNpc = npc_routine::lock};
    case SwitchOn:  return Def{.name = "switchOn", .run = switchOn, .needs = ITEM, .suits = itemIs<SWITCHABLE>,
                               .reads = {ITEM_STATE}, .writes = {ITEM_STATE}, .item = SWITCHABLE,
                               .isAmongAll = all::inState<SWITCHABLE, Aspect::SwitchedOn, false>,
                               .runByNpc = npc_routine::flip};
    case SwitchOff: return Def{.name = "switchOff", .run = switchOff, .needs = ITEM, .suits = itemIs<SWITCHABLE>,
                               .reads = {ITEM_STATE}, .writes = {ITEM_STATE}, .item = SWITCHABLE,
                               .isAmongAll = all::inState<SWITCHABLE, Aspect::SwitchedOn, true>,
                               .runByNpc = npc_routine::flip};
    case Toggle:    return Def{.name = "toggle", .run = toggle, .needs = ITEM, .suits = itemIs<SWITCHABLE>,
                               .reads = {ITEM_STATE}, .writes = {PASSES_ON}, .item = anyThing,
                               .delegates = {SwitchOn, SwitchOff}, .runByNpc = npc_routine::flip};
    case Combine:   return Def{.name = "combine", .run = combine, .needs = ITEM, .suits = suits::combining,
                               .reads = {ITEM_PLACE, TARGET_PLACE}, .writes = {ITEM_PLACE, TARGET_PLACE},
                               .item = anyThing, .target = anyThing};
    case Use:       return Def{.name = "use", .run = use, .needs = ITEM, .suits = suits::beingUsed,
                               .reads = {ITEM_STATE, TARGET_STATE}, .writes = {PASSES_ON}, .item = anyThing,
                               .target = anyThing,
                               .command = usingItem};
    case Talk:      return Def{.name = "talk", .run = talk, .needs = ITEM, .reads = {ITEM_STATE},
                               .writes = {ITEM_STATE}, .item = PERSON, .command = onItem<command::Talk>};
    case Ask:       return Def{.name = "ask", .run = discuss, .needs = ITEM, .suits = itemIs<PERSON>,
                               .reads = {ITEM_STATE, TARGET_PLACE}, .writes = {ITEM_STATE}, .item = PERSON};
    case Tell:      return Def{.name = "tell", .run = discuss, .needs = ITEM, .reads = {ITEM_STATE, TARGET_PLACE},
                               .writes = {ITEM_STATE}, .item = PERSON};
    case Give:      return Def{.name = "give", .run = give, .needs = BOTH, .suits = suits::never,
                               .reads = {ITEM_PLACE, TARGET_STATE}, .writes = {TARGET_STATE}, .item = anyThing,
                               .target = PERSON, .runByNpc = npc_routine::give};
    case Follow:    return Def{.name = "follow", .run = follow, .needs = ITEM, .reads = {ITEM_STATE},
                               .writes = {ITEM_STATE}, .item = PERSON};
    case Stay:      return Def{.name = "stay", .run = stay, .needs = ITEM, .reads = {ITEM_STATE},
                               .writes = {ITEM_STATE}, .item = PERSON};
    case Buy:       return Def{.name = "buy", .run = buy, .needs = ITEM, .suits = suits::buying,
                               .reads = {ITEM_PLACE, PURSE, LOAD}, .writes = {ITEM_PLACE, PURSE}, .item = VALUABLE,
                               .isAmongAll = all::forSale, .command = onCount<command::Buy>, .takesCount = true};
    case Sell:      return Def{.name = "sell", .run = sell, .needs = ITEM, .suits = suits::selling,
                               .reads = {ITEM_PLACE, TARGET_STATE}, .writes = {ITEM_PLACE, PURSE}, .item = VALUABLE,
                               .target = SHOPKEEPER, .isAmongAll = all::sellable, .command = onCount<command::Sell>,
                               .takesCount = true, .letsGo = true};
    case Ability:   return Def{.name = "ability", .run = routine::useAbility, .needs = NOTHING,
                               .suits = suits::fighting, .reads = {ITEM_PLACE, FOES}, .writes = {ITEM_PLACE, FOES},
                               .item = FIGHTER, .isOptional = true};
    }
    // clang-format on
    return std::nullopt;
}

} // namespace

std::span<const ActionDefinition> actionDefinitions() {
    static const std::vector<ActionDefinition> rows = tableOf(definitionFor);
    return rows;
}

bool hasUsualResult(const StateView& view, const Action& action) {
    const Verb& verb = view[action.verb];
    const ActionDefinition& definition = definitionOf(verb);
    if (consumes(view, action))
        return true;
    if (!action.item || !definition.hasObjects(action))
        return verb.action() == ActionKind::Go || verb.action() == ActionKind::Wait ||
               (verb.action() == ActionKind::Ability && view.world().isRpg());
    return !definition.suits || definition.suits(view, action);
}

void applyUsualResult(Turn& turn, const Action& action) {
    if (consumes(turn, action))
        return routine::consume(turn, action);
    const ActionDefinition& definition = definitionOf(turn[action.verb]);
    const bool isAnsweredForSelf = action.item == PLAYER && !turn[action.verb].replyToSelf.empty();
    (definition.hasObjects(action) && !isAnsweredForSelf ? definition.run : routine::reply)(turn, action);
}

} // namespace fogwalk
