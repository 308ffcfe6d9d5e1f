#pragma once

#include "core/base/EnumNames.hpp"
#include "core/model/Condition.hpp"

#include <string>
#include <vector>

namespace fogwalk {

/// Something about a thing that the player can tell by looking at it.
enum class Feature : std::uint8_t {
    Thing,      ///< It is neither a person nor a creature.
    Person,     ///< It is an NPC.
    Creature,   ///< It is a creature.
    Held,       ///< The player has it, at any depth.
    Loose,      ///< It could be picked up, and nobody holds it directly.
    Wearable,   ///< It can be worn or equipped.
    Equipment,  ///< It goes in a slot.
    Worn,       ///< It is worn or equipped.
    Edible,     ///< It can be eaten.
    Liquid,     ///< It is a liquid, or a source of one.
    Readable,   ///< It has writing on it.
    Open,       ///< It opens, and is open.
    Shut,       ///< It opens, and is closed.
    On,         ///< It switches, and is on.
    Off,        ///< It switches, and is off.
    Light,      ///< It gives light, or could.
    Container,  ///< Things go in it.
    Supporter,  ///< Things go on it.
    Vessel,     ///< It holds a liquid, or could.
    Enterable,  ///< The player could get in it or on it.
    Occupied,   ///< The player is in it or on it.
    Following,  ///< It follows the player.
    Shopkeeper, ///< It keeps a shop.
    Stock,      ///< A shop here has it for sale.
    Saleable,   ///< The player has it, and a shop here would pay for it.
};

/// The features' names in files.
inline constexpr EnumNames<Feature, 25> FEATURES{
    {"thing",  "person",    "creature", "held",      "loose",      "wearable", "equipment", "worn",      "edible",
     "liquid", "readable",  "open",     "shut",      "on",         "off",      "light",     "container", "supporter",
     "vessel", "enterable", "occupied", "following", "shopkeeper", "stock",    "saleable"}};

/// A command that the action menus offer. No rule has a say in where it stands, so a menu gives no puzzle away.
struct Offer {
    static constexpr std::string_view ITEM = "<item>";           ///< Stands for the first object in a command.
    static constexpr std::string_view TARGET = "<target>";       ///< Stands for the second.
    static constexpr std::string_view TOPIC = "<topic>";         ///< Stands for a topic of the first.
    static constexpr std::string_view DIRECTION = "<direction>"; ///< Stands for each point of the compass.
    static constexpr std::string_view WORDS = "<words>";         ///< Stands for what the player is asked to type.

    /// The things that one object of the command may be.
    struct Choice {
        std::vector<ThingId> things;                    ///< It is one of these, which are sorted; empty for any.
        std::vector<std::pair<Feature, bool>> features; ///< It has or lacks each of these.
    };

    /// Where the first object may be.
    enum class Reach : std::uint8_t {
        Hand,   ///< With the player.
        Sight,  ///< There, in another room that is in view, or among a shop's stock.
        Memory, ///< Out of sight, where the player has seen it.
    };

    std::string id;            ///< What files call it.
    bool standard = false;     ///< Whether it is the base pack's.
    std::string command;       ///< What is typed, with slots; empty if the world has no verb for it.
    std::string label;         ///< What a menu calls it; empty for the words of the command.
    Choice item;               ///< The things in whose menus it stands.
    Choice target;             ///< The things that it lists as second objects.
    Reach reach = Reach::Hand; ///< Where the first object may be.
    std::vector<RoomId> rooms; ///< The player is in one of these, which are sorted; empty for any.
    Condition available;       ///< When it is offered.
    bool isRare = false;       ///< Whether it stands under "More".

    /// Whether the command has `slot`.
    bool has(std::string_view slot) const { return command.find(slot) != std::string::npos; }
    /// Whether it stands in the menus of things, and not in that of the place.
    bool isAboutAThing() const { return has(ITEM) || !item.things.empty() || !item.features.empty(); }
};

} // namespace fogwalk
