#include "core/map/LevelDrawing.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Unicode.hpp"
#include "core/text/Wrap.hpp"

#include <fmt/core.h>

#include <span>

namespace fogwalk::map {
namespace {

constexpr Point GUTTER{3, 2};
/// Wide enough for "out" and a stair sign on either side of a joint.
constexpr int SIGNED_BOX_WIDTH = 11;

Style styleOf(Fog fog) {
    constexpr std::array STYLES{Style::CurrentRoom, Style::Frame, Style::Fog};
    return STYLES[static_cast<std::size_t>(fog)];
}

const BoxGlyphs& boxFor(const MapGlyphs& glyphs, Fog fog) {
    if (fog == Fog::Current)
        return glyphs.current;
    return fog == Fog::Visited ? glyphs.visited : glyphs.known;
}

bool needsSign(const Way& way) {
    return way.direction && !isCompass(*way.direction);
}

/// "a" to "z" without the letters that are signs. Past those, the room's name in the note tells stubs apart.
char stubLetter(int number) {
    constexpr std::string_view LETTERS = "abcdefghijkmnpqrstuwyz";
    return LETTERS[static_cast<std::size_t>(number) % LETTERS.size()];
}

} // namespace

LevelDrawing::LevelDrawing(const MapView& view, const Rect& area, int level, GlyphMode mode, CellFormat format)
    : view_(view),
      mode_(mode),
      glyphs_(MapGlyphs::of(mode)),
      format_(format),
      area_(area),
      rooms_(view.rooms(area, level)) {
    std::ranges::sort(rooms_, {}, [](const RoomCell& room) { return std::pair(room.cell.at.y, room.cell.at.x); });
    measure();
    for (const RoomCell& room : rooms_)
        drawRoom(room);
    for (const Connection& connection : view.connections(area.widened(1), level))
        drawConnection(connection);
    for (const RoomCell& room : rooms_)
        for (const Way& way : room.ways)
            drawWay(room, way);
    frame_ = canvas_.bounds();
}

void LevelDrawing::measure() {
    // One more cell on each side gives bent corridors room to pass around the outermost rooms.
    std::vector<int> widths(static_cast<std::size_t>(area_.width()) + 2, 1);
    std::vector<int> heights(static_cast<std::size_t>(area_.height()) + 2, 1);
    for (const RoomCell& room : rooms_) {
        const Point index = room.cell.at - area_.first + Point{1, 1};
        int& width = widths[static_cast<std::size_t>(index.x)];
        int& height = heights[static_cast<std::size_t>(index.y)];
        const std::vector<StyledText> label = labelOf(room);
        const bool compact = format_.nameLines == 0;
        for (const StyledText& line : label)
            width = std::max(width, displayWidth(line.plain()) + (compact ? 2 : 4));
        if (!compact && std::ranges::any_of(room.ways, needsSign))
            width = std::max(width, SIGNED_BOX_WIDTH);
        height = std::max(height, compact ? 1 : static_cast<int>(label.size()) + 2);
    }
    lefts_ = tops_ = {0};
    for (const int width : widths)
        lefts_.push_back(lefts_.back() + width + GUTTER.x);
    for (const int height : heights)
        tops_.push_back(tops_.back() + height + GUTTER.y);
}

Rect LevelDrawing::boxOf(Point cell) const {
    const Point index = cell - area_.first + Point{1, 1};
    const auto column = static_cast<std::size_t>(index.x);
    const auto row = static_cast<std::size_t>(index.y);
    return {{lefts_[column], tops_[row]}, Point{lefts_[column + 1] - 1, tops_[row + 1] - 1} - GUTTER};
}

Point LevelDrawing::placeOf(Point lane) const {
    const Rect box = boxOf(cellOfLane(lane));
    const Point port = lane - cellOfLane(lane) * LANES;
    const auto along = [](int side, int first, int last) {
        return side == 0 ? (first + last) / 2 : (side < 0 ? first : last) + side;
    };
    return {along(port.x, box.first.x, box.last.x), along(port.y, box.first.y, box.last.y)};
}

std::vector<StyledText> LevelDrawing::labelOf(const RoomCell& room) const {
    if (room.fog == Fog::Known)
        return {StyledText("?", Style::Fog)};
    const Style style = room.fog == Fog::Current ? Style::CurrentRoom : Style::RoomName;
    if (format_.nameLines == 0) {
        const auto before = std::span(rooms_.data(), &room);
        const auto number = std::ranges::count_if(before, [](const RoomCell& r) { return r.fog != Fog::Known; }) + 1;
        return {StyledText(std::to_string(number), style)};
    }

    std::vector<StyledText> lines;
    const std::vector<std::string_view> wrapped = wrap(room.name, format_.nameColumns);
    for (const std::string_view line : wrapped) {
        if (std::ssize(lines) + 1 == format_.nameLines && std::ssize(wrapped) > format_.nameLines) {
            lines.emplace_back(std::string(fitting(line, format_.nameColumns - 1)).append(glyphs_.ellipsis), style);
            break;
        }
        lines.emplace_back(line, style);
    }
    if (StyledText markers = room.markerRow(mode_, format_.nameColumns); !markers.empty())
        lines.push_back(std::move(markers));
    return lines;
}

void LevelDrawing::drawConnection(const Connection& connection) {
    const std::vector<Point>& path = connection.path;
    const bool dotted = !connection.followsCompass;
    if (path.size() > 4 && std::ranges::none_of(path, [&](Point lane) { return area_.contains(cellOfLane(lane)); }))
        return;
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        const Point out = (path[i + 1] - path[i]).heading();
        if (reaches(path[i]))
            drawLine(placeOf(path[i]), glyphs_.turn((path[i] - path[i - 1]).heading(), out, dotted));
        for (Point lane = path[i]; i + 2 < path.size() && lane != path[i + 1]; lane = lane + out) {
            if (lane != path[i] && reaches(lane))
                drawLine(placeOf(lane), glyphs_.line(out, dotted));
            if (reaches(lane) && reaches(lane + out))
                drawStretch(placeOf(lane), placeOf(lane + out), dotted);
        }
    }
    drawMarks(connection);
}

