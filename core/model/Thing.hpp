#pragma once

#include "core/model/Name.hpp"
#include "core/model/Npc.hpp"
#include "core/text/StyledText.hpp"

#include <memory>

namespace fogwalk {

/// What a thing can do and what can be done to it.
struct Traits {
    bool fixed = false;       ///< It cannot be carried.
    bool listed = true;       ///< A room lists it among its things.
    bool wearable = false;    ///< It can be worn.
    bool edible = false;      ///< It can be eaten.
    bool switchable = false;  ///< It can be switched on and off.
    bool light = false;       ///< It gives light, while it is on if it is switchable.
    bool openable = false;    ///< It can be opened and closed.
    bool container = false;   ///< Things go in it.
    bool supporter = false;   ///< Things go on it.
    bool transparent = false; ///< Sight and light pass through it even when it is closed.
    bool enterable = false;   ///< The player can get in it or on it.
    bool vehicle = false;     ///< It moves with the player who is in it.
    bool door = false;        ///< Exits name it, and it is found in their rooms.
};

/// How a thing is at the start of a game.
struct Beginning {
    Place place;            ///< Where it is.
    int order = 0;          ///< Its position among all things that something lists.
    bool open = false;      ///< Whether it is open.
    bool locked = false;    ///< Whether it is locked.
    bool on = false;        ///< Whether it is switched on.
    bool worn = false;      ///< Whether the player wears it.
    bool following = false; ///< Whether it follows the player.
};

/// Anything that a player can name. Its traits say what it does; its kind says only how files refer to it.
struct Thing {
    /// The sections that things come from.
    enum class Kind : std::uint8_t { Player, Item, Scenery, Npc };

    std::string id;                 ///< An item's id; `npc/ID` for an NPC; `OWNER/KEY` for scenery.
    Kind kind = Kind::Item;         ///< Where it was defined.
    Name name;                      ///< What it is called.
    Symbol symbol;                  ///< Its sign.
    Text description;               ///< Shown when it is examined.
    Text readText;                  ///< Shown when it is read; empty if it cannot be.
    Text roomText;                  ///< Stands for it in a room's description until it is first moved.
    Text fixedText;                 ///< Says why it cannot be taken.
    Traits traits;                  ///< What it can do.
    Beginning beginning;            ///< How it starts.
    ThingId key;                    ///< What locks and unlocks it.
    int fuel = 0;                   ///< The turns for which it burns; 0 for ever.
    Effects whenBurntOut;           ///< Applied when the fuel is gone.
    int capacity = 0;               ///< How many things it holds; 0 for any number.
    std::shared_ptr<const Npc> npc; ///< What makes it a character, if it is one.
};

} // namespace fogwalk
