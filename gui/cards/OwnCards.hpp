#pragma once

#include "core/loader/WorldList.hpp"
#include "core/ui/Views.hpp"

#include <functional>

namespace fogwalk {

/// A choice that the window adds to those of the session.
struct OwnChoice {
    std::string label;         ///< What it is.
    std::function<void()> act; ///< What it does; empty if it only closes its card.
    std::string detail;        ///< More about it; may be empty.
};

/// A card that belongs to the window, and that the session knows nothing of. Any choice closes it.
struct OwnCard {
    ScreenView view;                ///< All but the choices.
    std::vector<OwnChoice> choices; ///< What can be chosen.
    bool hasEmblem = false;         ///< Whether the icon stands above it.
};

/// Offers to `play` each of `worlds`, and to `openFile`.
OwnCard worldChooser(const std::vector<WorldListing>& worlds,
                     const std::function<void(const std::filesystem::path&)>& play,
                     const std::function<void()>& openFile);

/// Tells of the program, its libraries and `world`.
OwnCard aboutBox(const World& world);

} // namespace fogwalk
