#pragma once

#include "core/model/Ids.hpp"

#include <vector>

namespace fogwalk {

class Turn;
struct World;

/// What the player decides before a game with the RPG rules.
struct CharacterChoice {
    ClassId role;            ///< Their class; none for the first.
    bool story = false;      ///< Whether they play on story difficulty.
    std::vector<int> points; ///< By attribute, what they add to it. If this is empty, the points are spread evenly.
};

/// By attribute, the world's points spread over those that can be trained.
std::vector<int> evenPoints(const World& world);

/// Makes the player that character, with the things and the money of their class.
void becomeCharacter(Turn& turn, const CharacterChoice& choice);

} // namespace fogwalk
