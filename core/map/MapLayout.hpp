#pragma once

#include "core/game/StateView.hpp"
#include "core/map/layout/Corridors.hpp"

#include <map>

namespace fogwalk::map {

/// Where every room and corridor of a world lies. It is worked out once for the whole exit graph, hidden exits
/// included, so nothing moves as the player explores.
class MapLayout {
public:
    /// Lays out `world`, with no floor generated. The square around each landing stays free for its floor.
    explicit MapLayout(const World& world);

    MapLayout(const MapLayout&) = delete;            ///< Its tiles point into it.
    MapLayout& operator=(const MapLayout&) = delete; ///< Its tiles point into it.

    /// The cell of `room`.
    const Cell& cellOf(RoomId room) const { return cells_[room.index()]; }
    /// Whether `exit` is drawn as a corridor.
    bool hasCorridor(ExitId exit) const { return hasCorridor_[exit.index()]; }
    /// Whether `exit` leads where its direction says: a compass exit that way on one level, stairs up or down.
    bool isTrue(const Exit& exit) const;
    /// The exits that lead to `room`.
    std::span<const ExitId> entrancesOf(RoomId room) const { return entrances_[room.index()]; }

    /// The rooms inside `area` on `level`, by id.
    std::vector<RoomId> roomsIn(const Rect& area, int level) const;
    /// The corridors that come near `area` on `level`, in the order in which they were drawn.
    std::vector<const Corridor*> corridorsNear(const Rect& area, int level) const;

private:
    /// What lies in one square of cells.
    struct Tile {
        std::vector<RoomId> rooms;              ///< The rooms.
        std::vector<const Corridor*> corridors; ///< The corridors that touch it.
    };

    /// The tiles that overlap `area` on `level`.
    std::vector<const Tile*> tilesIn(const Rect& area, int level) const;

    std::vector<Cell> cells_;                    ///< By room, its cell.
    std::vector<Corridor> corridors_;            ///< In the order in which they were drawn.
    std::vector<bool> hasCorridor_;              ///< By exit, whether it is drawn as a corridor.
    std::vector<std::vector<ExitId>> entrances_; ///< By room, the exits that lead into it.
    std::map<std::array<int, 3>, Tile> tiles_;   ///< By level, row and column.
};

} // namespace fogwalk::map
