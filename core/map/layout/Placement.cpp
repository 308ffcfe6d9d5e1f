#include "core/map/layout/Placement.hpp"

#include "core/base/Algorithms.hpp"
#include "core/map/layout/CellSet.hpp"
#include "core/map/layout/LinkChoice.hpp"
#include "core/map/layout/Packing.hpp"
#include "core/map/layout/Shaping.hpp"
#include "core/model/World.hpp"

namespace fogwalk::map {
namespace {

/// What may be spent on each room. A world of any size gets about the same in all, down to a floor.
struct Effort {
    explicit Effort(std::size_t rooms)
        : districtRooms(std::max<std::size_t>(1'000'000 / rooms, 100)),
          shaping(std::max<std::size_t>(4'000'000 / rooms, 1000)),
          choosing(std::max<std::size_t>(1'500'000 / rooms, 100)) {}

    std::size_t districtRooms; ///< The work grows faster than the rooms, so no more than these are worked together.
    std::size_t shaping;       ///< The steps for shaping pieces.
    std::size_t choosing;      ///< The steps for choosing links.
};

/// The breadth-first cells of the rooms of `part`, if they differ and every directed link is one step long.
std::optional<std::vector<Cell>> gridCellsOf(const RoomGraph& part) {
    std::vector<Cell> cells{{}};
    CellSet taken;
    taken.insert({});
    for (const Link& link : part.links) {
        const auto [near, far] = std::minmax(link.from, link.to);
        if (!link.isDirected())
            continue;
        const Cell wanted = link.beyond(near, cells[near]);
        if (far == cells.size() && taken.insert(wanted))
            cells.push_back(wanted);
        if (far >= cells.size() || cells[far] != wanted)
            return std::nullopt;
    }
    return cells;
}

/// Cuts a world into pieces, and records which links they keep.
class PieceCutter {
public:
    explicit PieceCutter(const RoomGraph& graph)
        : kept(graph.links.size()), effort_(graph.rooms.size()), cells_(graph.rooms.size()) {}

    /// Cuts up a part of the world that directed links hold together.
    void cut(const RoomGraph& part) {
        if (const std::optional<std::vector<Cell>> cells = gridCellsOf(part))
            return keepGrid(part, *cells);
        untangleInDistricts(part, effort_.districtRooms);
    }

    std::vector<MapPiece> pieces;
    std::vector<bool> kept;

private:
    std::vector<RoomGraph> piecesOf(const RoomGraph& part) const {
        return part.parts([&](const Link& link) { return link.isCompass() && kept[link.id]; }, part.rooms.size());
    }

    void keepGrid(const RoomGraph& part, const std::vector<Cell>& cells) {
        for (const Link& link : part.links)
            kept[link.id] = link.isDirected();
        for (std::size_t room = 0; room < cells.size(); ++room)
            cells_[part.rooms[room].index()] = cells[room];
        for (const RoomGraph& piece : piecesOf(part))
            add(piece, mapped(piece.rooms, [&](RoomId room) { return cells_[room.index()].at; }));
    }

    /// A district that is too tangled for the effort is cut up further.
    void untangleInDistricts(const RoomGraph& part, std::size_t mostRooms) {
        for (const RoomGraph& district : part.parts(&Link::isDirected, mostRooms)) {
            if (const std::size_t before = pieces.size(); !untangle(district)) {
                pieces.resize(before);
                for (const Link& link : district.links)
                    kept[link.id] = false;
                untangleInDistricts(district, (district.rooms.size() + 2) / 3);
            }
        }
    }

    bool untangle(const RoomGraph& district) {
        LinkChoice choice(district);
        choice.improve(effort_.choosing * district.rooms.size());
        for (std::size_t link = 0; link < district.links.size(); ++link)
            kept[district.links[link].id] = choice.has(link);
        const std::vector<int> levels = std::move(choice).levels();
        for (std::size_t room = 0; room < levels.size(); ++room)
            cells_[district.rooms[room].index()].level = levels[room];
        for (const RoomGraph& piece : piecesOf(district)) {
            std::optional<std::vector<Point>> points = shapePiece(piece, kept, effort_.shaping * piece.rooms.size());
            if (!points)
                return false;
            add(piece, std::move(*points));
        }
        return true;
    }

    void add(const RoomGraph& piece, std::vector<Point> points) {
        pieces.push_back({piece.rooms, std::move(points), cells_[piece.rooms.front().index()].level});
    }

    Effort effort_;
    std::vector<Cell> cells_; ///< By room id, what is known so far of its place within its part.
};

} // namespace

std::vector<Cell> placeRooms(const World& world) {
    const RoomGraph graph = RoomGraph::of(world);
    PieceCutter cutter(graph);
    for (const RoomGraph& part : graph.parts(&Link::isDirected, graph.rooms.size(), world.startRoom.index()))
        cutter.cut(part);
    for (MapPiece& piece : cutter.pieces)
        if (const FloorId floor = world.rooms[piece.rooms.front()].floor;
            floor && world.floors[floor].landing == piece.rooms.front())
            piece.margin = Floor::reachWith(world.floors[floor].setPieces.size());
    return packPieces(graph, cutter.pieces, cutter.kept, world.startRoom);
}

} // namespace fogwalk::map
