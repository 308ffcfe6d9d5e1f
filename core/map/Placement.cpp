#include "core/map/Placement.hpp"

#include <unordered_set>
#include <utility>

namespace fogwalk {
namespace {

class Placer {
public:
    explicit Placer(const World& world) : world_(world), cells_(world.rooms.size()), placed_(world.rooms.size()) {}

    std::vector<Cell> run() && {
        spreadFrom(world_.startRoom, {});
        for (const RoomId room : world_.rooms)
            if (!placed_[room.index()])
                spreadFrom(room, {{eastmost_ + 2, 0}});
        return std::move(cells_);
    }

private:
    void spreadFrom(RoomId first, Cell cell) {
        put(first, cell);
        for (std::vector<RoomId> queue{first}; !queue.empty();) {
            for (const RoomId room : std::exchange(queue, {})) {
                for (const ExitId id : world_.rooms[room].exits) {
                    const Exit& exit = world_.exits[id];
                    if (placed_[exit.to.index()])
                        continue;
                    const Direction direction = exit.direction.value_or(Direction::In);
                    const Cell from = cells_[room.index()];
                    put(exit.to, {from.at + stepOf(direction), from.level + riseOf(direction)});
                    queue.push_back(exit.to);
                }
            }
        }
    }

    void put(RoomId room, Cell wanted) {
        for (int radius = 0; !placed_[room.index()]; ++radius)
            for (int side = 0; side <= radius; ++side)
                for (const Point step :
                     {Point{radius, side}, Point{-side, radius}, Point{-radius, -side}, Point{side, -radius},
                      Point{radius, -side}, Point{side, radius}, Point{-radius, side}, Point{-side, -radius}})
                    if (const Cell cell{wanted.at + step, wanted.level};
                        !placed_[room.index()] && taken_.insert(cell).second) {
                        cells_[room.index()] = cell;
                        placed_[room.index()] = true;
                        eastmost_ = std::max(eastmost_, cell.at.x);
                    }
    }

    const World& world_;
    std::vector<Cell> cells_;
    std::vector<bool> placed_;
    std::unordered_set<Cell, CellHash> taken_;
    int eastmost_ = 0;
};

} // namespace

std::vector<Cell> placeRooms(const World& world) {
    return Placer(world).run();
}

} // namespace fogwalk