void LevelDrawing::drawMarks(const Connection& connection) {
    const std::vector<Point>& path = connection.path;
    const Point first = path[1];
    const Point last = path[path.size() - 2];
    if (connection.oneWay && reaches(last))
        drawSign(placeOf(last), glyphs_.arrow(path.back() - last), view_.say("signOneWay"_msg).plain());
    if (!reaches(first))
        return;
    const bool level = (path[2] - first) == (first - path[0]) && first.y == path[0].y;
    const Point mark = placeOf(first) + (level ? first - path[0] : Point());
    if (connection.barrier != Barrier::None)
        drawSign(mark, connection.barrier == Barrier::Locked ? glyphs_.locked : glyphs_.blocked,
                 view_.say(connection.barrier == Barrier::Locked ? "signLocked"_msg : "signBlocked"_msg).plain(),
                 Style::Warning);
    else if (connection.hasDoor)
        drawSign(mark, glyphs_.door, view_.say("signDoor"_msg).plain());
}

void LevelDrawing::drawStretch(Point from, Point to, bool dotted) {
    const Point span = to - from;
    if (span.x != 0 && span.y != 0) {
        for (int row = 1; row < std::abs(span.y); ++row)
            drawLine({from.x + span.x * row / std::abs(span.y), from.y + span.heading().y * row},
                     glyphs_.line(span.heading()));
        return;
    }
    for (Point at = from + span.heading(); at != to; at = at + span.heading())
        drawLine(at, glyphs_.line(span.heading(), dotted));
}

void LevelDrawing::drawLine(Point at, std::string_view glyph) {
    if (canvas_.isDrawn(at))
        drawSign(at, glyphs_.bridge, view_.say("signBridge"_msg).plain(), Style::Frame);
    else
        canvas_.write(at, glyph, Style::Frame);
}

void LevelDrawing::drawRoom(const RoomCell& room) {
    const Rect box = boxOf(room.cell.at);
    const Style style = styleOf(room.fog);
    const std::vector<StyledText> label = labelOf(room);
    if (format_.nameLines == 0) {
        constexpr std::array<std::string_view, 3> BRACKETS{"{}", "[]", "()"};
        const std::string_view brackets = BRACKETS[static_cast<std::size_t>(room.fog)];
        canvas_.write(box.first, fmt::format("{}{:^{}}{}", brackets[0], label[0].plain(), box.width() - 2, brackets[1]),
                      style);
        if (room.fog != Fog::Known)
            legend_.push_back(StyledText(label[0]).add(" ").add(
                room.fog == Fog::Current ? view_.say("mapYou"_msg, room.name) : StyledText(room.name)));
        return;
    }

    const BoxGlyphs& glyphs = boxFor(glyphs_, room.fog);
    std::string edge;
    while (displayWidth(edge) < box.width() - 2)
        edge += glyphs.horizontal;
    edge = fitting(edge, box.width() - 2);
    canvas_.write(box.first, fmt::format("{}{}{}", glyphs.corners[0], edge, glyphs.corners[1]), style);
    canvas_.write({box.first.x, box.last.y}, fmt::format("{}{}{}", glyphs.corners[2], edge, glyphs.corners[3]), style);
    for (int y = box.first.y + 1; y < box.last.y; ++y)
        for (const int x : {box.first.x, box.last.x})
            canvas_.write({x, y}, glyphs.vertical, style);
    int y = box.first.y + (box.height() - static_cast<int>(label.size())) / 2;
    for (const StyledText& line : label) {
        int x = box.first.x + (box.width() - displayWidth(line.plain())) / 2;
        for (const Span& span : line.spans()) {
            canvas_.write({x, y}, span.text, span.style, span.color);
            x += displayWidth(span.text);
        }
        ++y;
    }
    for (const Marker& marker : room.markers)
        addOnce(legend_, view_.legendOf(marker, mode_));
}

