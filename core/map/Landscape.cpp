#include "core/map/Landscape.hpp"

#include "core/base/Random.hpp"

#include <cmath>
#include <map>
#include <set>

namespace fogwalk::map {
namespace {

/// How far the ground reaches beyond a room, and beyond a corridor. A cell without a room stays a hole.
constexpr double ROOM_MARGIN = 39;
constexpr double CORRIDOR_MARGIN = 24;
/// How far the coast wanders either way.
constexpr double WANDER = 8;
/// How far it swells into capes, where the fog is open.
constexpr double SWELL = 40;
/// The distance between the places where a sign may stand.
constexpr double SIGN_PITCH = 21;

/// A box, or a line between two points.
struct Shape {
    Spot first;  ///< Its north-west corner, or one end.
    Spot last;   ///< Its south-east corner, or the other end.
    bool isLine; ///< Which it is.

    double distanceTo(Spot point) const {
        const Spot along = last - first;
        const Spot offset = point - first;
        const double length = along.x * along.x + along.y * along.y;
        const Spot gap =
            isLine ? offset -
                         along * std::clamp((offset.x * along.x + offset.y * along.y) / std::max(length, 1.0), 0.0, 1.0)
                   : offset - Spot{std::clamp(offset.x, 0.0, along.x), std::clamp(offset.y, 0.0, along.y)};
        return std::sqrt(gap.x * gap.x + gap.y * gap.y);
    }
};

Shape boxAt(Spot middle, Spot size) {
    return {middle - size * 0.5, middle + size * 0.5, false};
}

/// Points in rows and columns.
struct Grid {
    Spot corner; ///< The first.
    double step; ///< The distance between them.
    Point size;  ///< How many columns and rows there are.

    std::size_t count() const { return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y); }
    std::size_t indexOf(Point point) const {
        return static_cast<std::size_t>(point.y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(point.x);
    }
    Spot spotOf(Point point) const { return corner + Spot{point.x * step, point.y * step}; }

    /// Calls `visit` with the index of each point within `reach` of `shape`, and its distance from that.
    template <class Visit>
    void around(const Shape& shape, double reach, const Visit& visit) const {
        const auto span = [&](double one, double other, double start, int most) {
            return std::pair(
                std::max(0, static_cast<int>(std::ceil((std::min(one, other) - reach - start) / step))),
                std::min(most - 1, static_cast<int>(std::floor((std::max(one, other) + reach - start) / step))));
        };
        const auto [left, right] = span(shape.first.x, shape.last.x, corner.x, size.x);
        const auto [top, bottom] = span(shape.first.y, shape.last.y, corner.y, size.y);
        for (int y = top; y <= bottom; ++y)
            for (int x = left; x <= right; ++x)
                if (const double distance = shape.distanceTo(spotOf({x, y})); distance < reach)
                    visit(indexOf({x, y}), distance);
    }
};

/// The grid of that `step` over the area from `first` to `last`, whose points are multiples of it once they are
/// shifted.
Grid gridOver(Spot first, Spot last, double step, Spot shift) {
    const Spot corner =
        Spot{std::floor((first.x + shift.x) / step), std::floor((first.y + shift.y) / step)} * step - shift;
    return {corner,
            step,
            {static_cast<int>((last.x - corner.x) / step) + 2, static_cast<int>((last.y - corner.y) / step) + 2}};
}

std::uint64_t hashAt(std::uint64_t seed, std::int64_t x, std::int64_t y) {
    return scramble(seed + static_cast<std::uint64_t>(x) * 0x9e3779b97f4a7c15 +
                    static_cast<std::uint64_t>(y) * 0xc2b2ae3d27d4eb4f);
}

/// A number from 0 to 1 that changes smoothly with `point`, about once in each unit.
double noiseAt(std::uint64_t seed, Spot point) {
    const Spot whole{std::floor(point.x), std::floor(point.y)};
    const auto eased = [](double part) { return part * part * (3 - 2 * part); };
    const auto corner = [&](int x, int y) {
        return static_cast<double>(
                   hashAt(seed, static_cast<std::int64_t>(whole.x) + x, static_cast<std::int64_t>(whole.y) + y) &
                   0xffff) /
               0xffff;
    };
    const double across = eased(point.x - whole.x);
    const double north = corner(0, 0) + (corner(1, 0) - corner(0, 0)) * across;
    const double south = corner(0, 1) + (corner(1, 1) - corner(0, 1)) * across;
    return north + (south - north) * eased(point.y - whole.y);
}

std::vector<Shape> segmentsOf(const MapFigure& figure, bool onlyExplored) {
    std::vector<Shape> segments;
    for (const MapFigure::Line& line : figure.lines)
        for (std::size_t i = 1; i < line.course.size() && (line.explored || !onlyExplored); ++i)
            segments.push_back({line.course[i - 1], line.course[i], true});
    return segments;
}

/// The cells that a cape must not cover: those with a `?`, and the empty ones between two visited rooms.
std::vector<Point> cellsKeptClear(const MapFigure& figure) {
    std::set<Point> visited;
    std::vector<Point> cells;
    for (const RoomCell& room : figure.rooms)
        if (room.fog == Fog::Known)
            cells.push_back(room.cell.at);
        else
            visited.insert(room.cell.at);
    for (const Point cell : visited)
        for (const Point step : {Point{1, 0}, Point{0, 1}})
            if (!visited.contains(cell + step) && visited.contains(cell + step * 2))
                cells.push_back(cell + step);
    return cells;
}

/// The greater of two depths, and a little more where they are close, so that shapes run together without a crease.
double joined(double one, double other) {
    constexpr double BLEND = 16;
    const double closeness = std::max(BLEND - std::abs(one - other), 0.0);
    return std::max(one, other) + closeness * closeness / (4 * BLEND);
}

/// A weighted mean of colours.
struct TintSum {
    std::array<float, 3> channels{}; ///< Blue, green and red, each times its weight.
    float weight = 0;                ///< Of all.

