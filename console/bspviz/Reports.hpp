#pragma once

#include "core/doom/bsp/Tree.hpp"

#include <string>

// What `bspviz` prints. Each text ends with a line break.

namespace fogwalk::bspviz {

/// The directory, and the names of the maps.
std::string listText(const doom::Wad& wad);

/// One line with the format and the counts of `level`.
std::string summaryText(const doom::Level& level);

/// The counts and bounds of `level`, its stored tree, and its departures from the format.
std::string infoText(const doom::MapLumps& lumps, const doom::Level& level);

/// What some partitions do to the lines of `level`, and the boxes around their sides.
std::string geomtestText(const doom::Level& level, double eps);

/// What checking the stored nodes and tables has come to.
struct CheckResult {
    bool isSound;     ///< Whether they are there and have no fault.
    std::string text; ///< Says so, or lists the faults.
};

/// Checks the nodes, the REJECT and the BLOCKMAP that are stored with `level`.
CheckResult checkStored(const doom::MapLumps& lumps, const doom::Level& level);

/// One line with `figures`, after `label`.
std::string figuresText(std::string_view label, const doom::TreeStats& figures);

/// The histograms of the splits of each side, and of the depths and areas of the leaves.
std::string statsText(const doom::Tree& tree, const doom::Level& level);

} // namespace fogwalk::bspviz
