#pragma once

#include "core/import/level/Site.hpp"

#include <string>

namespace fogwalk::doom {

/// What walls are made of.
struct Material {
    std::string_view textures;   ///< The starts of the names of its textures, with spaces between them.
    std::string_view adjectives; ///< For the names of rooms, likewise.
    std::string_view walls;      ///< What follows "walls of".
    bool natural = false;        ///< Whether nobody built it.
};

/// What covers a floor.
struct Liquid {
    std::string_view flats;     ///< The starts of the names of its flats, with spaces between them.
    std::string_view adjective; ///< For the name of a room.
    std::string_view noun;      ///< What it is called.
    std::string_view look;      ///< What examining it shows.
};

/// What a room is like. Shares are of its area.
struct Looks {
    double area = 0;                    ///< In square units.
    Box box;                            ///< Around it.
    double height = 0;                  ///< The mean from floor to ceiling.
    double light = 0;                   ///< The mean, from 0 to 255.
    double outdoors = 0;                ///< The share that is under the sky.
    double harmful = 0;                 ///< The share whose floor hurts.
    double flooded = 0;                 ///< The share that is under its liquid.
    const Liquid* liquid = nullptr;     ///< The commonest, if there is any.
    const Material* material = nullptr; ///< The commonest on its walls; never null.
    const Material* trim = nullptr;     ///< The next commonest, if there is much of it.
    std::vector<int> things;            ///< The types of those that stand in it.
    int steps = 0;                      ///< The most floors in it that each lie one step above the last.
    bool flickers = false;              ///< Whether much of its light does.
};

/// By room, as the leaves of the tree that lie in it tell.
std::vector<Looks> looksOf(const Site& site);

} // namespace fogwalk::doom
