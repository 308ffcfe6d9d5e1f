#pragma once

#include "core/map/Geometry.hpp"

#include <cstdint>
#include <unordered_map>
#include <utility>

namespace fogwalk::map {

/// A set of cells, kept as one word for each square of eight by eight, so that neighbours are looked up together.
class CellSet {
public:
    /// Whether it has `cell`.
    bool contains(const Cell& cell) const {
        const auto square = squares_.find(squareOf(cell));
        return square != squares_.end() && (square->second & bitOf(cell)) != 0;
    }

    /// Adds `cell`, and says whether it is new.
    bool insert(const Cell& cell) {
        std::uint64_t& square = squares_[squareOf(cell)];
        return (std::exchange(square, square | bitOf(cell)) & bitOf(cell)) == 0;
    }

private:
    /// The bit of `cell` in its square.
    static std::uint64_t bitOf(const Cell& cell) { return std::uint64_t{1} << slotInSquare(cell.at); }

    std::unordered_map<Cell, std::uint64_t, CellHash> squares_; ///< Only those with a cell in them.
};

} // namespace fogwalk::map
