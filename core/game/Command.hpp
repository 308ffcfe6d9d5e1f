#pragma once

#include "core/model/Direction.hpp"
#include "core/model/Ids.hpp"

#include <optional>
#include <string>
#include <variant>

namespace fogwalk {

/// The ways to spend a turn.
namespace command {

/// Leaves the room.
struct Move {
    std::optional<Direction> direction; ///< Which way, whether or not it has an exit.
    ExitId exit;                        ///< The exit itself, in place of a direction.
    MannerId manner;                    ///< How, if that is said.
};
/// Goes down, into a dungeon's next floor if that is what lies there.
struct Descend {};

/// Uses one of the player's abilities.
struct UseAbility {
    AbilityId ability; ///< The ability.
    ThingId target;    ///< Whom it is aimed at; none for the likeliest.
};

/// Buys from the shop that has a thing.
struct Buy {
    ThingId item;  ///< The thing.
    int count = 1; ///< How many of it.
};

/// Sells to the shop that is here.
struct Sell {
    ThingId item;  ///< The thing.
    int count = 1; ///< How many of it.
};

/// Takes a thing.
struct PickUp {
    ThingId item;             ///< The thing.
    ThingId from;             ///< What the player said that it is in or on, if anything.
    std::optional<int> count; ///< How many of a stack; none for all.
};
/// Puts a thing down.
struct Drop {
    ThingId item;  ///< The thing.
    int count = 1; ///< How many of a stack.
};
/// Puts a thing on.
struct Equip {
    ThingId item; ///< The thing.
};
/// Takes a thing off.
struct Unequip {
    ThingId item; ///< The thing.
};
/// Does the obvious with a thing.
struct UseItem {
    ThingId item;   ///< The thing.
    ThingId target; ///< What it is used on, if anything.
};
/// Speaks to an NPC, or answers a question of the game.
struct Talk {
    /// The answer that ends any dialogue.
    static constexpr int GOODBYE = -1;

    ThingId npc;               ///< The NPC; the player for a question.
    std::optional<int> answer; ///< One of the open dialogue's answers, by its position in the world's files.
    std::string words;         ///< What was typed, for a question that takes a line.
};
/// Lets a turn pass.
struct Wait {};
/// Does any verb of the world.
struct Interact {
    VerbId verb;                        ///< The verb.
    ThingId item;                       ///< The first object, if any.
    ThingId target;                     ///< The second object, if any.
    std::optional<Direction> direction; ///< The direction, if any.
    std::string words;                  ///< Free words, folded, such as a topic or a number.
    std::optional<int> count;           ///< How many of the first object, if that is said.
    MannerId manner;                    ///< How it is done, if that is said.
};

/// Asks an NPC to do any verb.
struct Order : Interact {
    ThingId actor; ///< The NPC.
    ExitId exit;   ///< The exit that they are to take, if it was named.
};

} // namespace command

/// What a player spends one turn on.
using Command = std::variant<command::Move, command::Descend, command::UseAbility, command::Buy, command::Sell,
                             command::PickUp, command::Drop, command::Equip, command::Unequip, command::UseItem,
                             command::Talk, command::Wait, command::Interact, command::Order>;

} // namespace fogwalk
