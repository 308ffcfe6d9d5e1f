#pragma once

#include "core/game/Turn.hpp"
#include "core/game/actions/ActionTable.hpp"

#include <optional>

// The usual result of each verb. By the time that one runs, its objects are in scope and no rule has replaced it.

namespace fogwalk {

/// Refuses the command because `thing` cannot be carried.
void refuseAsFixed(Turn& turn, ThingId thing);
/// Refuses the command because `exit` cannot be taken, which the player then knows.
void refuseAsBlocked(Turn& turn, ExitId exit);

/// Gets `thing` into the player's hand and off their body, and says whether the action can go on.
bool getInHand(Turn& turn, ThingId thing);

/// Refuses the command if `thing` is or holds something essential, and says whether the action can go on.
bool mayPartWith(Turn& turn, ThingId thing);

/// Why `thing` cannot go in or on `holder`, even once that is open; none if it can.
std::optional<MessageKey> obstacleToPutting(const StateView& view, ThingId thing, ThingId holder);

/// The liquid in `thing`, if that is a vessel and has one.
ThingId liquidIn(const StateView& view, ThingId thing);

/// Fills an empty vessel of the player's `from` a liquid or its source, or refuses the command if they have none.
void takeLiquid(Turn& turn, ThingId from);

/// Sets down what has come into the player's hands beyond their capacity, and says whether there was anything.
bool shedExcess(Turn& turn);

/// Checks that there are as many of its object as `action` asks for, and says whether it can go on.
bool hasQuantity(Turn& turn, const Action& action);

/// Whether `action` uses up a consumable.
bool consumes(const StateView& view, const Action& action);

/// The exits by which the player could flee.
std::vector<ExitId> waysOut(const StateView& view);

/// Takes a fighter out of the fight: the player back the way they came if they can, and anyone else off stage.
void escape(Turn& turn, ThingId fighter);

/// Has the actor of `action`, who is a companion in a fight, use the verb's ability besides their own next move.
void orderAbility(Turn& turn, const Action& action);

/// Unlocks `thing` on the way if it is locked, and says whether the action can go on.
bool unlockFirst(Turn& turn, ThingId thing);
/// The exit that the player takes by climbing or entering the object of `action`, if there is one.
ExitId exitMeantBy(const StateView& view, const Action& action);
/// Whether `action` is a way of using a key, such as turning it, and the key's lock is here.
bool isTurnedInLock(const StateView& view, const Action& action);

/// A combination with all of the `named` things whose other items are at hand too, if there is one.
CombinationId combinationFor(const StateView& view, Objects named);

/// One function for each kind of action.
namespace routine {

void reply(Turn& turn, const Action& action);   ///< Gives the verb's own answer.
void go(Turn& turn, const Action& action);      ///< Leaves the room.
void enter(Turn& turn, const Action& action);   ///< Gets into or onto a thing, or goes through it.
void leave(Turn& turn, const Action& action);   ///< Gets out or off, or leaves by the obvious exit.
void climb(Turn& turn, const Action& action);   ///< Goes up or down a thing.
void take(Turn& turn, const Action& action);    ///< Picks a thing up.
void drop(Turn& turn, const Action& action);    ///< Puts a thing down.
void put(Turn& turn, const Action& action);     ///< Puts a thing in or on another.
void empty(Turn& turn, const Action& action);   ///< Tips out what a thing holds.
void hurl(Turn& turn, const Action& action);    ///< Throws a thing.
void wear(Turn& turn, const Action& action);    ///< Puts a thing on.
void takeOff(Turn& turn, const Action& action); ///< Takes a thing off.
void eat(Turn& turn, const Action& action);     ///< Eats a thing.
void drink(Turn& turn, const Action& action);   ///< Drinks a liquid, or from its vessel or its source.
void fill(Turn& turn, const Action& action);    ///< Fills a vessel.
void pour(Turn& turn, const Action& action);    ///< Pours a liquid into a vessel, or away.
void douse(Turn& turn, const Action& action); ///< Pours what the player carries over a thing, if a rule waits for that.
void examine(Turn& turn, const Action& action);    ///< Describes a thing.
void read(Turn& turn, const Action& action);       ///< Shows what is written on a thing.
void search(Turn& turn, const Action& action);     ///< Lists what a thing holds.
void open(Turn& turn, const Action& action);       ///< Opens a thing.
void close(Turn& turn, const Action& action);      ///< Closes a thing.
void lock(Turn& turn, const Action& action);       ///< Locks a thing.
void unlock(Turn& turn, const Action& action);     ///< Unlocks a thing.
void switchOn(Turn& turn, const Action& action);   ///< Switches a thing on.
void switchOff(Turn& turn, const Action& action);  ///< Switches a thing off.
void toggle(Turn& turn, const Action& action);     ///< Switches a thing the other way.
void combine(Turn& turn, const Action& action);    ///< Makes something from several things.
void use(Turn& turn, const Action& action);        ///< Does the obvious with a thing.
void talk(Turn& turn, const Action& action);       ///< Greets an NPC, or answers one.
void discuss(Turn& turn, const Action& action);    ///< Asks or tells an NPC about something.
void give(Turn& turn, const Action& action);       ///< Offers or shows a thing to an NPC.
void follow(Turn& turn, const Action& action);     ///< Asks an NPC to come along.
void stay(Turn& turn, const Action& action);       ///< Asks an NPC to wait.
void buy(Turn& turn, const Action& action);        ///< Buys from a shop.
void sell(Turn& turn, const Action& action);       ///< Sells to a shop.
void useAbility(Turn& turn, const Action& action); ///< Uses the verb's ability.
void consume(Turn& turn, const Action& action);    ///< Uses up a consumable, whatever the verb's behaviour.

} // namespace routine
} // namespace fogwalk
