#include "core/map/MapView.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Random.hpp"
#include "core/game/Narration.hpp"
#include "core/game/StateView.hpp"
#include "core/map/Atlas.hpp"
#include "core/map/LayoutCache.hpp"
#include "core/text/Unicode.hpp"

namespace fogwalk {

/// The one place where the layout and the player's knowledge meet, so the one place where anything could leak.
class MapView::Source {
public:
    struct Extent {
        Point origin;
        std::map<int, Rect> levels;
    };

    Source(std::shared_ptr<const map::LayoutCache> layouts, Snapshot snapshot, Mode mode)
        : layouts_(std::move(layouts)),
          snapshot_(std::move(snapshot)),
          stateView_(snapshot_.view()),
          whole_(mode == Mode::Whole) {}

    map::GameLayout layout() const { return layouts_->layoutFor(stateView_); }
    const StateView& view() const { return stateView_; }

    const Extent& extent() const {
        std::call_once(measured_, [&] { measure(); });
        return extent_;
    }

    const map::Atlas& atlas() const {
        std::call_once(surveyed_, [&] {
            const bool hasNames = stateView_.world().regions.size() > 0 && !isOffTheMap();
            atlas_.emplace(
                mapped(hasNames ? visitedRooms() : std::vector<RoomId>(), [this, all = layout()](RoomId room) {
                    return map::Atlas::Entry{all.cellOf(room), stateView_[room].region};
                }));
        });
        return atlas_.value();
    }

    /// Whether the player is in a room that is not on the map, which then shows that room alone.
    bool isOffTheMap() const { return !whole_ && !stateView_.isCharted(stateView_.here()); }

    /// Whether `exit` leads from one room of the map to another.
    bool isCharted(const Exit& exit) const {
        return whole_ || (stateView_.isCharted(exit.from) && stateView_.isCharted(exit.to));
    }

    std::vector<RoomId> visitedRooms() const {
        std::vector<RoomId> rooms = whole_ ? stateView_.rooms() : stateView_.state().visitedRooms();
        std::erase_if(rooms, [&](RoomId room) { return !isVisited(room); });
        return rooms;
    }

    bool isVisited(RoomId room) const {
        if (isOffTheMap())
            return room == stateView_.here();
        return whole_ || (stateView_.hasVisited(room) && stateView_.isCharted(room));
    }

    bool isKnown(ExitId exit) const {
        return exit && (whole_ || (isVisited(stateView_[exit].from) && stateView_.isShown(exit)));
    }

    /// Whether `exit` is known, and so is where it leads on the map.
    bool isDrawn(ExitId exit) const { return isKnown(exit) && isCharted(stateView_[exit]); }

    bool isKnown(RoomId room) const {
        return isVisited(room) || std::ranges::any_of(layout().entrancesOf(room), [&](ExitId e) { return isDrawn(e); });
    }

    RoomCell cellFor(RoomId room) const {
        RoomCell cell{room,
                      {layout().cellOf(room).at - extent().origin, isOffTheMap() ? 0 : layout().cellOf(room).level}};
        if (!isVisited(room)) {
            cell.barrier = barrierBefore(room);
            return cell;
        }
        const Room& definition = stateView_[room];
        cell.region = definition.region;
        cell.terrain =
            definition.terrain || !cell.region ? definition.terrain : stateView_.world().regions[cell.region].terrain;
        cell.landmark = definition.landmark;
        cell.fog = room == stateView_.here() ? Fog::Current : Fog::Visited;
        cell.name = stateView_[room].name;
        for (const ExitId id : stateView_[room].exits)
            if (isKnown(id))
                cell.ways.push_back(wayFor(id));
        cell.markers = markersIn(room);
        for (const QuestId id : stateView_.world().quests)
            if (const Quest& quest = stateView_.world().quests[id];
                stateView_.get(field::QUEST_STATUS, id) == QuestStatus::Active &&
                quest.stages[static_cast<std::size_t>(stateView_.get(field::QUEST_STAGE, id))].pin == room)
                cell.markers.insert(cell.markers.begin(), {Marker::Kind::Pin, quest.title});
        cell.note = stateView_.state().noteOn(room);
        if (!cell.note.empty())
            cell.markers.insert(cell.markers.begin(), {Marker::Kind::Note});
        return cell;
    }

