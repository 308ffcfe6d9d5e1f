#include "core/map/layout/Shaping.hpp"

#include "core/map/layout/Axis.hpp"

#include <utility>

namespace fogwalk::map {
namespace {

constexpr int LENGTH_COST = 2;   ///< For each exit and each cell of its corridor.
constexpr int OVERLAP_COST = 10; ///< For a room on another, or on a corridor.
constexpr int CROSSING_COST = 6; ///< For a cell in which corridors cross.
constexpr int SKEW_COST = 2;     ///< For a diagonal that has to bend.
constexpr int GAP_COST = 1;      ///< For each cell between the rooms of a link that is not kept.

/// An order that might part two things: `high` is to lie east or south of `low`.
struct Separation {
    std::size_t axis;
    std::size_t low;
    std::size_t high;
};

/// How good an arrangement is.
struct ArrangementScore {
    int cost = 0;
    std::vector<Separation> remedies; ///< The ways to mend its first flaw; empty if it has none.
    std::size_t keeper = 0;           ///< The room of that flaw that had better stay where it is.
    std::optional<std::size_t> link;  ///< The corridor of that flaw, if it has one.
};

/// The positions of a piece's rooms, with the orders that hold them.
struct Arrangement {
    std::array<Axis, 2> axes;

    Point operator[](std::size_t room) const { return {axes[0][room], axes[1][room]}; }

    bool obey(const Separation& separation) {
        Axis& axis = axes[separation.axis];
        if (!axis.enforce(axis.declare(separation.low, separation.high, 1)))
            return false;
        axis.tighten();
        return true;
    }
};

class Shaper {
public:
    Shaper(const RoomGraph& piece, const std::vector<bool>& kept)
        : piece_(piece),
          kept_(kept),
          hopeless_(piece.links.size()),
          present_{{Axis(piece.rooms.size()), Axis(piece.rooms.size())}} {
        for (std::size_t index = 0; index < present_.axes.size(); ++index) {
            Axis& axis = present_.axes[index];
            for (const Link& link : piece.links)
                if (isCorridor(link))
                    axis.enforce(axis.declare(link.from, link.to, index == 0 ? link.step.x : link.step.y, link.exits));
            axis.tighten();
        }
    }

    std::optional<std::vector<Point>> run(std::size_t mostSteps) && {
        Arrangement trial = present_;
        Arrangement best = present_;
        for (ArrangementScore score = surveyOf(present_); !score.remedies.empty();) {
            if (steps_ > mostSteps)
                return std::nullopt;
            std::optional<ArrangementScore> cheapest;
            for (const Separation& remedy : score.remedies) {
                trial = present_;
                if (!trial.obey(remedy))
                    continue;
                ArrangementScore outcome = surveyOf(trial);
                outcome.cost += trial[score.keeper] - trial[0] == present_[score.keeper] - present_[0] ? 0 : 1;
                if (!cheapest || outcome.cost < cheapest->cost) {
                    cheapest = std::move(outcome);
                    std::swap(best, trial);
                }
            }
            if (cheapest)
                std::swap(present_, best);
            else
                hopeless_[score.link.value()] = true; // A LinkChoice lets any two rooms be parted.
            score = cheapest ? std::move(*cheapest) : surveyOf(present_);
        }
        std::vector<Point> points(piece_.rooms.size());
        for (std::size_t room = 0; room < points.size(); ++room)
            points[room] = present_[room] - present_[0];
        return points;
    }

private:
    static constexpr std::uint32_t FREE = 0;
    static constexpr std::uint32_t CORRIDOR = 1;
    static constexpr std::uint32_t FIRST_ROOM = 2;

    bool isCorridor(const Link& link) const { return link.isCompass() && kept_[link.id]; }

    std::uint32_t& cellAt(Point point) {
        const int index = (point.y - area_.first.y) * area_.width() + point.x - area_.first.x;
        return cells_[static_cast<std::size_t>(index)];
    }

    ArrangementScore surveyOf(const Arrangement& rooms) {
        area_ = {};
        for (std::size_t room = 0; room < piece_.rooms.size(); ++room)
            area_.include(rooms[room]);
        cells_.assign(static_cast<std::size_t>(area_.width()) * static_cast<std::size_t>(area_.height()), FREE);

        steps_ += piece_.rooms.size() + piece_.links.size() + cells_.size() / 16;

        ArrangementScore score;
        for (std::size_t room = 0; room < piece_.rooms.size(); ++room) {
            std::uint32_t& cell = cellAt(rooms[room]);
            if (cell == FREE) {
                cell = static_cast<std::uint32_t>(FIRST_ROOM + room);
                continue;
            }
            score.cost += OVERLAP_COST;
            if (const std::size_t first = cell - FIRST_ROOM; score.remedies.empty()) {
                score.remedies = {{1, room, first}, {0, first, room}, {1, first, room}, {0, room, first}};
                score.keeper = first;
            }
        }
        for (std::size_t link = 0; link < piece_.links.size(); ++link)
            surveyLink(rooms, link, score);
        return score;
    }

    void surveyLink(const Arrangement& rooms, std::size_t index, ArrangementScore& score) {
        const Link& link = piece_.links[index];
        const Point span = rooms[link.to] - rooms[link.from];
        score.cost += span.length() * (isCorridor(link) ? LENGTH_COST * link.exits : GAP_COST);
        if (!isCorridor(link) || !span.isStraight()) {
            score.cost += isCorridor(link) ? SKEW_COST : 0;
            return;
        }
        for (Point at = rooms[link.from] + link.step; at != rooms[link.to]; at = at + link.step) {
            ++steps_;
            std::uint32_t& cell = cellAt(at);
            if (cell < FIRST_ROOM) {
                score.cost += std::exchange(cell, CORRIDOR) == CORRIDOR ? CROSSING_COST : 0;
                continue;
            }
            score.cost += OVERLAP_COST;
            if (score.remedies.empty() && !hopeless_[index]) {
                score.remedies = waysOff(link, cell - FIRST_ROOM);
                score.link = index;
            }
        }
    }

    /// The orders that take `room` off the corridor of `link`: to either side of it, or beyond either end.
    static std::vector<Separation> waysOff(const Link& link, std::size_t room) {
        std::vector<Separation> ways;
        for (const std::size_t axis : {0U, 1U}) {
            const bool forwards = (axis == 0 ? link.step.x : link.step.y) > 0;
            ways.push_back({axis, room, forwards ? link.from : link.to});
            ways.push_back({axis, forwards ? link.to : link.from, room});
        }
        return ways;
    }

    const RoomGraph& piece_;
    const std::vector<bool>& kept_;
    std::vector<bool> hopeless_;
    Arrangement present_;
    Rect area_;
    std::vector<std::uint32_t> cells_;
    std::size_t steps_ = 0;
};

} // namespace

std::optional<std::vector<Point>> shapePiece(const RoomGraph& piece, const std::vector<bool>& kept,
                                             std::size_t mostSteps) {
    return piece.rooms.size() == 1 ? std::vector<Point>(1) : Shaper(piece, kept).run(mostSteps);
}

} // namespace fogwalk::map
