#pragma once

#include "core/map/MapLayout.hpp"

namespace fogwalk::map {

/// The layout of a game in progress: that of its world, with each generated floor around its landing.
///
/// It stores nothing, so that a new floor costs no time however many there are. It owns neither layout nor state.
class GameLayout {
public:
    /// Lays the floors of `stateView` over `written`, which is the layout of its world.
    GameLayout(const MapLayout& written, const StateView& stateView) : written_(written), stateView_(stateView) {}

    /// The cell of `room`.
    Cell cellOf(RoomId room) const;
    /// Whether `room` is on a floor that has not been generated, which will give it another cell.
    bool isProvisional(RoomId room) const;
    /// Whether `exit` is drawn as a corridor.
    bool hasCorridor(ExitId exit) const;
    /// The exits that lead to `room`.
    std::vector<ExitId> entrancesOf(RoomId room) const;

    /// The rooms inside `area` on `level`, by id.
    std::vector<RoomId> roomsIn(const Rect& area, int level) const;
    /// The corridors that come near `area` on `level`.
    std::vector<Corridor> corridorsNear(const Rect& area, int level) const;

private:
    /// The generated floor that `room` is on; null if there is none.
    const GeneratedFloor* areaOf(RoomId room) const;
    /// The rooms of the generated floors that come near `area` on `level`.
    std::vector<RoomId> generatedRoomsNear(const Rect& area, int level) const;
    /// The exit of a generated floor that leads straight back along `exit`, if there is one.
    ExitId reverseOf(const Exit& exit) const;

    const MapLayout& written_; ///< The world's layout.
    StateView stateView_;      ///< Has the floors.
};

} // namespace fogwalk::map
