#include "core/ui/session/Presenter.hpp"

#include "core/text/Unicode.hpp"
#include "core/ui/menus/NameMarker.hpp"
#include "core/ui/session/ActiveGame.hpp"

#include <utility>

namespace fogwalk {

void Presenter::print(StyledText text) {
    if (!held_.empty())
        text = std::exchange(held_, {}).join("\n", text);
    if (text.empty())
        return;
    text.adaptTo(settings_.glyphs);
    io_.print(text);
}

void Presenter::warn(const StyledText& text) {
    io_.warn(printable(text.plain()));
}

void Presenter::showRoom(RoomView room) {
    flush();
    if (settings_.brief && room.familiar && !room.dark)
        room.description = {};
    if (game_)
        room = NameMarker(game_->view()).marked(std::move(room));

    io_.showRoom(room);
}

void Presenter::show(std::vector<Event> events) {
    for (Event& event : events) {
        auto* text = std::get_if<StyledText>(&event);
        text ? story_.add(text->plain()) : story_.addRoom(std::get<RoomView>(event).description.plain());
        if (!text)
            showRoom(std::get<RoomView>(std::move(event)));
        else if (text->plain().starts_with('(') && text->plain().ends_with(')'))
            lead(*text);
        else
            print(game_ ? NameMarker(game_->view()).marked(*text) : std::move(*text));
    }
}

void Presenter::showMap(const MapView& map, MapQuery query) {
    flush();
    io_.showMap(map, query);
}

} // namespace fogwalk
