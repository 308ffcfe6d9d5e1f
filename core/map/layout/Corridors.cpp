#include "core/map/layout/Corridors.hpp"

#include "core/base/Algorithms.hpp"
#include "core/map/layout/LaneGrid.hpp"

namespace fogwalk::map {
namespace {

/// Rooms further apart than this many cells are not joined by a bent corridor.
constexpr int FARTHEST_BEND = 3;

bool hasPort(const Exit& exit) {
    return exit.direction && isCompass(*exit.direction);
}

class Router {
public:
    Router(const World& world, std::span<const Cell> cells) : world_(world), cells_(cells), drawn_(world.exits.size()) {
        for (const RoomId room : world.rooms) {
            grid_.putRoom(cellOf(room));
            for (const ExitId id : world.rooms[room].exits) {
                if (hasPort(world.exits[id]))
                    grid_.reservePort(cellOf(room), stepOf(*world.exits[id].direction));
                if (staysOnLevel(world.exits[id]) && !world.crossesMapEdge(world.exits[id]))
                    waiting_.push_back(id);
            }
        }
        for (const FloorId floor : world.floors)
            grid_.reserveSquare(cellOf(world.floors[floor].landing),
                                Floor::reachWith(world.floors[floor].setPieces.size()));
    }

    /// The plainest corridors come first, so that they get the lanes that they need.
    std::vector<Corridor> run() && {
        for (const auto attempt : {&Router::straightBothWays, &Router::bentBothWays, &Router::straightOneWay,
                                   &Router::bentOneWay, &Router::passage})
            for (const ExitId id : waiting_)
                if (!drawn_[id.index()])
                    (this->*attempt)(id);
        return std::move(corridors_);
    }

private:
    const Cell& cellOf(RoomId room) const { return cells_[room.index()]; }
    Point spanOf(const Exit& exit) const { return cellOf(exit.to).at - cellOf(exit.from).at; }

    bool staysOnLevel(const Exit& exit) const {
        return exit.from != exit.to && cellOf(exit.from).level == cellOf(exit.to).level;
    }

    bool pointsAtTarget(const Exit& exit) const {
        return hasPort(exit) && spanOf(exit).isStraight() && spanOf(exit).heading() == stepOf(*exit.direction);
    }

    /// The first exit without a corridor that leads back along `exit` and passes `test`.
    template <class Test>
    ExitId wayBack(const Exit& exit, Test test) const {
        const ExitId* back = findIf(world_.rooms[exit.to].exits, [&](ExitId id) {
            return !drawn_[id.index()] && world_.exits[id].to == exit.from && test(world_.exits[id]);
        });
        return back ? *back : ExitId();
    }

    void straightBothWays(ExitId id) {
        const Exit& exit = world_.exits[id];
        if (const ExitId back = wayBack(exit, [&](const Exit& other) { return pointsAtTarget(other); });
            back && pointsAtTarget(exit))
            keep(id, back, grid_.drawStraight(cellOf(exit.from), cellOf(exit.to).at));
    }

    void bentBothWays(ExitId id) {
        const Exit& exit = world_.exits[id];
        const auto isOpposite = [&](const Exit& other) { return other.direction == opposite(*exit.direction); };
        if (!hasPort(exit))
            return;
        const ExitId mirror = wayBack(exit, isOpposite);
        if (const ExitId back = mirror ? mirror : wayBack(exit, hasPort))
            bend(id, back);
    }

    void straightOneWay(ExitId id) {
        const Exit& exit = world_.exits[id];
        if (pointsAtTarget(exit) && !hasWayBack(exit) &&
            grid_.isPortFree(cellOf(exit.to), stepOf(opposite(*exit.direction))))
            keep(id, {}, grid_.drawStraight(cellOf(exit.from), cellOf(exit.to).at));
    }

    /// Also joins a compass exit to a way back that has no port, such as "up".
    void bentOneWay(ExitId id) {
        if (const Exit& exit = world_.exits[id]; hasPort(exit))
            bend(id, wayBack(exit, [](const Exit& other) { return !hasPort(other); }));
    }

    /// Draws "in", "out", stairs on one level and named exits, unless another corridor joins the two rooms already.
    void passage(ExitId id) {
        const Exit& exit = world_.exits[id];
        const auto joins = [&](ExitId other) {
            return drawn_[other.index()] && world_.exits[other].to == exit.to && !world_.exits[other].hidden;
        };
        if (!hasPort(exit) && std::ranges::none_of(world_.rooms[exit.from].exits, joins))
            bend(id, wayBack(exit, [](const Exit& other) { return !hasPort(other); }));
    }

    bool hasWayBack(const Exit& exit) const {
        return static_cast<bool>(wayBack(exit, [](const Exit& other) { return !hasPort(other); }));
    }

    void bend(ExitId forward, ExitId backward) {
        const Exit& exit = world_.exits[forward];
        const auto portOf = [&](ExitId id) {
            return id && hasPort(world_.exits[id]) ? std::optional(stepOf(*world_.exits[id].direction)) : std::nullopt;
        };
        if (spanOf(exit).length() <= FARTHEST_BEND)
            keep(forward, backward,
                 grid_.drawBent(cellOf(exit.from), portOf(forward), cellOf(exit.to).at, portOf(backward)));
    }

    void keep(ExitId forward, ExitId backward, std::vector<Point> path) {
        if (path.empty())
            return;
        for (const ExitId exit : {forward, backward})
            if (exit)
                drawn_[exit.index()] = true;
        corridors_.push_back({forward, backward, cellOf(world_.exits[forward].from).level, std::move(path)});
    }

    const World& world_;
    std::vector<ExitId> waiting_; ///< The exits that could have a corridor.
    std::span<const Cell> cells_;
    LaneGrid grid_;
    std::vector<bool> drawn_;
    std::vector<Corridor> corridors_;
};

} // namespace

std::vector<Corridor> routeCorridors(const World& world, std::span<const Cell> cells) {
    return Router(world, cells).run();
}

} // namespace fogwalk::map
