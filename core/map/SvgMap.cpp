#include "core/map/SvgMap.hpp"

#include "core/map/Landscape.hpp"
#include "core/map/MapFigure.hpp"
#include "core/map/WordMap.hpp"
#include "core/text/Unicode.hpp"
#include "core/text/Wrap.hpp"

#include <fmt/core.h>

#include <cmath>

namespace fogwalk::map {
namespace {

/// The style sheet, whose blanks are the colours of an SvgPalette in their order.
constexpr std::string_view SVG_STYLE = R"(<style>
text {{ font: 13px "Charis SIL", Charter, Georgia, serif; fill: #{5:06x}; text-anchor: middle; }}
.caption {{ font: 14px sans-serif; text-anchor: start; }}
.fog {{ fill: #{0:06x}; }}
.cloud {{ fill: #{1:06x}; }}
.haze {{ fill: #{1:06x}; filter: url(#soft); }}
.paper {{ fill: #{2:06x}; }}
.coast, .sign {{ fill: none; stroke: #{4:06x}; stroke-linecap: round; stroke-linejoin: round; }}
.sign {{ opacity: 0.6; }}
.below {{ fill: #{4:06x}; fill-opacity: 0.045; stroke: #{4:06x}; stroke-opacity: 0.22; stroke-dasharray: 1 2; }}
.region {{ fill: #{4:06x}; letter-spacing: 3px; text-transform: uppercase; }}
.rim {{ stroke: #{2:06x}; stroke-width: 3; stroke-linejoin: round; }}
.room {{ fill: #{3:06x}; stroke: #{4:06x}; stroke-width: 1.2; stroke-linejoin: round; }}
.current {{ stroke: #{7:06x}; stroke-width: 3; }}
.known {{ fill: #{1:06x}; fill-opacity: 0.6; stroke: #{6:06x}; stroke-dasharray: 5 3; }}
.line {{ fill: none; stroke: #{4:06x}; stroke-width: 2; }}
.verge {{ stroke-width: 6.7; }}
.road {{ stroke: #{3:06x}; stroke-width: 4.5; }}
.arrow {{ fill: #{4:06x}; }}
.dotted {{ stroke-dasharray: 2 4; }}
.barred {{ stroke: #{8:06x}; }}
.locked {{ fill: #{8:06x}; }}
.chip {{ font: 10px sans-serif; fill: #{9:06x}; }}
.symbol {{ font: bold 14px sans-serif; }}
</style>
<filter id="soft" x="-50%" y="-50%" width="200%" height="200%"><feGaussianBlur stdDeviation="14"/></filter>)";

/// The closed `lines` as curves through the middles of their stretches.
std::string curvesOf(const std::vector<std::vector<Spot>>& lines) {
    std::string path;
    for (const std::vector<Spot>& line : lines) {
        const Spot start = (line.back() + line.front()) * 0.5;
        path += fmt::format("M{:.1f} {:.1f}", start.x, start.y);
        for (std::size_t i = 0; i < line.size(); ++i) {
            const Spot end = (line[i] + line[(i + 1) % line.size()]) * 0.5;
            path += fmt::format("Q{:.1f} {:.1f} {:.1f} {:.1f}", line[i].x, line[i].y, end.x, end.y);
        }
        path += "Z";
    }
    return path;
}

std::string xmlEscaped(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        if (const std::size_t special = std::u32string_view(U"&<>\"").find(character); special < 4)
            result += std::array{"&amp;", "&lt;", "&gt;", "&quot;"}[special];
        else
            appendCharacter(result, character == 0xFFFE || character == 0xFFFF ? 0xFFFD : character);
    }
    return result;
}

/// `text` in at most `columns`, with an ellipsis for what is left out.
std::string elided(std::string_view text, int columns) {
    return displayWidth(text) <= columns ? std::string(text) : std::string(fitting(text, columns - 1)) + "…";
}

class SvgWriter {
public:
    SvgWriter(const MapView& view, GlyphMode mode, const SvgPalette& palette)
        : view_(view), mode_(mode), palette_(palette) {}

    std::string write() && {
        const MapPage page(view_, mode_);
        add(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}">)",
            page.size.x, page.size.y);
        add(SVG_STYLE, palette_.fog, palette_.cloud, palette_.paper, palette_.plaque, palette_.ink, palette_.text,
            palette_.muted, palette_.gold, colorOf(ColorName::Red), colorOf(ColorName::Green));
        add(R"(<rect class="fog" width="100%" height="100%"/><rect class="cloud" width="100%" height="100%" opacity="0.3"/>)");
        for (const MapPage::Sheet& sheet : page.sheets) {
            add(R"svg(<g transform="translate({})">)svg", pairOf(sheet.origin));
            const MapFigure figure(view_, sheet.cells.widened(1), sheet.level, mode_);
            addGround(figure, sheet);
            addFigure(figure);
            add("</g>");
        }
        for (const MapPage::Caption& caption : page.captions) {
            if (caption.marker)
                addMarker(*caption.marker, caption.at + Spot{6, -5});
            addText(caption.at + Spot{caption.marker ? MapPage::MARKER_WIDTH : 0, 0}, caption.text.plain(), "caption");
        }
        add("</svg>");
        return std::move(svg_);
    }

private:
    template <class... Arguments>
    void add(fmt::format_string<Arguments...> element, Arguments&&... arguments) {
        svg_.append(fmt::format(element, std::forward<Arguments>(arguments)...)).append("\n");
    }

    static std::string pairOf(Spot spot) { return fmt::format("{:.1f} {:.1f}", spot.x, spot.y); }

    Rgb colorOf(ColorName name) const { return palette_.named[static_cast<std::size_t>(name)]; }

    void addGround(const MapFigure& figure, const MapPage::Sheet& sheet) {
        // A sparse level may span far more cells than it has rooms, so the samples are spread to keep their number
        // down.
        constexpr double MOST_SAMPLES = 1e6;
        const Rect cells = sheet.cells.widened(1);
        const Landscape land(
            view_, figure, cells,
            std::sqrt(cells.width() * MapFigure::PITCH.x * cells.height() * MapFigure::PITCH.y / MOST_SAMPLES));
        const std::string id = fmt::format("ground{}", sheet.level);
        add(R"(<defs><path id="{0}" clip-rule="evenodd" fill-rule="evenodd" d="{1}"/><clipPath id="in{0}"><use href="#{0}"/></clipPath></defs>)",
            id, curvesOf(land.contours(0)));
        add(R"(<path class="haze" fill-rule="evenodd" d="{}"/><use class="paper" href="#{}"/>)",
            curvesOf(land.contours(-Landscape::HAZE / 2)), id);
        add(R"svg(<g clip-path="url(#in{})"><g opacity="{:.2f}" filter="url(#soft)">)svg", id,
            palette_.washShare * 1.3);
        for (const double size : {1.7, 1.0})
            for (const RoomCell& room : figure.rooms)
                if (room.fog != Fog::Known)
                    addBox(MapFigure::centreOf(room.cell.at), MapFigure::PITCH * size,
                           fmt::format(R"(fill="#{:06x}")", tintOf(room)));
        add("</g></g>");
        for (const Spot middle : MapFigure::roomsBelow(view_, sheet.cells, sheet.level))
            addBox(middle, MapFigure::ROOM, R"(class="below")");
        for (const auto& [depth, weight, opacity] : COAST_LINES)
            add(R"(<path class="coast" stroke-width="{}" opacity="{}" d="{}"/>)", weight, opacity,
                curvesOf(land.contours(depth)));
        for (const Landscape::Sign& sign : land.signs())
            add(R"svg(<path class="sign" transform="translate({})" d="{}"/>)svg", pairOf(sign.at), sign.outline);
    }

    void addBox(Spot middle, Spot size, std::string_view attributes) {
        add(R"(<rect {} x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}" rx="4"/>)", attributes,
            middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y);
    }

    void addMarker(const Marker& marker, Spot at) {
        constexpr std::array USUAL{ColorName::Cyan, ColorName::Magenta, ColorName::Magenta,
                                   ColorName::Red,  ColorName::Yellow,  ColorName::Yellow};
        const Rgb color = colorOf(marker.symbol.color.value_or(USUAL[static_cast<std::size_t>(marker.kind)]));
        if (marker.hasIcon(mode_))
            add(R"svg(<path fill="#{:06x}" fill-rule="evenodd" transform="translate({})" d="{}"/>)svg", color,
                pairOf(at), outlineOf(marker.kind));
        else
            add(R"(<text class="symbol" style="fill: #{:06x}" x="{:.0f}" y="{:.0f}">{}</text>)", color, at.x, at.y + 5,
                xmlEscaped(marker.glyph(mode_)));
    }

    void addFigure(const MapFigure& figure) {
        for (const MapFigure::Line& line : figure.lines)
            addLine(line);
        for (const RoomCell& room : figure.rooms)
            addRoom(room);
        for (const auto& [tip, left, right] : figure.arrows)
            add(R"(<path class="arrow" d="M{} L{} L{}Z"/>)", pairOf(tip), pairOf(left), pairOf(right));
        for (const MapFigure::Gate& gate : figure.gates) {
            constexpr std::array SHAPES{R"(class="room" d="M-3.5 -8h7v16h-7Z")",
                                        R"(class="room barred locked" d="M-3.5 -8h7v16h-7Z")",
                                        R"(class="line barred" d="M-5 -5 5 5M-5 5 5 -5")"};
            add(R"svg(<path {} transform="translate({}) rotate({:.0f})"/>)svg",
                SHAPES[static_cast<std::size_t>(gate.barrier)], pairOf(gate.at), gate.degrees);
        }
        for (const MapFigure::Chip& chip : figure.chips)
            addChip(chip);
        for (const RoomCell& room : figure.rooms)
            if (room.landmark)
                add(R"svg(<path class="room" transform="translate({})" d="{}"/>)svg",
                    pairOf(MapFigure::landmarkOf(room)), outlineOf(*room.landmark));
        for (const MapFigure::Lettering& name : figure.regions)
            for (const std::string_view style : {"region rim", "region"})
                addText(name.at + Spot{0, 4}, name.text, style);
    }

    void addLine(const MapFigure::Line& line) {
        const std::vector<Spot>& course = line.course;
        std::string path = "M" + pairOf(course.front());
        for (std::size_t i = 1; i + 1 < course.size(); ++i) {
            const auto near = [&](Spot next) {
                return pairOf(course[i] + (next - course[i]).unit() * MapFigure::RADIUS);
            };
            path += fmt::format(" L{} Q{} {}", near(course[i - 1]), pairOf(course[i]), near(course[i + 1]));
        }
        path += " L" + pairOf(course.back());
        if (line.explored && !line.dotted)
            add(R"(<path class="line verge" d="{0}"/><path class="line road" d="{0}"/>)", path);
        else
            add(R"(<path class="line{}" d="{}"/>)", line.dotted ? " dotted" : "", path);
    }

    void addRoom(const RoomCell& room) {
        constexpr std::array CLASSES{"room current", "room", "room known"};
        constexpr int COLUMNS = 13;
        constexpr double LINE = 13;
        const bool known = room.fog == Fog::Known;
        const Spot centre = MapFigure::centreOf(room.cell.at);
        add("<g><title>{}</title>", xmlEscaped(known ? describeUnexplored(view_, room).plain()
                                                     : room.name + "\n" + describeCell(view_, room).plain()));
        addBox(centre, MapFigure::ROOM,
               fmt::format(R"(class="{}{}")", CLASSES[static_cast<std::size_t>(room.fog)],
                           room.barrier == Barrier::None ? "" : " barred"));

        const std::vector<std::pair<Marker, Spot>> markers = MapFigure::markersOf(room, mode_);
        const std::size_t mostLines = markers.empty() ? 3 : 2;
        std::vector<std::string> lines;
        for (const std::string_view line : wrap(known ? "?" : std::string_view(room.name), COLUMNS)) {
            if (lines.size() == mostLines)
                lines.back() = elided(lines.back() + std::string(COLUMNS, ' '), COLUMNS);
            else
                lines.emplace_back(line);
        }
        double y = (markers.empty() ? 4 : -3) - LINE * (static_cast<double>(lines.size()) + 1) / 2;
        for (const std::string& line : lines)
            addText(centre + Spot{0, y += LINE}, line, "name");
        for (const auto& [marker, at] : markers)
            addMarker(marker, at);
        add("</g>");
    }

    void addChip(const MapFigure::Chip& chip) {
        constexpr double COLUMN = 6;
        add(R"svg(<g transform="translate({}) rotate({:.0f})"><title>{}</title>)svg", pairOf(chip.at), chip.degrees,
            xmlEscaped(describeCell(view_, {.ways = {chip.way}}).plain()));
        const std::string text = elided(chip.text, static_cast<int>(chip.widest / COLUMN));
        const double width = displayWidth(text) * COLUMN + 10;
        if (text.empty())
            add(R"(<circle class="line" r="{:.0f}"/></g>)", MapFigure::RADIUS);
        else
            add(R"(<rect class="room{}" x="{:.0f}" y="-7" width="{:.0f}" height="14" rx="7"/>)"
                R"(<text class="chip" y="3.5">{}</text></g>)",
                chip.way.barrier == Barrier::None ? "" : " barred", -width / 2, width, xmlEscaped(text));
    }

    void addText(Spot at, std::string_view text, std::string_view style) {
        add(R"(<text class="{}" x="{:.0f}" y="{:.0f}">{}</text>)", style, at.x, at.y, xmlEscaped(text));
    }

    const MapView& view_;
    GlyphMode mode_;
    SvgPalette palette_;
    std::string svg_;
};

} // namespace

std::string svgMap(const MapView& view, GlyphMode mode, const SvgPalette& palette) {
    return SvgWriter(view, mode, palette).write();
}

} // namespace fogwalk::map
