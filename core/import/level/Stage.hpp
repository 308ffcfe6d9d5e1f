#pragma once

#include "core/import/Draft.hpp"
#include "core/import/level/Prose.hpp"

namespace fogwalk::doom {

/// The world of a level while it is being written. Its parts are added by the functions below, in that order.
struct Stage {
    /// A room, with what has been put into it so far.
    struct Room : RoomWords {
        std::string id;  ///< What the files call it.
        Value items;     ///< What lies there.
        Value creatures; ///< Who waits there.
        Value exits;     ///< Its ways out.
    };

    /// Sets up the bare rooms of `surveyed`, which must outlive it.
    explicit Stage(const Site& surveyed);

    /// The flag of a mechanism, or the item of a key.
    const std::string& idOf(Boon boon);
    /// The condition that all of `needs` are met; empty if there are none.
    Value conditionFor(const Needs& needs);
    /// Adds a rule with an id made of `name`.
    void addRule(std::string_view name, Value rule) { draft.rules.add(ruleId(name), std::move(rule)); }

    const Site& site;                    ///< The level.
    const Phrasebook book{"doom"};       ///< The words for it.
    std::vector<Room> rooms;             ///< As in its floorplan.
    Draft draft;                         ///< All but the rooms.
    std::map<Boon, std::size_t> opens;   ///< For a mechanism, the first room in which it opens a way.
    std::map<Boon, Value> reveals;       ///< For a mechanism, the hidden exits that it shows.
    std::map<std::size_t, int> bossesIn; ///< By room, the type of monster whose death does something.
    std::map<int, Value> onBossDeath;    ///< By such a type, those effects.
    std::map<Boon, std::string> boonIds; ///< See `idOf`.
    IdMaker ruleId;                      ///< For rules.
    IdMaker flagId;                      ///< For flags.
};

/// Adds the exits, with their doors and hidden panels.
void addWays(Stage& stage);

/// Adds the keys, the switches, the triggers in the floor and the endings.
void addTasks(Stage& stage);

/// Adds the player's class, the creatures and the supplies.
void addPopulation(Stage& stage);

} // namespace fogwalk::doom
