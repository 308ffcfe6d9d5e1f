#pragma once

#include "core/solver/Budget.hpp"
#include "core/solver/Transition.hpp"

namespace fogwalk::solver {

/// One level of a decision diagram in which no path skips a level.
struct Layer {
    /// Leads from a node of this layer to one of the next.
    struct Arc {
        std::uint32_t from; ///< The node of this layer.
        std::int32_t value; ///< What the layer's variables are on this path.
        std::uint32_t to;   ///< The node of the next layer; 0 after the last.

        auto operator<=>(const Arc&) const = default; ///< Orders by all fields.
    };

    std::vector<VariableId> variables; ///< What it branches on. Several go together under one value.
    std::vector<Arc> arcs;             ///< In ascending order.
};

/// An order of variables, with what it does for a set.
struct Sifted {
    std::vector<VariableId> order; ///< The variables of the layers, from the top.
    double saved = 0;              ///< The part of their arcs that the layers lose by it, from 0 to 1.
};

/// Finds an order in which the set that `layers` hold is small, by moving each to its best place (Rudell's sifting).
///
/// Neighbours of which one decides the other move as one, as neither would gain by going first. Spends `budget`.
Sifted sift(std::vector<Layer> layers, Budget& budget);

} // namespace fogwalk::solver
