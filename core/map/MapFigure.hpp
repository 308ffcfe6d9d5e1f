#pragma once

#include "core/map/MapView.hpp"

#include <array>

namespace fogwalk::map {

/// A position or a size in a picture of the map. The middle of the cell (0, 0) is the origin.
struct Spot {
    double x = 0; ///< East.
    double y = 0; ///< South.

    constexpr Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }  ///< Adds steps.
    constexpr Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }  ///< The step from `other`.
    constexpr Spot operator*(double factor) const { return {x * factor, y * factor}; } ///< Scales it.

    /// The step of length 1 that points the same way.
    Spot unit() const;
};

/// The shapes of one level of the map, which the window paints and an SVG file lists.
struct MapFigure {
    /// The distance from one cell to the next.
    static constexpr Spot PITCH{140, 96};

    /// The size of a room.
    static constexpr Spot ROOM{100, 54};

    /// The width of a corridor between two visited rooms, within its two lines.
    static constexpr double ROAD = 4.5;
    /// The radius of a loop, and of a corridor's corners.
    static constexpr double RADIUS = 7;

    /// A corridor or a stub.
    struct Line {
        std::vector<Spot> course; ///< From wall to wall.
        bool dotted = false;      ///< Whether it follows no point of the compass.
        bool explored = false;    ///< Whether the rooms at both ends have been visited.
    };

    /// A door or an obstacle across a corridor.
    struct Gate {
        Spot at;         ///< Its middle.
        double degrees;  ///< The corridor's heading, clockwise from east.
        Barrier barrier; ///< None for a door that is not known to be locked.
    };

    /// A small label for an exit, or with no text a loop that leads back into its room.
    struct Chip {
        Spot at;            ///< Its middle.
        std::string text;   ///< What it says.
        double widest;      ///< The most that the text may take.
        Way way;            ///< The exit.
        double degrees = 0; ///< How far it is turned clockwise.
    };

    /// The name of a region.
    struct Lettering {
        Spot at;          ///< Its middle.
        std::string text; ///< What it says.
        double width;     ///< About how wide it is, with room between its letters.
    };

    /// The shapes of the cells of `view` inside `area` on `level`.
    MapFigure(const MapView& view, const Rect& area, int level, GlyphMode mode);

    /// The middle of `cell`.
    static constexpr Spot centreOf(Point cell) { return {cell.x * PITCH.x, cell.y * PITCH.y}; }

    /// The middle of the landmark of `room`.
    static constexpr Spot landmarkOf(const RoomCell& room) {
        return centreOf(room.cell.at) + Spot{-PITCH.x / 2, -ROOM.y / 2 + 4};
    }
    /// The middles of the visited rooms inside `area` on the level below `level`, set a little aside.
    static std::vector<Spot> roomsBelow(const MapView& view, const Rect& area, int level);
    /// Those markers of `room` that look different and that fit in it, each with its middle.
    static std::vector<std::pair<Marker, Spot>> markersOf(const RoomCell& room, GlyphMode mode);

    std::vector<Lettering> regions;          ///< Of the whole level.
    std::vector<RoomCell> rooms;             ///< The player's room comes last.
    std::vector<Line> lines;                 ///< Later ones pass over earlier ones.
    std::vector<std::array<Spot, 3>> arrows; ///< The heads of one-way corridors.
    std::vector<Gate> gates;                 ///< On top of the corridors.
    std::vector<Chip> chips;                 ///< On top of everything.

private:
    /// Adds a corridor with its arrow and its gate.
    void addCorridor(const Connection& connection);

    /// Adds what shows the exits of `room` beyond its corridors.
    void addWays(const RoomCell& room, GlyphMode mode);

    /// Adds a loop or a labelled stub for a compass exit.
    void addStub(const RoomCell& room, const Way& way);
};

/// All known levels on one page, the highest at the top, each under a heading, and then the legend and the notes.
struct MapPage {
    /// One level.
    struct Sheet {
        int level;   ///< The level that is drawn.
        Rect cells;  ///< Its known rooms.
        Spot origin; ///< Where its cell (0, 0) lies on the page.
    };

    /// A heading, or a line of the legend.
    struct Caption {
        Spot at;                      ///< The left end of its base line.
        StyledText text;              ///< What it says.
        std::optional<Marker> marker; ///< What stands before that, in the legend.
    };

    /// The room that a marker takes in the legend.
    static constexpr double MARKER_WIDTH = 22;

    /// Sets out the levels of `view`.
    MapPage(const MapView& view, GlyphMode mode);

    std::vector<Sheet> sheets;     ///< From the top.
    std::vector<Caption> captions; ///< From the top.
    Spot size;                     ///< Of the whole page.
};

} // namespace fogwalk::map
