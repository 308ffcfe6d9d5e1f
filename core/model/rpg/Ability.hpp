#pragma once

#include "core/base/EnumNames.hpp"
#include "core/model/Text.hpp"
#include "core/model/rpg/Formula.hpp"

namespace fogwalk {

/// Whom an ability is aimed at.
enum class Aim : std::uint8_t {
    Foe,    ///< One of the other side.
    Foes,   ///< Each of the other side.
    Self,   ///< The fighter who uses it.
    Friend, ///< The one on the user's side who is hurt worst, unless another is named.
};

/// The aims' names in files.
inline constexpr EnumNames<Aim, 4> AIMS{{"foe", "foes", "self", "friend"}};

/// Whether `aim` is at the other side.
constexpr bool isHostile(Aim aim) {
    return aim == Aim::Foe || aim == Aim::Foes;
}

/// Something that a fighter can spend a turn on. Attacking, fleeing and drinking a potion are all of this kind.
struct Ability {
    std::string id;          ///< What files call it.
    std::string name;        ///< What the player sees.
    std::string description; ///< What it does, in a line.
    VerbId verb;             ///< How it is typed; none for that of an item.
    bool forPlayer = false;  ///< Whether a class has it or anything teaches it. If not, it cannot be typed.
    bool isOrdered = false;  ///< Whether a companion has it, so that it can be typed as an order.
    Aim aim = Aim::Foe;      ///< Whom it is aimed at.
    std::vector<std::pair<ResourceId, int>> costs; ///< What it uses up.
    int cooldown = 0;                              ///< The turns that must pass before it is used again.
    Condition usable;                              ///< When it can be used.
    Text blockedText;                              ///< Shown when it cannot.
    Formula chance;                                ///< In percent; certain if there is no formula.
    Range chanceLimits{0, 100};                    ///< What the chance is kept within.
    std::optional<Amount> damage;                  ///< What a hit takes from the target's vital resource.
    Text text;                                     ///< Shown for a hit.
    Text missText;                                 ///< Shown for a miss.
    Effects effects;                               ///< What else follows from a hit.
    bool pierces = false;                          ///< Whether no status of the target lessens its damage.
    bool ranged = false;                           ///< Whether it draws no counter.

    // These hold while it is the move that a creature has announced.
    Text tell;                ///< Announces it.
    int exposure = 100;       ///< The percentage of any damage that the creature takes.
    bool unstoppable = false; ///< Whether the creature cannot be stunned.
    Effects counter;          ///< Befalls whoever hits the creature and does not defeat it.
};

} // namespace fogwalk
