#include "core/map/SvgMap.hpp"

#include "core/map/MapFigure.hpp"
#include "core/map/WordMap.hpp"
#include "core/text/Unicode.hpp"
#include "core/text/Wrap.hpp"

#include <fmt/core.h>

namespace fogwalk::map {
namespace {

constexpr std::string_view SVG_STYLE = R"(<style>
text { font: 12px sans-serif; fill: #2b2822; text-anchor: middle; }
.caption { font-size: 14px; text-anchor: start; }
.room { fill: #fffdf7; stroke: #5a5344; stroke-width: 1.2; }
.current { stroke: #8f6200; stroke-width: 3; }
.known { fill: #e4e2da; stroke-dasharray: 5 3; }
.line { fill: none; stroke: #5a5344; stroke-width: 2; }
.gap { stroke: #f5efdf; stroke-width: 8; }
.dotted { stroke-dasharray: 2 4; }
.barred { stroke: #b0301f; }
.locked { fill: #b0301f; }
.chip { font-size: 10px; fill: #276b2e; }
.red { fill: #b0301f; } .green { fill: #276b2e; } .yellow { fill: #7a5f00; } .blue { fill: #2456b3; }
.magenta { fill: #8a3596; } .cyan { fill: #0f676e; } .gray { fill: #5f5f5f; }
</style>
)";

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
    SvgWriter(const MapView& view, GlyphMode mode) : view_(view), mode_(mode) {}

    std::string write() && {
        const MapPage page(view_, mode_);
        add(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}">)",
            page.size.x, page.size.y);
        svg_ += SVG_STYLE;
        add(R"(<rect width="100%" height="100%" fill="#f5efdf"/>)");
        for (const MapPage::Sheet& sheet : page.sheets) {
            add(R"svg(<g transform="translate({})">)svg", pairOf(sheet.origin));
            addFigure(MapFigure(view_, sheet.cells.widened(1), sheet.level, mode_));
            add("</g>");
        }
        for (const MapPage::Caption& caption : page.captions)
            addText(caption.at, caption.text, "caption");
        add("</svg>");
        return std::move(svg_);
    }

private:
    template <class... Arguments>
    void add(fmt::format_string<Arguments...> element, Arguments&&... arguments) {
        svg_.append(fmt::format(element, std::forward<Arguments>(arguments)...)).append("\n");
    }

    static std::string pairOf(Spot spot) { return fmt::format("{:.1f} {:.1f}", spot.x, spot.y); }

    void addFigure(const MapFigure& figure) {
        for (const MapFigure::Line& line : figure.lines)
            addLine(line);
        for (const RoomCell& room : figure.rooms)
            addRoom(room);
        for (const auto& [tip, left, right] : figure.arrows)
            add(R"(<path d="M{} L{} L{}Z" fill="#5a5344"/>)", pairOf(tip), pairOf(left), pairOf(right));
        for (const MapFigure::Gate& gate : figure.gates) {
            constexpr std::array SHAPES{R"(class="room" d="M-3.5 -8h7v16h-7Z")",
                                        R"(class="room barred locked" d="M-3.5 -8h7v16h-7Z")",
                                        R"(class="line barred" d="M-5 -5 5 5M-5 5 5 -5")"};
            add(R"svg(<path {} transform="translate({}) rotate({:.0f})"/>)svg",
                SHAPES[static_cast<std::size_t>(gate.barrier)], pairOf(gate.at), gate.degrees);
        }
        for (const MapFigure::Chip& chip : figure.chips)
            addChip(chip);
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
        add(R"(<path class="line gap" d="{0} L{1}"/><path class="line{2}" d="{0} L{1}"/>)", path, pairOf(course.back()),
            line.dotted ? " dotted" : "");
    }

    void addRoom(const RoomCell& room) {
        constexpr std::array CLASSES{"room current", "room", "room known"};
        constexpr int COLUMNS = 13;
        constexpr double LINE = 13;
        const bool known = room.fog == Fog::Known;
        const Spot centre = MapFigure::centreOf(room.cell.at);
        const Spot corner = centre - MapFigure::ROOM * 0.5;
        add("<g><title>{}</title>", xmlEscaped(known ? view_.say("mapUnexploredRoom"_msg).plain()
                                                     : room.name + "\n" + describeCell(view_, room).plain()));
        add(R"(<rect class="{}" x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}" rx="7"/>)",
            CLASSES[static_cast<std::size_t>(room.fog)], corner.x, corner.y, MapFigure::ROOM.x, MapFigure::ROOM.y);

        const StyledText markers = room.markerRow(mode_, COLUMNS - 4);
        const std::size_t mostLines = markers.empty() ? 3 : 2;
        std::vector<StyledText> lines;
        for (const std::string_view line : wrap(known ? "?" : std::string_view(room.name), COLUMNS)) {
            if (lines.size() == mostLines)
                lines.back() = StyledText(elided(lines.back().plain() + std::string(COLUMNS, ' '), COLUMNS));
            else
                lines.emplace_back(line);
        }
        if (!markers.empty())
            lines.push_back(markers);
        double y = 4 - LINE * (static_cast<double>(lines.size()) + 1) / 2;
        for (const StyledText& line : lines)
            addText(centre + Spot{0, y += LINE}, line, "name");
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

    void addText(Spot at, const StyledText& text, std::string_view style) {
        std::string spans;
        for (const Span& span : text.spans())
            spans += span.color ? fmt::format(R"(<tspan class="{}">{}</tspan>)", COLOR_NAMES[*span.color],
                                              xmlEscaped(span.text))
                                : xmlEscaped(span.text);
        add(R"(<text class="{}" x="{:.0f}" y="{:.0f}">{}</text>)", style, at.x, at.y, spans);
    }

    const MapView& view_;
    GlyphMode mode_;
    std::string svg_;
};

} // namespace

std::string svgMap(const MapView& view, GlyphMode mode) {
    return SvgWriter(view, mode).write();
}

} // namespace fogwalk::map