    Connection connectionFor(const map::Corridor& corridor) const {
        Connection connection{corridor.path};
        for (Point& point : connection.path)
            point = point - extent().origin * LANES;
        const bool reversed = !isKnown(corridor.forward);
        if (reversed)
            std::ranges::reverse(connection.path);
        const Exit& exit = stateView_[reversed ? corridor.backward : corridor.forward];
        connection.explored = isVisited(exit.to);
        connection.oneWay = connection.explored && !(isKnown(corridor.forward) && isKnown(corridor.backward));
        connection.followsCompass = exit.direction && isCompass(*exit.direction);
        for (const ExitId id : {corridor.forward, corridor.backward}) {
            if (isKnown(id)) {
                connection.hasDoor |= hasKnownDoor(id);
                connection.barrier = std::max(connection.barrier, barrierIn(id));
            }
        }
        return connection;
    }

private:
    Way wayFor(ExitId id) const {
        const Exit& exit = stateView_[id];
        if (!isCharted(exit))
            return {exit.label,
                    exit.direction,
                    {},
                    "",
                    false,
                    false,
                    hasKnownDoor(id),
                    barrierIn(id),
                    exit.from == stateView_.here()};
        return {exit.label,
                exit.direction,
                exit.to,
                isVisited(exit.to) ? stateView_[exit.to].name : "",
                layout().hasCorridor(id),
                isPlain(id),
                hasKnownDoor(id),
                barrierIn(id)};
    }

    bool isPlain(ExitId id) const {
        const Exit& exit = stateView_[id];
        const Cell from = layout().cellOf(exit.from);
        const int rise = exit.direction ? riseOf(*exit.direction) : 0;
        return layout().hasCorridor(id) || (rise != 0 && layout().cellOf(exit.to) == Cell{from.at, from.level + rise});
    }

    /// The lock or obstacle that the player has found in `exit`. A misleading exit is drawn like any other.
    Barrier barrierIn(ExitId exit) const {
        const Barrier barrier = stateView_.get(field::BARRIER, exit);
        return barrier == Barrier::Misleading ? Barrier::None : barrier;
    }

    /// What the player has found in the known ways to `room`; none if one of them may be open.
    Barrier barrierBefore(RoomId room) const {
        std::optional<Barrier> least;
        for (const ExitId exit : layout().entrancesOf(room))
            if (isDrawn(exit))
                least = std::min(least.value_or(Barrier::Blocked), barrierIn(exit));
        return least.value_or(Barrier::None);
    }

    bool hasKnownDoor(ExitId exit) const {
        const ThingId door = stateView_[exit].door;
        return door && (whole_ || stateView_.get(field::SEEN_IN, door));
    }

    bool isStock(ThingId thing) const {
        const ThingId holder = stateView_.placeOf(thing).holder();
        return holder && stateView_[holder].npc && stateView_[holder].npc->shop;
    }

    std::vector<Marker> markersIn(RoomId room) const {
        std::vector<Marker> markers;
        for (const ThingId id : stateView_.state().keysWith(field::SEEN_IN, room)) {
            const Thing& thing = stateView_[id];
            if (thing.npc) {
                const bool comesAlong = stateView_.is(id, Aspect::Following);
                markers.push_back(
                    {comesAlong ? Marker::Kind::Companion : Marker::Kind::Npc, thing.name.text, thing.symbol, id});
            } else if (thing.kind == Thing::Kind::Creature) {
                markers.push_back({Marker::Kind::Creature, thing.name.text, thing.symbol, id});
            } else if ((!thing.traits.fixed || !thing.symbol.glyph.empty()) && !stateView_.isWithin(id, PLAYER) &&
                       !isStock(id)) {
                markers.push_back({Marker::Kind::Item, thing.name.text, thing.symbol, id});
            }
        }
        std::ranges::stable_sort(markers, std::greater(),
                                 [](const Marker& m) { return std::pair(m.kind, !m.symbol.glyph.empty()); });
        return markers;
    }

    void measure() const {
        if (isOffTheMap())
            extent_.levels[0].include(layout().cellOf(stateView_.here()).at);
        else
            extent_.levels = whole_ ? layouts_->wholeAreas(stateView_) : layouts_->knownAreas(stateView_);
        Rect all;
        for (const auto& [number, area] : extent_.levels)
            all.include(area.first);
        extent_.origin = all.first;
        for (auto& [number, area] : extent_.levels)
            area = area.shifted(Point() - all.first);
    }

