#include "core/map/AsciiMap.hpp"

#include "core/base/Algorithms.hpp"
#include "core/map/LevelDrawing.hpp"
#include "core/map/WordMap.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <span>

namespace fogwalk {
namespace {

constexpr map::CellFormat COMPACT{0, 0};
constexpr std::array FORMATS{map::CellFormat{24, 3}, map::CellFormat{12, 3}, map::CellFormat{8, 3}, COMPACT};
/// The rows of cells that a window shows on either side of the player.
constexpr int WINDOW_REACH = 2;
/// A level of more rows than this is not shown whole unless that is asked for.
constexpr int MOST_ROWS = 6;

StyledText withNotes(const map::LevelDrawing& drawing) {
    return drawing.picture().join("\n", drawing.notes());
}

/// Draws one level to fit.
struct LevelFitter {
    const MapView& view;
    int level;
    GlyphMode mode;
    int columns;

    map::LevelDrawing draw(const Rect& area, map::CellFormat format) const { return {view, area, level, mode, format}; }

    /// Whether `area` fits in compact cells. The first test spares the drawing of a huge one.
    bool fits(const Rect& area) const {
        return area.width() * 4 < columns + 4 && draw(area, COMPACT).width() <= columns;
    }

    StyledText strips(const Rect& area) const {
        StyledText text;
        for (Rect strip{area.first, {area.first.x, area.last.y}}; strip.first.x <= area.last.x;) {
            while (strip.last.x < area.last.x && fits({strip.first, strip.last + Point{1, 0}}))
                ++strip.last.x;
            text.join("\n\n",
                      view.say("mapColumns"_msg, strip.first.x - area.first.x + 1, strip.last.x - area.first.x + 1)
                          .as(Style::Note)
                          .add("\n")
                          .add(withNotes(draw(strip, COMPACT))));
            strip.first.x = strip.last.x = strip.last.x + 1;
        }
        return text;
    }

    /// That there are known rooms in `part` of the level, which lies that `way`; empty if there are none.
    StyledText beyond(const Rect& part, MessageKey way, std::string_view arrow, std::string_view plainArrow) const {
        const std::size_t rooms = part.empty() ? 0 : view.rooms(part, level).size();
        return rooms == 0 ? StyledText()
                          : view.say(way, rooms, mode == GlyphMode::Unicode ? arrow : plainArrow).as(Style::Note);
    }

    /// As many rooms around the player as fit with their names, and at each edge how many lie beyond it.
    StyledText window(const Rect& area) const {
        const Point player = view.current().cell.at;
        const Point centre{std::clamp(player.x, area.first.x, area.last.x),
                           std::clamp(player.y, area.first.y, area.last.y)};
        Rect shown{{centre.x, std::max(area.first.y, centre.y - WINDOW_REACH)},
                   {centre.x, std::min(area.last.y, centre.y + WINDOW_REACH)}};
        const auto showsItsNeighbours = [&](map::CellFormat each) {
            return draw({shown.first - Point{1, 0}, shown.last + Point{1, 0}}, each).width() <= columns;
        };
        const map::CellFormat* named = findIf(std::span(FORMATS).subspan(1), showsItsNeighbours);
        const map::CellFormat format = named ? *named : COMPACT;
        for (Rect before; shown != before;) {
            before = shown;
            for (const int x : {before.first.x - 1, before.last.x + 1}) {
                Rect wider = shown;
                wider.include({x, centre.y});
                if (area.contains({x, centre.y}) && draw(wider, format).width() <= columns)
                    shown = wider;
            }
        }
        const map::LevelDrawing drawing = draw(shown, format);
        const StyledText west =
            beyond({{area.first.x, shown.first.y}, {shown.first.x - 1, shown.last.y}}, "mapMoreWest"_msg, "←", "<");
        const StyledText east =
            beyond({{shown.last.x + 1, shown.first.y}, {area.last.x, shown.last.y}}, "mapMoreEast"_msg, "→", ">");
        const int gap = drawing.width() - displayWidth(west.plain()) - displayWidth(east.plain());
        StyledText sides = west;
        if (!east.empty())
            sides.add(gap > 1 ? std::string(static_cast<std::size_t>(gap), ' ') : std::string(west.empty() ? "" : "\n"))
                .add(east);
        return beyond({area.first, {area.last.x, shown.first.y - 1}}, "mapMoreNorth"_msg, "↑", "^")
            .join("\n", drawing.picture())
            .join("\n", sides)
            .join("\n", beyond({{area.first.x, shown.last.y + 1}, area.last}, "mapMoreSouth"_msg, "↓", "v"))
            .join("\n", drawing.notes())
            .join("\n", view.say("mapWindow"_msg).as(Style::Note));
    }

    StyledText fit(bool all) const {
        const Rect& area = view.levels().at(level);
        if (columns > 0 && !fits(area))
            return all ? strips(area) : window(area);
        const bool mayBeCut = columns > 0 && !all;
        for (const map::CellFormat format : std::span(FORMATS).first(FORMATS.size() - (mayBeCut ? 1 : 0)))
            if (const map::LevelDrawing drawing = draw(area, format);
                columns == 0 || (drawing.width() <= columns && (all || area.height() <= MOST_ROWS)))
                return withNotes(drawing);
        return window(area);
    }
};

StyledText otherLevels(const MapView& view, int shown) {
    std::vector<StyledText> commands;
    if (view.levels().rbegin()->first > shown)
        commands.emplace_back("map up", Style::Command);
    if (view.levels().begin()->first < shown)
        commands.emplace_back("map down", Style::Command);
    commands.emplace_back("map all", Style::Command);
    return view.say("mapOtherLevels"_msg, listOf(commands, view.say("or"_msg).plain())).as(Style::Note);
}

} // namespace

StyledText textMap(const MapView& view, GlyphMode mode, MapQuery query, int columns) {
    if (mode == GlyphMode::Words)
        return map::mapInWords(view);
    const std::map<int, Rect>& levels = view.levels();
    const int own = view.current().cell.level;
    auto wanted = levels.find(own);
    for (int step = 0; step < std::abs(query.levelsUp) && wanted != levels.end(); ++step)
        wanted = query.levelsUp > 0 ? std::next(wanted) : (wanted == levels.begin() ? levels.end() : std::prev(wanted));
    if (wanted == levels.end())
        return view.say(query.levelsUp > 0 ? "mapNoLevelAbove"_msg : "mapNoLevelBelow"_msg);

    StyledText text;
    for (auto level = levels.rbegin(); level != levels.rend(); ++level) {
        if (!query.all && level->first != wanted->first)
            continue;
        StyledText heading(levels.size() > 1 ? capitalise(view.levelName(level->first)) : "", Style::Heading);
        text.join("\n\n", heading.join("\n", LevelFitter{view, level->first, mode, columns}.fit(query.all)));
    }
    if (!query.all && levels.size() > 1)
        text.join("\n", otherLevels(view, own));
    return text;
}

} // namespace fogwalk
