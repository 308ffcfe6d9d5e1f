#pragma once

#include "core/import/Draft.hpp"
#include "core/import/level/Prose.hpp"

namespace fogwalk::doom {

/// The world of a level while it is being written. Its parts are added by the functions below, in that order.
struct LevelDraft {
    /// A room, with what has been put into it so far.
    struct Room : RoomWords {
        std::string id;                    ///< What the files call it.
        yaml::Value items;                 ///< What lies there.
        yaml::Value creatures;             ///< Who waits there.
        yaml::Value exits;                 ///< Its ways out.
        std::vector<yaml::Value> fixtures; ///< The texts about its lifts, shutters and the like, which may change.
    };

    /// Sets up the bare rooms of `analysed`, which must outlive it.
    explicit LevelDraft(const LevelAnalysis& analysed);

    /// The flag of a mechanism, or the item of a key.
    const std::string& idOf(Unlock unlock);
    /// The condition that all of `needs` are met; empty if there are none.
    yaml::Value conditionFor(const Requirements& needs);
    /// Adds a rule with an id made of `name`.
    void addRule(std::string_view name, yaml::Value rule) { draft.rules.add(ruleId(name), std::move(rule)); }

    const LevelAnalysis& analysis;           ///< The level.
    const Phrasebook book{"doom"};           ///< The words for it.
    std::vector<Room> rooms;                 ///< As in its floorplan.
    Draft draft;                             ///< All but the rooms.
    std::map<Unlock, std::size_t> opens;     ///< For a mechanism, the first room in which it opens a way.
    std::map<Unlock, yaml::Value> reveals;   ///< For a mechanism, the hidden exits that it shows.
    std::map<std::size_t, int> bossesIn;     ///< By room, the type of monster whose death does something.
    std::map<int, yaml::Value> onBossDeath;  ///< By such a type, those effects.
    std::map<Unlock, std::string> unlockIds; ///< See `idOf`.
    IdMaker ruleId;                          ///< Gives each rule an unused id.
    IdMaker flagId;                          ///< Gives each flag an unused id.
};

/// Where the way to the end of a level that cannot be won stops, and why, as a sentence.
std::string impasseOf(const LevelAnalysis& analysis);

/// Adds the exits, with their doors and hidden panels.
void addWays(LevelDraft& output);

/// Adds the keys, the switches, the triggers in the floor and the endings.
void addTasks(LevelDraft& output);

/// Adds the player's class, the creatures and the supplies.
void addPopulation(LevelDraft& output);

} // namespace fogwalk::doom
