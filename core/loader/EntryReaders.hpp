#pragma once

#include "core/loader/WorldValidator.hpp"

// Each kind of entry is read in two passes. `declare...` gives an entry and its named parts their ids, so that
// anything can refer to them. `read...` then fills in the definition.

namespace fogwalk {

/// Declares a room with its exits and scenery.
void declareRoom(WorldValidator& validator, const Entry& entry);
/// Reads a room, and records in `exitOrigins` where each of its exits is written.
void readRoom(WorldValidator& validator, const Entry& entry, std::vector<Location>& exitOrigins);

/// Declares a region with its scenery.
void declareRegion(WorldValidator& validator, const Entry& entry);
/// Reads a region.
void readRegion(WorldValidator& validator, const Entry& entry);

/// Declares the scenery of `owner`, which is a prefix of ids such as "room/hall/".
void declareScenery(WorldValidator& validator, std::string_view owner, std::span<const Entry> entries);
/// Reads one piece of the scenery of `owner`.
ThingId readScenery(WorldValidator& validator, std::string_view owner, const Entry& entry);

/// Reads an item.
void readItem(WorldValidator& validator, const Entry& entry);
/// Reads the player, whose `node` may be empty.
void readPlayer(WorldValidator& validator, const Node& node);

/// Declares an NPC with the steps of its dialogue.
void declareNpc(WorldValidator& validator, const Entry& entry);
/// Reads an NPC.
void readNpc(WorldValidator& validator, const Entry& entry);

/// Declares a quest with its stages.
void declareQuest(WorldValidator& validator, const Entry& entry);
/// Reads a quest.
void readQuest(WorldValidator& validator, const Entry& entry);
/// Reads an ending.
void readEnding(WorldValidator& validator, const Entry& entry);
/// Reads a hint.
void readHint(WorldValidator& validator, const Entry& entry);
/// Reads one entry of `intendedDeadEnds`.
void readIntendedDeadEnd(WorldValidator& validator, const Entry& entry);
/// Reads a combination.
void readCombination(WorldValidator& validator, const Entry& entry);

/// Reads a rule. Rooms and verbs must have been read.
void readRule(WorldValidator& validator, const Entry& entry);

/// Reads a verb. The vocabulary must have been read.
void readVerb(WorldValidator& validator, const Entry& entry);

/// Notes the first verb for each behaviour once all verbs are read, and reports at `header` if one has none.
void findStandardVerbs(WorldValidator& validator, const Node& header);
/// Adds the pattern `text` to `verb`. Faults are reported at `node`.
void addPattern(WorldValidator& validator, const Node& node, std::string_view text, Verb& verb);

/// Reads one list of the vocabulary.
void readWords(WorldValidator& validator, const Entry& entry);

} // namespace fogwalk
