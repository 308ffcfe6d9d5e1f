#pragma once

#include "core/doom/bsp/Tree.hpp"

#include <string>

// The contents of the files that show a tree.

namespace fogwalk::bspviz {

/// The kinds of picture.
enum class PictureFormat { Png, Svg };

/// `tree` drawn over the lines of `level`, with north up.
std::string overlayOf(const doom::Tree& tree, const doom::Level& level, PictureFormat format);

/// `tree` in Graphviz's language. With `levels`, each node at that depth stands for all below it.
std::string dotOf(const doom::Tree& tree, const doom::Level& level, std::optional<std::size_t> levels = {});

/// How many levels of `tree` Graphviz can draw in a moment; none if it can draw all.
std::optional<std::size_t> drawableLevels(const doom::Tree& tree);

/// The PNG that the program `dot` makes of `graph`. Throws if that is missing or fails.
std::string drawnByGraphviz(std::string_view graph);

/// All of `tree`, as one line of JSON.
std::string jsonOf(const doom::Tree& tree, const doom::Level& level);

} // namespace fogwalk::bspviz
