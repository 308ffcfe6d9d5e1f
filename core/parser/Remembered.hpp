#pragma once

#include "core/game/StateView.hpp"
#include "core/parser/Sentence.hpp"

// What the player can name although it is not here: the rooms they have been in and the things they have seen.

namespace fogwalk::parser {

/// Every thing whose place the player remembers.
std::vector<ThingId> rememberedThings(const StateView& view);
/// The visited rooms whose name or alias the words of `phrase` fit best.
std::vector<RoomId> roomsCalled(const StateView& view, Tokens phrase);
/// The same, or else the room next door that it fits better. That tells the player no more than a step would.
std::vector<RoomId> destinationsCalled(const StateView& view, Tokens phrase);
/// Whether `phrase` is the whole name of `room`, or one of its aliases.
bool isWholeNameOf(const Room& room, Tokens phrase);
/// Whether `phrase` is that, or has the last word of one and no word that it lacks.
bool canMean(Tokens phrase, const Room& room);
/// Whether the player can read all of `phrase` in the name or the description of their room.
bool isInView(const StateView& view, Tokens phrase);
/// The words of the names of all visited rooms and remembered things, sorted.
std::vector<std::string> rememberedWords(const StateView& view);
/// The words of what the player can read of their room now.
std::vector<std::string> wordsInView(const StateView& view);

} // namespace fogwalk::parser
