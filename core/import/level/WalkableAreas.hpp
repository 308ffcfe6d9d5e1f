#pragma once

#include "core/import/level/LevelMechanics.hpp"

#include <functional>
#include <map>

namespace fogwalk::doom {

/// The player's body, as the engine has it.
namespace body {
inline constexpr double RADIUS = 16; ///< Half the side of their square.
inline constexpr int HEIGHT = 56;    ///< The headroom that they need.
inline constexpr int STEP = 24;      ///< The most that they climb.
} // namespace body

/// Where the player's body fits between the walls, whatever the heights.
///
/// It tries their centre on a fine grid. The engine stands them on the highest floor that their square touches, so
/// neighbouring points at which it touches the same sectors are all alike, and make one spot.
class WalkableAreas {
public:
    /// Where two spots meet, or face each other across lower ground.
    struct Contact {
        std::uint32_t to; ///< The other spot.
        double width = 0; ///< How long the border is.
        double gap = 0;   ///< How far it is through the air; 0 for a step.
        Heights between;  ///< The highest floor and the lowest ceiling along such a gap.
    };

    /// A patch of points that are alike.
    struct Spot {
        std::vector<std::uint32_t> sectors; ///< Those that the body touches.
        std::vector<std::size_t> before;    ///< The teleporters whose lines are just ahead.
        std::vector<std::size_t> past;      ///< Those whose lines are just behind.
        std::uint32_t home = NONE;          ///< The sector under the centre.
        double area = 0;                    ///< Of the patch.
        Vec centre;                         ///< Its centre of mass.
        Box box;                            ///< Around it.
        std::vector<Contact> contacts;      ///< Where the player may get to from it.
    };

    /// Surveys all that hangs together with `start` or with the end of a teleporter. All must outlive it.
    ///
    /// Throws ImportError if the level is too large.
    WalkableAreas(const Level& level, const Tree& tree, const LevelMechanics& mechanics, Vec start);

    /// In the order of their finding.
    const std::vector<Spot>& spots() const { return spots_; }
    /// The spots with a point within `reach` of `point` on both axes, the nearest first.
    std::vector<std::uint32_t> spotsNear(Vec point, double reach) const;
    /// The spots with a point on `segment`, as nearly as the grid tells.
    std::vector<std::uint32_t> spotsOn(const Segment& segment) const;
    /// The sector at `point`; NONE in the void.
    std::uint32_t sectorAt(Vec point) const;

private:
    /// What the body touches at a point: sectors, and above those the two sides of each teleporter.
    using Marks = std::vector<std::uint32_t>;

    /// Calls `visit` with each point of the grid in `box`, and its place.
    template <class Visit>
    void forEachPoint(const Box& box, const Visit& visit) const;
    /// The place of a point of the grid.
    Vec placeOf(std::size_t point) const;
    /// The number of `marks` with `mark` added.
    std::uint32_t with(std::uint32_t marks, std::uint32_t mark);
    /// Marks the points at which the body touches a line or a pillar.
    void markLines(const LevelMechanics& mechanics);
    /// Marks those near one line.
    void markLine(std::uint32_t linedef, const std::function<void(std::uint32_t& marks, Vec place)>& mark);
    /// Makes spots of all that hangs together with `seed`.
    void flood(Vec seed);
    /// Makes a spot of the points like `first`, and adds the others around it to `frontier`.
    void growSpot(std::size_t first, std::vector<std::size_t>& frontier);
    /// Finds the contacts of all spots.
    void connect(const LevelMechanics& mechanics);
    /// Adds the leaps from `point` in steps of `stride` to `contacts`.
    void leapFrom(std::size_t point, std::ptrdiff_t stride, const std::vector<Heights>& standing,
                  const std::vector<int>& highest,
                  std::map<std::pair<std::uint32_t, std::uint32_t>, Contact>& leaps) const;

    const Level& level_;                 ///< The map.
    const Tree& tree_;                   ///< Finds the sector at a point.
    double pitch_ = 4;                   ///< The distance between points.
    Vec origin_;                         ///< The place of the first.
    std::size_t columns_ = 0;            ///< How many make a row.
    std::vector<std::uint32_t> marksAt_; ///< By point, the number of its marks, or NONE where the body does not fit.
    std::vector<std::uint32_t> spotAt_;  ///< By point, its spot or NONE.
    std::vector<Marks> marks_{{}};       ///< Each distinct set of marks, by its number.
    std::map<Marks, std::uint32_t> numbers_;                                ///< The number of each set in `marks_`.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> sums_; ///< What `with` has given.
    std::vector<Spot> spots_;                                               ///< See `spots()`.
};

} // namespace fogwalk::doom
