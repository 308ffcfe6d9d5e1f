#pragma once

#include "core/doom/bsp/Rebuild.hpp"

#include <string>
#include <variant>
#include <vector>

namespace fogwalk::bspviz {

/// What `bspviz` has been asked to do. An empty path means that no such file is wanted.
struct Options {
    std::string wad;                  ///< The file to read.
    std::string map;                  ///< The map; empty for the usual one.
    bool all = false;                 ///< Whether every map is taken instead.
    bool list = false;                ///< Whether only the directory is printed.
    bool info = false;                ///< Whether the map is described.
    std::vector<std::string> extract; ///< The lumps to write.
    std::string out = ".";            ///< The folder for extracted lumps.
    bool geomtest = false;            ///< Whether splitting is probed.
    bool verify = false;              ///< Whether the stored nodes and tables are checked.
    bool build = false;               ///< Whether a tree is built.
    doom::BuildOptions tree;          ///< How the tree is built.
    unsigned threads = 0;             ///< On how many threads; 0 for one on each core.
    bool stats = false;               ///< Whether its histograms are printed.
    std::string dot;                  ///< The file for the tree as DOT.
    std::string treePng;              ///< The file for the tree as Graphviz draws it.
    std::string overlay;              ///< The file for the tree drawn over the map.
    std::string json;                 ///< The file for the tree as JSON.
    std::string write;                ///< The file for the WAD with the new nodes.
    doom::LumpOptions lumps;          ///< What is written there beyond what is needed.
};

/// The options in `arguments`, or else the exit status once help or an error has been printed. It warns of flags that
/// have no effect. Throws FileError.
std::variant<Options, int> parseOptions(const std::vector<std::string>& arguments);

} // namespace fogwalk::bspviz
