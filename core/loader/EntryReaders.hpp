#pragma once

#include "core/loader/WorldValidator.hpp"

// Each kind of entry is read in two passes. `declare...` gives an entry and its named parts their ids, so that
// anything can refer to them. `read...` then fills in the definition.

namespace fogwalk {

/// Declares a room with its exits and scenery.
void declareRoom(WorldValidator& validator, const yaml::Entry& entry);
/// Reads a room, and records in `exitOrigins` where each of its exits is written.
void readRoom(WorldValidator& validator, const yaml::Entry& entry, std::vector<yaml::Location>& exitOrigins);

/// Declares a region with its scenery.
void declareRegion(WorldValidator& validator, const yaml::Entry& entry);
/// Reads a region.
void readRegion(WorldValidator& validator, const yaml::Entry& entry);

/// Declares the scenery of `owner`, which is a prefix of ids such as "room/hall/".
void declareScenery(WorldValidator& validator, std::string_view owner, std::span<const yaml::Entry> entries);
/// Reads one piece of the scenery of `owner`.
ThingId readScenery(WorldValidator& validator, std::string_view owner, const yaml::Entry& entry);

/// Reads an item.
void readItem(WorldValidator& validator, const yaml::Entry& entry);
/// Reads the player, whose `node` may be empty.
void readPlayer(WorldValidator& validator, const yaml::Node& node);

/// Declares an NPC with the steps of its dialogue.
void declareNpc(WorldValidator& validator, const yaml::Entry& entry);
/// Reads an NPC.
void readNpc(WorldValidator& validator, const yaml::Entry& entry);

/// Declares a quest with its stages.
void declareQuest(WorldValidator& validator, const yaml::Entry& entry);
/// Reads a quest.
void readQuest(WorldValidator& validator, const yaml::Entry& entry);
/// Reads an ending.
void readEnding(WorldValidator& validator, const yaml::Entry& entry);
/// Declares a question.
void declareQuestion(WorldValidator& validator, const yaml::Entry& entry);

/// Reads a question.
void readQuestion(WorldValidator& validator, const yaml::Entry& entry);

/// Reads a secret.
void readSecret(WorldValidator& validator, const yaml::Entry& entry);
/// Reads a list of the journal.
void readList(WorldValidator& validator, const yaml::Entry& entry);
/// Reads an entry of the action menus. Verbs must have been read.
void readOffer(WorldValidator& validator, const yaml::Entry& entry);
/// Adds offers for those of the world's own verbs that are not secret, and that none of its offers starts with.
void offerOwnVerbs(World& world);
/// Reads the things under `key`, by their ids or their kinds. They come sorted.
std::vector<ThingId> readObjects(WorldValidator& validator, yaml::Fields& fields, std::string_view key);
/// Reads the rooms under `room` and `region`. They come sorted.
std::vector<RoomId> readRooms(WorldValidator& validator, yaml::Fields& fields);

/// Reads a hint.
void readHint(WorldValidator& validator, const yaml::Entry& entry);
/// Reads one entry of `intendedDeadEnds`.
void readIntendedDeadEnd(WorldValidator& validator, const yaml::Entry& entry);
/// Reads a combination.
void readCombination(WorldValidator& validator, const yaml::Entry& entry);

/// Reads a rule. Rooms and verbs must have been read.
void readRule(WorldValidator& validator, const yaml::Entry& entry);

/// Reads a verb. The vocabulary must have been read.
void readVerb(WorldValidator& validator, const yaml::Entry& entry);

/// Notes the first verb for each behaviour once all verbs are read, and reports at `header` if one has none.
void findStandardVerbs(WorldValidator& validator, const yaml::Node& header);
/// Adds the pattern `text` to `verb`. Faults are reported at `node`.
void addPattern(WorldValidator& validator, const yaml::Node& node, std::string_view text, Verb& verb);

/// Reads one list of the vocabulary.
void readWords(WorldValidator& validator, const yaml::Entry& entry);

} // namespace fogwalk
