#include "core/map/WordMap.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

StyledText describeWay(const Way& way, RoomId from) {
    StyledText text(way.label, Style::Exit);
    if (way.barrier == Barrier::Locked)
        text.add(", through a locked door,");
    else if (way.barrier == Barrier::Blocked)
        text.add(", which was blocked,");
    else if (way.hasDoor)
        text.add(", through a door,");
    if (way.to == from)
        text.add(" leads back here");
    else if (way.destination.empty())
        text.add(" is unexplored");
    else
        text.add(" leads to ").add(way.destination, Style::RoomName);
    return text.capitalised().add(".");
}

StyledText unexploredWays(const std::vector<RoomCell>& rooms) {
    StyledText text;
    for (const RoomCell& room : rooms) {
        std::vector<StyledText> labels;
        for (const Way& way : room.ways)
            if (way.destination.empty())
                labels.emplace_back(way.label);
        if (!labels.empty())
            text.join("; ", listOf(labels, "and").add(" from ").add(room.name, Style::RoomName));
    }
    return text.empty() ? StyledText("You have explored every way that you know of.")
                        : StyledText("Not yet explored: ").add(text).add(".");
}

} // namespace

StyledText mapInWords(const MapView& view) {
    const std::vector<RoomCell> rooms = view.visited();
    const auto introduce = [&](const RoomCell& room) {
        StyledText text(room.name, Style::RoomName);
        if (view.levels().size() > 1 && room.cell.level != 0)
            text.add(", ").add(levelName(room.cell.level));
        return text.add(". ").add(describeCell(room));
    };
    StyledText text("You are in ");
    text.add(introduce(view.current()));
    for (const RoomCell& room : rooms)
        if (room.fog != Fog::Current)
            text.add("\n").add(introduce(room));
    return text.add("\n").add(unexploredWays(rooms));
}

StyledText describeCell(const RoomCell& room) {
    StyledText text(room.ways.empty() ? "It has no exits." : "");
    for (const Way& way : room.ways)
        text.join(" ", describeWay(way, room.room));
    std::vector<StyledText> names;
    for (const Marker& marker : room.markers)
        if (marker.kind != Marker::Kind::Note)
            names.emplace_back(marker.name);
    if (!names.empty())
        text.add(" Seen here: ").add(listOf(names, "and")).add(".");
    if (!room.note.empty())
        text.add(" Your note: ").add(room.note, Style::Progress);
    return text;
}

std::string levelName(int level) {
    if (level == 0)
        return "ground level";
    return counted(static_cast<std::size_t>(std::abs(level)), "level") + (level > 0 ? " up" : " down");
}

} // namespace fogwalk
