#include "core/map/layout/LaneGrid.hpp"

#include <limits>
#include <queue>

namespace fogwalk::map {
namespace {

constexpr std::uint8_t CLOSED = 0xFF;
constexpr std::array<Point, 4> HEADINGS{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr int STEP_COST = 2;
constexpr int CORNER_COST = 3;
constexpr int BRIDGE_COST = 6;
/// What a corridor may cost beyond the direct distance before a stub is clearer.
constexpr int MOST_DETOUR = 30;

/// One bit for each of the four axes that a step can lie on.
std::uint8_t axisOf(Point step) {
    if (step.x == 0 || step.y == 0)
        return step.x == 0 ? 1 : 2;
    return step.x == step.y ? 4 : 8;
}

int walkingDistance(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

} // namespace

/// An A* search over a copy of the points around two rooms. A state is a point and the heading that reached it.
class LaneGrid::Search {
public:
    Search(const LaneGrid& grid, const Cell& from, Point to) : start_(from.at * LANES), goal_(to * LANES) {
        Rect cells{from.at, from.at};
        cells.include(to);
        cells = cells.widened(1);
        window_ = {cells.first * LANES - Point{1, 1}, cells.last * LANES + Point{1, 1}};
        points_.resize(static_cast<std::size_t>(window_.width()) * static_cast<std::size_t>(window_.height()));
        const Rect squares{squareOf({window_.first}).at, squareOf({window_.last}).at};
        for (int y = squares.first.y; y <= squares.last.y; ++y)
            for (int x = squares.first.x; x <= squares.last.x; ++x)
                if (const auto found = grid.squares_.find({{x, y}, from.level}); found != grid.squares_.end())
                    copy(found->second, Point{x, y} * 8);
        states_.resize(points_.size() * HEADINGS.size());
    }

    std::vector<Point> run(std::optional<Point> fromPort, std::optional<Point> toPort) {
        toPort_ = toPort;
        if (toPort)
            points_[indexOf(goal_ + *toPort)] = 0;
        for (std::size_t heading = 0; heading < HEADINGS.size(); ++heading) {
            const Point port = fromPort.value_or(HEADINGS[heading]);
            const bool outward = port.x * HEADINGS[heading].x + port.y * HEADINGS[heading].y > 0;
            if (outward && (fromPort || points_[indexOf(start_ + port)] == 0))
                reach(start_ + port, heading, 0, NONE);
        }
        while (!open_.empty()) {
            const auto [estimate, state] = open_.top();
            open_.pop();
            if (isGoal(pointOf(state)))
                return pathTo(state);
            if (estimate == states_[state].cost + remaining(pointOf(state)))
                expand(state);
        }
        return {};
    }

private:
    static constexpr std::size_t NONE = ~std::size_t{0};

    struct State {
        int cost = std::numeric_limits<int>::max();
        std::size_t previous = NONE;
    };

    std::size_t indexOf(Point point) const {
        const int index = (point.y - window_.first.y) * window_.width() + point.x - window_.first.x;
        return static_cast<std::size_t>(index);
    }

    void copy(const Square& square, Point corner) {
        for (int y = std::max(corner.y, window_.first.y); y <= std::min(corner.y + 7, window_.last.y); ++y)
            for (int x = std::max(corner.x, window_.first.x); x <= std::min(corner.x + 7, window_.last.x); ++x)
                points_[indexOf({x, y})] = square[slotInSquare({x, y})];
    }

    Point pointOf(std::size_t state) const {
        const auto index = static_cast<int>(state / HEADINGS.size());
        return window_.first + Point{index % window_.width(), index / window_.width()};
    }

    int remaining(Point point) const {
        return STEP_COST * (toPort_ ? walkingDistance(point, goal_ + *toPort_) : walkingDistance(point, goal_) - 1);
    }

    bool isGoal(Point point) const { return remaining(point) == 0 && points_[indexOf(point)] == 0; }

    void reach(Point point, std::size_t heading, int cost, std::size_t previous) {
        const std::size_t state = indexOf(point) * HEADINGS.size() + heading;
        const int estimate = cost + remaining(point);
        if (cost < states_[state].cost && estimate <= STEP_COST * walkingDistance(start_, goal_) + MOST_DETOUR) {
            states_[state] = {cost, previous};
            open_.emplace(estimate, state);
        }
    }

    void expand(std::size_t state) {
        const Point point = pointOf(state);
        const std::size_t heading = state % HEADINGS.size();
        const bool onBridge = states_[state].previous != NONE && points_[indexOf(point)] != 0;
        for (std::size_t next = 0; next < HEADINGS.size(); ++next) {
            const Point target = point + HEADINGS[next];
            if (!window_.contains(target) || (next != heading && (onBridge || next % 2 == heading % 2)))
                continue;
            const std::uint8_t taken = points_[indexOf(target)];
            if ((taken & axisOf(HEADINGS[next])) == 0)
                reach(target, next,
                      states_[state].cost + STEP_COST + (next == heading ? 0 : CORNER_COST) + (taken ? BRIDGE_COST : 0),
                      state);
        }
    }

    std::vector<Point> pathTo(std::size_t state) const {
        std::vector<Point> path{goal_, pointOf(state)};
        for (std::size_t before = states_[state].previous; before != NONE; before = states_[state].previous) {
            if (before % HEADINGS.size() != state % HEADINGS.size() || states_[before].previous == NONE)
                path.push_back(pointOf(before));
            state = before;
        }
        path.push_back(start_);
        std::ranges::reverse(path);
        return path;
    }

    Point start_;
    Point goal_;
    std::optional<Point> toPort_;
    Rect window_;
    std::vector<std::uint8_t> points_;
    std::vector<State> states_;
    std::priority_queue<std::pair<int, std::size_t>, std::vector<std::pair<int, std::size_t>>, std::greater<>> open_;
};

void LaneGrid::putRoom(const Cell& cell) {
    edit(cell.at * LANES, cell.level) = CLOSED;
}

void LaneGrid::reservePort(const Cell& cell, Point port) {
    edit(cell.at * LANES + port, cell.level) = CLOSED;
}

void LaneGrid::reserveSquare(const Cell& centre, int radius) {
    const int reach = radius * LANES + 1;
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            edit(centre.at * LANES + Point{x, y}, centre.level) = CLOSED;
}

bool LaneGrid::isPortFree(const Cell& cell, Point port) const {
    return at(cell.at * LANES + port, cell.level) == 0;
}

std::vector<Point> LaneGrid::drawStraight(const Cell& from, Point to) {
    const Point step = (to - from.at).heading();
    std::vector<Point> path{from.at * LANES, from.at * LANES + step, to * LANES - step, to * LANES};
    for (Point lane = path[1] + step; lane != path[2]; lane = lane + step)
        if (at(lane, from.level) & axisOf(step))
            return {};
    occupy(path, from.level);
    return path;
}

std::vector<Point> LaneGrid::drawBent(const Cell& from, std::optional<Point> fromPort, Point to,
                                      std::optional<Point> toPort) {
    std::vector<Point> path = Search(*this, from, to).run(fromPort, toPort);
    occupy(path, from.level);
    return path;
}

std::uint8_t LaneGrid::at(Point lane, int level) const {
    const auto found = squares_.find(squareOf({lane, level}));
    return found == squares_.end() ? 0 : found->second[slotInSquare(lane)];
}

std::uint8_t& LaneGrid::edit(Point lane, int level) {
    return squares_[squareOf({lane, level})][slotInSquare(lane)];
}

void LaneGrid::occupy(const std::vector<Point>& path, int level) {
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        edit(path[i], level) = CLOSED;
        const Point step = (path[i + 1] - path[i]).heading();
        for (Point lane = path[i] + step; lane != path[i + 1]; lane = lane + step)
            edit(lane, level) |= axisOf(step);
    }
}

} // namespace fogwalk::map
