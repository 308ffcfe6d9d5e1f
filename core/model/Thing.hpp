#pragma once

#include "core/model/Media.hpp"
#include "core/model/Name.hpp"
#include "core/model/Npc.hpp"
#include "core/model/Property.hpp"
#include "core/text/StyledText.hpp"

#include <memory>
#include <utility>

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
    bool liquid = false;      ///< It is poured, and never carried by itself.
    bool vessel = false;      ///< It holds one liquid.
    bool narrow = false;      ///< It holds nothing but that.
    bool remote = false;      ///< Some other room has it in view.
    bool groped = false;      ///< A rule for the dark names it, so the player can name it there too.
    bool walker = false;      ///< It is an NPC with a route, or who wanders or is sent somewhere.
    bool takesOrders = false; ///< It is an NPC who may carry out an order.
    bool common = false;    ///< There can be many of it. The definition itself stays off stage, and copies are played.
    bool stackable = false; ///< Copies in one place become one thing with a count.
    bool precious = false;  ///< The player is asked before parting with it.
    bool essential = false; ///< The player will not part with it, unless a rule that names it says so.
};

/// How a thing is at the start of a game.
struct StartState {
    Place place;            ///< Where it is.
    int order = 0;          ///< Its position among all things that something lists.
    int count = 1;          ///< How many a stack holds.
    bool open = false;      ///< Whether it is open.
    bool locked = false;    ///< Whether it is locked.
    bool on = false;        ///< Whether it is switched on.
    bool worn = false;      ///< Whether the player wears it.
    bool following = false; ///< Whether it follows the player.
};

/// Anything that a player can name. Its traits say what it does; its kind says only how files refer to it.
struct Thing {
    /// The sections that things come from.
    enum class Kind : std::uint8_t { Player, Item, Scenery, Npc, Creature };

    std::string id;                 ///< An item's id; `npc/ID` for an NPC; `creature/ID`; `OWNER/KEY` for scenery.
    ThingId base;                   ///< What rules call it: the definition that it is a copy or variant of, or itself.
    ThingId prototype;              ///< What it is equal to: that definition with its affix.
    Kind kind = Kind::Item;         ///< Where it was defined.
    Name name;                      ///< What it is called.
    Symbol symbol;                  ///< What stands for it on maps and in lists.
    Text description;               ///< Shown when it is examined.
    Picture picture;                ///< Shown then too, and beside its name in a talk or a fight.
    Text readText;                  ///< Shown when it is read; empty if it cannot be.
    Text roomText;                  ///< Stands for it in a room's description until it is first moved.
    Text fixedText;                 ///< Says why it cannot be taken.
    Traits traits;                  ///< What it can do.
    StartState beginning;           ///< How it starts.
    ThingId key;                    ///< What locks and unlocks it.
    ThingId source;                 ///< The liquid of which it has no end.
    int fuel = 0;                   ///< The turns for which it burns; 0 for ever.
    Effects whenBurntOut;           ///< Applied when the fuel is gone.
    int capacity = 0;               ///< How many things it holds; 0 for any number.
    std::shared_ptr<const Npc> npc; ///< What makes it a character, if it is one.
    std::shared_ptr<const Fighter> fighter; ///< What makes it a creature or a companion, if it is one.
    std::vector<ThingId> soughtIn;          ///< The holders in which some condition looks for it.
    Gear gear;                              ///< What it is to a fighter or a trader.
    std::vector<std::pair<PropertyId, PropertyValue>> properties; ///< Those that do not start at their usual value.
};

/// Whether other things can be in, on or with `thing`.
inline bool canHold(const Thing& thing) {
    return thing.traits.container || thing.traits.supporter || thing.kind == Thing::Kind::Player || thing.npc;
}

} // namespace fogwalk