void LevelDrawing::drawOnFrame(const RoomCell& room, const Way& way) {
    const Rect box = boxOf(room.cell.at);
    const bool onTop = way.direction == Direction::Up || way.direction == Direction::In;
    const int y = onTop ? box.first.y : box.last.y;
    const std::string_view unexplored = way.destination.empty() ? "?" : "";
    if (way.direction == Direction::In || way.direction == Direction::Out) {
        canvas_.write({box.first.x + 1, y}, way.label + std::string(unexplored), Style::Exit);
    } else {
        drawSign({box.last.x - 3, y}, onTop ? glyphs_.up : glyphs_.down, way.label);
        canvas_.write({box.last.x - 2, y}, unexplored, Style::Fog);
    }
    if ((!way.hasCorridor && (way.barrier != Barrier::None || way.hasDoor)) ||
        (!way.isPlain && !way.destination.empty()))
        noteWay("", room, way);
}

void LevelDrawing::drawWay(const RoomCell& room, const Way& way) {
    const bool compact = format_.nameLines == 0;
    if (!way.direction || (compact && needsSign(way)))
        return noteWay("", room, way);
    if (needsSign(way))
        return drawOnFrame(room, way);

    const Point step = stepOf(*way.direction);
    const Point port = placeOf(room.cell.at * LANES + step);
    if (!compact && (step.x == 0 || step.y == 0))
        canvas_.write(port - step, boxFor(glyphs_, room.fog).joints[static_cast<std::size_t>(*way.direction)],
                      styleOf(room.fog));
    if (way.to == room.room) {
        drawSign(port, glyphs_.loop, view_.say("signLoop"_msg).plain());
    } else if (!way.hasCorridor) {
        const std::string key(1, stubLetter(stubs_++));
        canvas_.write(port, key, Style::Exit);
        noteWay(key, room, way);
    }
}

void LevelDrawing::drawSign(Point at, std::string_view glyph, std::string_view meaning, Style style) {
    canvas_.write(at, glyph, style);
    const auto explains = [&](const StyledText& entry) {
        return entry.plain().substr(glyph.size()) == fmt::format(" {}", meaning);
    };
    if (!findIf(legend_,
                [&](const StyledText& entry) { return entry.plain().size() > glyph.size() && explains(entry); }))
        legend_.push_back(StyledText(glyph, style).add(" ").add(meaning));
}

void LevelDrawing::noteWay(std::string_view key, const RoomCell& room, const Way& way) {
    StyledText& note = footnotes_.emplace_back(key, Style::Exit);
    note.join(": ", view_.say(way.destination.empty() ? "mapWayUnexplored"_msg : "mapWayTo"_msg, room.name, way.label,
                              way.destination));
    if (way.barrier == Barrier::Locked || way.barrier == Barrier::Blocked)
        note.add(" (").add(view_.say(way.barrier == Barrier::Locked ? "signLocked"_msg : "signBlocked"_msg)).add(")");
    else if (way.hasDoor)
        note.add(" (").add(view_.say("signDoor"_msg)).add(")");
}

StyledText LevelDrawing::notes() const {
    StyledText text;
    for (const StyledText& entry : legend_)
        text.join(", ", entry);
    for (const StyledText& footnote : footnotes_)
        text.join("\n", footnote);
    for (const RoomCell& room : rooms_)
        if (!room.note.empty())
            text.join("\n", view_.say("mapNoteOn"_msg, room.name, room.note));
    return text.as(Style::Note);
}

} // namespace fogwalk::map
