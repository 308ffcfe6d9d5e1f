#pragma once

#include "core/map/MapFigure.hpp"
#include "core/map/MapSigns.hpp"

namespace fogwalk::map {

/// A line that follows the coast.
struct CoastLine {
    double depth;   ///< How far inside the coast it runs.
    double weight;  ///< How wide it is.
    double opacity; ///< From 0 to 1.
};

/// The coast, and the fainter lines that echo it in the fog.
inline constexpr std::array<CoastLine, 3> COAST_LINES{{{0, 1.5, 0.85}, {-6, 1, 0.3}, {-14, 1, 0.14}}};

/// The ground of a part of one level: how far each point lies inside what is explored, its tint, and the signs on it.
///
/// It follows from the visited rooms, the corridors between them and the seed. Its grid and its noise are fixed to the
/// start room, so a point looks the same from whichever part of the level it is worked out.
class Landscape {
public:
    /// The finest distance between samples.
    static constexpr double FINEST_STEP = 8;
    /// How far beyond the coast the fog is still thin.
    static constexpr double HAZE = 46;

    /// One point of the grid.
    struct Sample {
        float depth = -HAZE; ///< How far inside the coast it lies; negative in the fog.
        float cloud = 0;     ///< How pale the fog is there, from 0 to 1.
        Rgb tint = 0;        ///< That of the rooms nearby.
    };

    /// A sign of the terrain.
    struct Sign {
        Spot at;                  ///< Its middle.
        std::string_view outline; ///< Its path.
        Rgb tint;                 ///< That of its terrain.
    };

    /// Samples the `cells` of `figure`, which has a margin of two more, at least `step` apart. At a coarse step it has
    /// no signs.
    Landscape(const MapView& view, const MapFigure& figure, const Rect& cells, double step);

    Spot corner() const { return corner_; }                         ///< Where the first sample lies.
    double step() const { return step_; }                           ///< The distance between samples.
    Point size() const { return size_; }                            ///< How many columns and rows there are.
    const std::vector<Sample>& samples() const { return samples_; } ///< Row by row.
    const std::vector<Sign>& signs() const { return signs_; }       ///< From the north.

    /// The closed lines along which the ground has that `depth`. At 0 they are the coast.
    std::vector<std::vector<Spot>> contours(double depth) const;

private:
    /// Works out the samples.
    void survey(const MapFigure& figure);
    /// Sets signs on the ground wherever they touch nothing of `figure`.
    void scatterSigns(const MapFigure& figure);
    /// The depth at a point of the grid, which is fog beyond its edge.
    double depthAt(Point sample) const;

    std::uint64_t seed_;          ///< Decides the noise.
    Spot shift_;                  ///< What makes a position one that never changes in play.
    double step_;                 ///< See `step()`.
    Spot corner_;                 ///< See `corner()`.
    Point size_;                  ///< See `size()`.
    std::vector<Sample> samples_; ///< See `samples()`.
    std::vector<Sign> signs_;     ///< See `signs()`.
};

} // namespace fogwalk::map
