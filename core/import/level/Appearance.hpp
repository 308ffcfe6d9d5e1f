#pragma once

#include "core/import/Phrasebook.hpp"
#include "core/import/level/LevelAnalysis.hpp"

#include <string>

namespace fogwalk::doom {

/// The kinds of place, by their shape.
enum class Shape : std::uint8_t { Nook, Stairs, Passage, Winding, Small, Large, Vast };

/// What a room is like. Shares are of its area.
struct Appearance {
    double area = 0;                      ///< In square units.
    Box box;                              ///< Around it.
    double floor = 0;                     ///< The mean height of its floor.
    double height = 0;                    ///< The mean from floor to ceiling.
    double light = 0;                     ///< The mean, from 0 to 255.
    double outdoors = 0;                  ///< The share that is under the sky.
    double harmful = 0;                   ///< The share whose floor hurts.
    double flooded = 0;                   ///< The share that is under its liquid.
    const yaml::Node* liquid = nullptr;   ///< The row of the commonest liquid, if there is any.
    const yaml::Node* ground = nullptr;   ///< The row of what most of its floor is, if the phrasebook knows that.
    const yaml::Node* material = nullptr; ///< The row of the commonest material of its walls; never null.
    const yaml::Node* trim = nullptr;     ///< The row of the next commonest, if there is much of it.
    std::vector<int> things;              ///< The types of those that stand in it.
    int steps = 0;                        ///< The most floors in it that each lie one step above the last.
    bool flickers = false;                ///< Whether much of its light does.
    std::uint32_t overlooks = NONE;       ///< The room that is best seen from it and that no way leads to, if any.

    /// The kind of place that it is.
    Shape shape() const;
};

/// By room, as the leaves of the tree that lie in it tell.
std::vector<Appearance> appearancesOf(const LevelAnalysis& analysis, const Phrasebook& book);

} // namespace fogwalk::doom
