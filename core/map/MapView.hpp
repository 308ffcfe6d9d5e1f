#pragma once

#include "core/map/Geometry.hpp"
#include "core/model/Ids.hpp"
#include "core/model/States.hpp"
#include "core/model/Terrain.hpp"
#include "core/text/MessageKey.hpp"

#include <map>
#include <memory>

namespace fogwalk {

namespace map {
class LayoutCache;
} // namespace map

struct Snapshot;

/// What the player knows of a room.
enum class Fog : std::uint8_t {
    Current, ///< They stand in it.
    Visited, ///< They have been in it.
    Known,   ///< An exit of a visited room leads to it.
};

/// An exit of a visited room.
struct Way {
    std::string label;                  ///< Its direction or its own name.
    std::optional<Direction> direction; ///< None for a named exit.
    RoomId to;                          ///< Where it leads; none if it or its own room is off the map.
    std::string destination;            ///< The name of that room; empty if it has not been visited.
    bool hasCorridor = false;           ///< Whether a Connection shows it. If not, it needs a stub or a sign.
    bool isPlain = true;  ///< Whether the map shows where it leads: by a corridor, or as stairs straight up or down.
    bool hasDoor = false; ///< Whether the player has seen a door in it.
    Barrier barrier = Barrier::None; ///< What the player found in its way.
    bool isAtHand = false; ///< Whether it leads out of the player's room and off the map, where no walk can go.
};

/// Something that the player last saw in a room, the sign of their own note on it, or the flag of a quest.
struct Marker {
    /// What sort of thing it is.
    enum class Kind : std::uint8_t { Item, Npc, Companion, Creature, Note, Pin };

    Kind kind = Kind::Item; ///< What sort of thing it is.
    std::string name;       ///< What it is called.
    Symbol symbol;          ///< Its own sign, whose glyph is empty if it has none.
    ThingId thing;          ///< Which thing, for asking what can be done with it; none for a note.

    /// Its own sign in `mode`, or else the usual one for its kind.
    std::string glyph(GlyphMode mode) const;
    /// Whether a picture shows the icon of its kind in `mode`, as it does in place of any plain character.
    bool hasIcon(GlyphMode mode) const { return mode == GlyphMode::Unicode && symbol.glyph.size() <= 1; }
    /// The style of that sign.
    Style style() const;
};

/// A room on the map. One that is only Known has nothing but its place, and what was found in the way to it.
struct RoomCell {
    RoomId room;                 ///< Which room, for asking to walk there.
    Cell cell;                   ///< Where it is.
    Fog fog = Fog::Known;        ///< What the player knows of it.
    std::string name;            ///< What it is called.
    std::vector<Way> ways;       ///< Its exits, in file order.
    std::vector<Marker> markers; ///< What the player remembers there.
    std::string note;            ///< What the player wrote about it; may be empty.

    RegionId region;                  ///< What it belongs to, if anything.
    std::optional<Terrain> terrain;   ///< The ground around it, if its world says.
    std::optional<Landmark> landmark; ///< What is drawn beside it.
    Barrier barrier = Barrier::None;  ///< For one that is only Known, what was found in each of the ways to it.

    /// The different signs of its markers, as many as fit in `columns`.
    StyledText markerRow(GlyphMode mode, int columns) const;
};

/// A corridor on the map.
struct Connection {
    std::vector<Point> path;         ///< On the finer grid: a room, its port, the corners, a port, the other room.
    bool explored = false;           ///< Whether the rooms at both ends have been visited.
    bool oneWay = false;             ///< Whether the player has seen that nothing leads back along it.
    bool followsCompass = true;      ///< Whether its port gives its direction, as it does not for "in" or a named exit.
    bool hasDoor = false;            ///< Whether the player has seen a door in it.
    Barrier barrier = Barrier::None; ///< What the player found in its way.
};

/// The map as the player knows it at one moment, and all that a renderer may see.
///
/// It is an immutable value that is cheap to make and to copy; the work is done by its queries. Positions are
/// shifted so that the known rooms start at (0, 0).
class MapView {
public:
    /// Whether what the player has not seen is left out.
    enum class Mode { Fogged, Whole };

    /// Shows `snapshot` on the layout in `layouts`.
    MapView(std::shared_ptr<const map::LayoutCache> layouts, Snapshot snapshot, Mode mode = Mode::Fogged);

    /// The player's room.
    RoomCell current() const;
    /// For each level with a known room, the smallest rectangle that holds its known rooms.
    const std::map<int, Rect>& levels() const;
    /// Where (0, 0) lies relative to the start room. Adding it to a position gives one that never changes in play.
    Point origin() const;

    /// Whether the player is in an uncharted room, so that the map shows nothing but that.
    bool isOffTheMap() const;

    /// The known rooms inside `area` on `level`.
    std::vector<RoomCell> rooms(const Rect& area, int level) const;
    /// The known corridors that come near `area` on `level`. Later ones pass over earlier ones.
    std::vector<Connection> connections(const Rect& area, int level) const;
    /// The visited rooms, in the order of first visits.
    std::vector<RoomCell> visited() const;

    /// The names of the regions of `level`, each with the cell below which it stands.
    std::vector<std::pair<std::string, Point>> regions(int level) const;
    /// What `level` is called: after the region that has most of its visited rooms, or else by its height.
    std::string levelName(int level) const;
    /// What decides the chance in a picture of it.
    std::uint64_t seed() const;
    /// A number that changes when the player comes to know another room or corridor inside `area` on `level`.
    std::uint64_t fingerprint(const Rect& area, int level) const;
    /// The sign of `marker` and what that stands for.
    StyledText legendOf(const Marker& marker, GlyphMode mode) const;

    /// A standard message, as the world words it.
    StyledText say(MessageKey key, Argument first = {}, Argument second = {}, Argument third = {}) const;

private:
    class Source;

    std::shared_ptr<const Source> source_; ///< Shared by all copies.
};

} // namespace fogwalk
