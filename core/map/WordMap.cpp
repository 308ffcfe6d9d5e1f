#include "core/map/WordMap.hpp"

#include "core/base/Algorithms.hpp"

namespace fogwalk::map {
namespace {

/// The `parts` joined with commas and the word for "and".
StyledText joinedWithAnd(const MapView& view, const std::vector<StyledText>& parts) {
    return listOf(parts, view.say("and"_msg).plain());
}

/// A sentence about an exit of the room `from`.
StyledText describeWay(const MapView& view, const Way& way, RoomId from) {
    StyledText subject(way.label, Style::Exit);
    if (way.barrier == Barrier::Locked)
        subject = view.say("mapThroughLockedDoor"_msg, subject);
    else if (way.barrier == Barrier::Blocked)
        subject = view.say("mapWasBlocked"_msg, subject);
    else if (way.hasDoor)
        subject = view.say("mapThroughDoor"_msg, subject);
    const MessageKey onward = way.destination.empty() ? "mapIsUnexplored"_msg : "mapLeadsTo"_msg;
    return view.say(way.to == from ? "mapLeadsBack"_msg : onward, subject, StyledText(way.destination, Style::RoomName))
        .capitalised();
}

/// A sentence about the exits of `rooms` that have not been taken.
StyledText unexploredWays(const MapView& view, const std::vector<RoomCell>& rooms) {
    StyledText text;
    for (const RoomCell& room : rooms) {
        std::vector<StyledText> labels;
        for (const Way& way : room.ways)
            if (way.destination.empty())
                labels.emplace_back(way.label);
        if (!labels.empty())
            text.join("; ",
                      view.say("mapWaysFrom"_msg, joinedWithAnd(view, labels), StyledText(room.name, Style::RoomName)));
    }
    return view.say(text.empty() ? "mapAllExplored"_msg : "mapUnexploredWays"_msg, text);
}

} // namespace

StyledText mapInWords(const MapView& view) {
    const std::vector<RoomCell> rooms = view.visited();
    const auto introduce = [&](const RoomCell& room) {
        StyledText text(room.name, Style::RoomName);
        if (view.levels().size() > 1 && room.cell.level != 0)
            text.add(", ").add(view.levelName(room.cell.level));
        return text.add(". ").add(describeCell(view, room));
    };
    StyledText text = view.say("mapYouAreIn"_msg, introduce(view.current()));
    for (const RoomCell& room : rooms)
        if (room.fog != Fog::Current)
            text.add("\n").add(introduce(room));
    return text.add("\n").add(unexploredWays(view, rooms));
}

StyledText describeCell(const MapView& view, const RoomCell& room) {
    StyledText text = room.ways.empty() ? view.say("mapNoExits"_msg) : StyledText();
    for (const Way& way : room.ways)
        text.join(" ", describeWay(view, way, room.room));
    std::vector<StyledText> names;
    for (const Marker& marker : room.markers)
        if (marker.kind == Marker::Kind::Pin)
            text.join(" ", view.say("mapPinned"_msg, marker.name));
        else if (marker.kind != Marker::Kind::Note)
            names.emplace_back(marker.name);
    if (!names.empty())
        text.join(" ", view.say("mapSeenHere"_msg, joinedWithAnd(view, names)));
    if (!room.note.empty())
        text.join(" ", view.say("mapYourNote"_msg, StyledText(room.note, Style::Progress)));
    return text;
}

StyledText describeUnexplored(const MapView& view, const RoomCell& room) {
    if (room.barrier == Barrier::None)
        return view.say("mapUnexploredRoom"_msg);
    return view.say(room.barrier == Barrier::Locked ? "mapLockedRoom"_msg : "mapBlockedRoom"_msg);
}

} // namespace fogwalk::map