    void add(Rgb tint, float share) {
        for (std::size_t i = 0; i < channels.size(); ++i)
            channels[i] += static_cast<float>(tint >> (8 * i) & 0xff) * share;
        weight += share;
    }
    Rgb mean(Rgb otherwise) const {
        Rgb tint = 0;
        for (std::size_t i = 0; i < channels.size() && weight > 0; ++i)
            tint |= static_cast<Rgb>(channels[i] / weight) << (8 * i);
        return weight > 0 ? tint : otherwise;
    }
};

} // namespace

Landscape::Landscape(const MapView& view, const MapFigure& figure, const Rect& cells, double step)
    : seed_(scramble(view.seed())), shift_(MapFigure::centreOf(view.origin())), step_(FINEST_STEP) {
    while (step_ < step)
        step_ *= 2;
    const Grid grid = gridOver(MapFigure::centreOf(cells.first) - MapFigure::PITCH * 0.5,
                               MapFigure::centreOf(cells.last) + MapFigure::PITCH * 0.5, step_, shift_);
    corner_ = grid.corner;
    size_ = grid.size;
    samples_.resize(grid.count());
    survey(figure);
    if (step_ <= 2 * FINEST_STEP)
        scatterSigns(figure);
}

std::vector<std::vector<Spot>> Landscape::contours(double depth) const {
    // Marching squares. An edge of the grid is known by the sum of its ends, and each crossing leads to the next.
    constexpr std::array<Point, 4> CORNERS{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    std::map<Point, std::pair<Spot, Point>> crossings;
    const auto addSquare = [&](Point square) {
        const auto cornerAt = [&](std::size_t turn) { return square + CORNERS[turn % CORNERS.size()]; };
        const auto isInside = [&](std::size_t turn) { return depthAt(cornerAt(turn)) > depth; };
        for (std::size_t turn = 0; turn < CORNERS.size(); ++turn) {
            if (isInside(turn) || !isInside(turn + 1))
                continue;
            std::size_t exit = turn + 1;
            while (isInside(exit + 1))
                ++exit;
            const Point from = cornerAt(turn);
            const Point way = cornerAt(turn + 1) - from;
            const double part = (depth - depthAt(from)) / (depthAt(from + way) - depthAt(from));
            crossings[from * 2 + way] = {corner_ + Spot{from.x + way.x * part, from.y + way.y * part} * step_,
                                         cornerAt(exit) + cornerAt(exit + 1)};
        }
    };
    for (int y = -1; y < size_.y; ++y)
        for (int x = -1; x < size_.x; ++x)
            if (std::abs(depthAt({x, y}) - depth) < 4 * step_ + WANDER || x < 0 || y < 0 || x + 1 == size_.x ||
                y + 1 == size_.y)
                addSquare({x, y});

    std::vector<std::vector<Spot>> lines;
    while (!crossings.empty()) {
        std::vector<Spot>& line = lines.emplace_back();
        for (auto crossing = crossings.begin(); crossing != crossings.end();) {
            const auto [spot, next] = crossing->second;
            line.push_back(spot);
            crossings.erase(crossing);
            crossing = crossings.find(next);
        }
    }
    // A speck would read as a blot.
    std::erase_if(lines, [&](const std::vector<Spot>& line) { return static_cast<double>(line.size()) * step_ < 64; });
    return lines;
}

void Landscape::survey(const MapFigure& figure) {
    constexpr double FAR = HAZE + WANDER + SWELL;
    const Grid grid{corner_, step_, size_};
    std::vector<double> depths(samples_.size(), -FAR);
    std::vector<TintSum> tints(samples_.size());
    for (const RoomCell& room : figure.rooms) {
        if (room.fog == Fog::Known)
            continue;
        const Rgb tint = tintOf(room);
        grid.around(boxAt(MapFigure::centreOf(room.cell.at), MapFigure::ROOM), ROOM_MARGIN + FAR,
                    [&](std::size_t index, double distance) {
                        depths[index] = std::max(depths[index], ROOM_MARGIN - distance);
                        const double nearness = 1 - distance / (ROOM_MARGIN + FAR);
                        const double fourth = (nearness * nearness) * (nearness * nearness);
                        tints[index].add(tint, static_cast<float>(fourth * fourth + 1e-9));
                    });
    }
    std::vector<double> alongCorridors(samples_.size(), -2 * FAR);
    for (const Shape& segment : segmentsOf(figure, true))
        grid.around(segment, CORRIDOR_MARGIN + FAR, [&](std::size_t index, double distance) {
            alongCorridors[index] = std::max(alongCorridors[index], CORRIDOR_MARGIN - distance);
        });

    constexpr double EASING = 56;
    std::vector<double> openness(samples_.size(), 1);
    for (const Point cell : cellsKeptClear(figure))
        grid.around(boxAt(MapFigure::centreOf(cell), MapFigure::ROOM), EASING, [&](std::size_t index, double distance) {
            openness[index] = std::min(openness[index], distance / EASING);
        });

    const Rgb plain = tintOf({});
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; ++x) {
            const std::size_t index = grid.indexOf({x, y});
            const Spot at = grid.spotOf({x, y}) + shift_;
            double depth = joined(depths[index], alongCorridors[index]);
            if (depth > -FAR)
                depth +=
                    SWELL * openness[index] * noiseAt(seed_ + 4, at * (1 / 125.0)) +
                    WANDER * (1.3 * noiseAt(seed_, at * (1 / 41.0)) + 0.7 * noiseAt(seed_ + 1, at * (1 / 15.0)) - 1);
            samples_[index] = {static_cast<float>(std::max(depth, -HAZE)),
                               static_cast<float>(0.65 * noiseAt(seed_ + 2, {at.x / 260, at.y / 110}) +
                                                  0.35 * noiseAt(seed_ + 3, {at.x / 90, at.y / 40})),
                               tints[index].mean(plain)};
        }
    }
}

