#pragma once

#include "core/base/Algorithms.hpp"
#include "core/model/Text.hpp"
#include "core/model/rpg/Formula.hpp"
#include "core/text/StyledText.hpp"

// What a fighter is made of: the player, a companion or a creature.

namespace fogwalk {

/// A number that describes a fighter. It means whatever formulas make of it.
struct Attribute {
    std::string id;          ///< What files call it.
    std::string name;        ///< What the player sees.
    std::string description; ///< What it is good for.
    int base = 0;            ///< Its value for a fighter who states none.
    bool trainable = true;   ///< Whether points can be spent on it when a character is made.
};

/// A store that is used up and refilled, such as health.
struct Resource {
    std::string id;                 ///< What files call it.
    std::string name;               ///< What the player sees.
    Formula most;                   ///< What it holds when it is full, for a fighter who states nothing else.
    int regain = 0;                 ///< What comes back each turn outside a fight.
    std::optional<ColorName> color; ///< The colour of its bar.
};

/// A change to an attribute, for as long as something is worn or lasts.
struct Modifier {
    AttributeId attribute; ///< The attribute.
    int by = 0;            ///< What is added.
};

/// A state that a fighter is in for some turns, such as being poisoned.
struct TimedStatus {
    std::string id;                  ///< What files call it.
    std::string name;                ///< An adjective for its bearer.
    std::vector<Modifier> modifiers; ///< What it changes while it lasts.
    Effects eachTurn;                ///< Applied to its bearer.
    bool stuns = false;              ///< Whether its bearer loses their turns.
    int exposure = 100;              ///< The percentage of an ability's damage that its bearer takes.
    bool quiet = false;              ///< Whether it begins and ends without a word.
};

/// Several of one thing.
struct ThingCount {
    ThingId thing; ///< Its definition.
    int count = 1; ///< How many of it there are.
};

/// A later stage of a fight, in which a creature has other moves.
struct Phase {
    Condition begins;             ///< When it begins, unless a later one has.
    Text text;                    ///< Shown then.
    Effects effects;              ///< What else happens then.
    std::vector<AbilityId> moves; ///< The pattern from then on.
};

/// What the player finds out by examining a creature, and can then use against all of its kind.
struct Weakness {
    Text text;                 ///< What they see.
    std::vector<AbilityId> to; ///< The abilities that profit; none for all.
    int exposure = 100;        ///< The percentage of their damage that these then do.
};

/// The numbers and abilities of a class or a creature.
struct Fighter {
    std::vector<std::pair<AttributeId, Formula>> attributes; ///< In terms of the level.
    std::vector<std::pair<ResourceId, Formula>> resources;   ///< What they hold when full, where that is not the usual.
    std::vector<std::pair<AbilityId, int>> abilities;        ///< Each with the level at which it is learnt.
    int level = 1;                                           ///< A creature's level.
    int experience = 0;                                      ///< What defeating it is worth.
    LootId loot;                                             ///< What it drops, if anything.
    Condition hostile;                                       ///< When a creature fights the player.
    Effects whenDefeated;                                    ///< What follows from its defeat.
    std::vector<AbilityId> moves;     ///< What a creature does, round and round; none if it goes by `abilities`.
    std::vector<Phase> phases;        ///< In the order in which they come.
    std::optional<Weakness> weakness; ///< A creature's, if it has one.
    std::vector<AbilityId> orders;    ///< What a companion does only when told to.
    Text hitText;                     ///< Shown when it hits with an ability that has no text.
    Text missText;                    ///< Likewise when it misses.
    Text hurtText;                    ///< Added when it is hit and not defeated.

    /// Every ability that it may come to use, apart from those that all have.
    std::vector<AbilityId> repertoire() const {
        std::vector<AbilityId> all = orders;
        for (const auto& [ability, from] : abilities)
            addOnce(all, ability);
        append(all, moves);
        for (const Phase& phase : phases)
            append(all, phase.moves);
        return all;
    }
};

/// A kind of character that the player can be.
struct CharacterClass {
    std::string id;                ///< What files call it.
    std::string name;              ///< What the player sees.
    std::string description;       ///< How it plays.
    Fighter fighter;               ///< Its numbers and abilities.
    std::vector<ThingCount> items; ///< What it starts with.
    std::vector<ThingCount> wears; ///< What it starts with equipped.
    int money = 0;                 ///< What it starts with in its purse.
};

/// The few rules of a fight that belong to no entry.
struct RpgRules {
    ResourceId vital;                 ///< What damage takes, and without which a fighter is defeated.
    EndingId defeat;                  ///< What the player's defeat comes to.
    std::vector<AbilityId> abilities; ///< What every class can do. The first is what a fighter does by default.
    std::vector<int> levels;          ///< The experience at which each level from 2 on is reached.
    int points = 0;                   ///< What a new character may add to their attributes.
    bool hasWeaknesses = false;       ///< Whether any creature has one.
    VerbId training;                  ///< By what the player makes the choice that a new level offers, if there is one.
};

} // namespace fogwalk