    std::shared_ptr<const map::LayoutCache> layouts_;
    Snapshot snapshot_;
    StateView stateView_;
    bool whole_;
    mutable std::once_flag measured_;
    mutable Extent extent_;
    mutable std::once_flag surveyed_;
    mutable std::optional<map::Atlas> atlas_;
};

std::string Marker::glyph(GlyphMode mode) const {
    if (!symbol.glyph.empty())
        return mode == GlyphMode::Unicode ? symbol.glyph : std::string(1, symbol.ascii);
    constexpr std::array<std::string_view, 6> SIGNS{"•", "&", "@", "‡", "✎", "⚑"};
    constexpr std::array<std::string_view, 6> ASCII_SIGNS{"*", "&", "@", "%", "!", "P"};
    return std::string((mode == GlyphMode::Unicode ? SIGNS : ASCII_SIGNS)[static_cast<std::size_t>(kind)]);
}

Style Marker::style() const {
    constexpr std::array STYLES{Style::Item, Style::Npc, Style::Npc, Style::Creature, Style::Progress, Style::Progress};
    return STYLES[static_cast<std::size_t>(kind)];
}

StyledText RoomCell::markerRow(GlyphMode mode, int columns) const {
    StyledText row;
    std::vector<std::string> shown;
    for (const Marker& marker : markers) {
        const std::string glyph = marker.glyph(mode);
        if (!contains(shown, glyph) && displayWidth(row.plain() + glyph) <= columns)
            row.add(Span{shown.emplace_back(glyph), marker.style(), marker.symbol.color});
    }
    return row;
}

MapView::MapView(std::shared_ptr<const map::LayoutCache> layouts, Snapshot snapshot, Mode mode)
    : source_(std::make_shared<const Source>(std::move(layouts), std::move(snapshot), mode)) {}

RoomCell MapView::current() const {
    return source_->cellFor(source_->view().here());
}

const std::map<int, Rect>& MapView::levels() const {
    return source_->extent().levels;
}

bool MapView::isOffTheMap() const {
    return source_->isOffTheMap();
}

Point MapView::origin() const {
    return source_->isOffTheMap() ? Point() : source_->extent().origin;
}

std::vector<RoomCell> MapView::rooms(const Rect& area, int level) const {
    if (source_->isOffTheMap())
        return level == 0 && area.contains(Point()) ? std::vector{current()} : std::vector<RoomCell>();
    std::vector<RoomCell> cells;
    for (const RoomId room : source_->layout().roomsIn(area.shifted(origin()), level))
        if (source_->isKnown(room))
            cells.push_back(source_->cellFor(room));
    return cells;
}

std::vector<Connection> MapView::connections(const Rect& area, int level) const {
    std::vector<Connection> connections;
    for (const map::Corridor& corridor : source_->layout().corridorsNear(area.shifted(origin()), level))
        if (source_->isDrawn(corridor.forward) || source_->isDrawn(corridor.backward))
            connections.push_back(source_->connectionFor(corridor));
    return connections;
}

std::vector<std::pair<std::string, Point>> MapView::regions(int level) const {
    return mapped(source_->atlas().letteringOn(level), [&](const std::pair<RegionId, Point>& name) {
        return std::pair(source_->view().world().regions[name.first].name, name.second - origin());
    });
}

std::string MapView::levelName(int level) const {
    if (isOffTheMap())
        return say("mapUncharted"_msg).plain();
    if (const RegionId region = source_->atlas().regionOf(level)) {
        const std::string& name = source_->view().world().regions[region].name;
        const int number = source_->atlas().numberOf(level);
        return number == 0 ? name : say("mapLevelOfRegion"_msg, name, number).plain();
    }
    if (std::abs(level) == 1)
        return say(level > 0 ? "mapOneLevelUp"_msg : "mapOneLevelDown"_msg).plain();
    const MessageKey several = level > 0 ? "mapLevelsUp"_msg : "mapLevelsDown"_msg;
    return say(level == 0 ? "mapGroundLevel"_msg : several, std::abs(level)).plain();
}

std::uint64_t MapView::seed() const {
    return source_->view().state().seed();
}

std::uint64_t MapView::fingerprint(const Rect& area, int level) const {
    if (isOffTheMap())
        return scramble(seed() + source_->view().here().index());
    const map::GameLayout layout = source_->layout();
    std::uint64_t hash = seed();
    for (const int each : {level, level - 1})
        for (const RoomId room : layout.roomsIn(area.shifted(origin()), each))
            hash += source_->isVisited(room) ? scramble(room.index() + 1) : 0;
    for (const map::Corridor& corridor : layout.corridorsNear(area.shifted(origin()), level))
        for (const ExitId exit : {corridor.forward, corridor.backward})
            hash += source_->isDrawn(exit) ? scramble(~exit.index()) : 0;
    return hash;
}

StyledText MapView::legendOf(const Marker& marker, GlyphMode mode) const {
    constexpr std::array USUAL{"signItem"_msg, "signNpc"_msg, "signCompanion"_msg, "signCreature"_msg, "signNote"_msg};
    return StyledText()
        .add(Span{marker.glyph(mode), marker.style(), marker.symbol.color})
        .add(" ")
        .add(marker.symbol.glyph.empty() && marker.kind != Marker::Kind::Pin
                 ? say(USUAL[static_cast<std::size_t>(marker.kind)])
                 : StyledText(marker.name));
}

StyledText MapView::say(MessageKey key, Argument first, Argument second, Argument third) const {
    return message(source_->view(), key, std::move(first), std::move(second), std::move(third));
}

std::vector<RoomCell> MapView::visited() const {
    std::vector<RoomCell> cells;
    for (const RoomId room : source_->visitedRooms())
        cells.push_back(source_->cellFor(room));
    return cells;
}

} // namespace fogwalk