void Landscape::scatterSigns(const MapFigure& figure) {
    constexpr double JITTER = 4;
    constexpr double CLEARANCE = 11;
    const Grid grid =
        gridOver(corner_, corner_ + Spot{(size_.x - 1) * step_, (size_.y - 1) * step_}, SIGN_PITCH, shift_);
    std::vector<std::pair<double, const RoomCell*>> nearest(grid.count(), {2 * ROOM_MARGIN, nullptr});
    std::vector<Shape> obstacles = segmentsOf(figure, false);
    for (const RoomCell& room : figure.rooms) {
        const Shape box = obstacles.emplace_back(boxAt(MapFigure::centreOf(room.cell.at), MapFigure::ROOM));
        if (room.landmark)
            obstacles.push_back(boxAt(MapFigure::landmarkOf(room), {22, 22}));
        grid.around(box, room.fog == Fog::Known ? 0 : 2 * ROOM_MARGIN, [&](std::size_t index, double distance) {
            if (distance < nearest[index].first)
                nearest[index] = {distance, &room};
        });
    }
    for (const MapFigure::Chip& chip : figure.chips)
        obstacles.push_back(boxAt(chip.at, chip.degrees == 0 ? Spot{chip.widest * 0.6, 8} : Spot{8, chip.widest}));
    for (const MapFigure::Lettering& name : figure.regions)
        obstacles.push_back(boxAt(name.at, {name.width, 4}));
    for (const Shape& obstacle : obstacles)
        grid.around(obstacle, CLEARANCE,
                    [&](std::size_t index, double /*distance*/) { nearest[index].second = nullptr; });

    for (int y = 0; y < grid.size.y; ++y) {
        for (int x = 0; x < grid.size.x; ++x) {
            const RoomCell* room = nearest[grid.indexOf({x, y})].second;
            const Spot place = grid.spotOf({x, y});
            Random dice(hashAt(seed_, std::llround(place.x + shift_.x), std::llround(place.y + shift_.y)), 0);
            const Spot at = place + Spot{dice.between(-100, 100) / 100.0, dice.between(-100, 100) / 100.0} * JITTER;
            const Spot sample = (at - corner_) * (1 / step_);
            if (!room ||
                depthAt({static_cast<int>(std::lround(sample.x)), static_cast<int>(std::lround(sample.y))}) < CLEARANCE)
                continue;
            const TerrainStyle& style = styleOf(drawnTerrainOf(*room));
            if (dice.between(0, 99) < style.density)
                signs_.push_back({at, style.signs[static_cast<std::size_t>(dice.between(0, 2))], style.tint});
        }
    }
}

double Landscape::depthAt(Point sample) const {
    return Rect{{}, size_ - Point{1, 1}}.contains(sample) ? samples_[Grid{corner_, step_, size_}.indexOf(sample)].depth
                                                          : -HAZE;
}

} // namespace fogwalk::map
