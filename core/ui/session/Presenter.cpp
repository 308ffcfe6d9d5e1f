#include "core/ui/session/Presenter.hpp"

#include "core/base/Overloaded.hpp"
#include "core/base/platform/Paths.hpp"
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
    if (Picture picture = std::exchange(room.picture, {}); !room.familiar)
        showPicture(std::move(picture));
    if (settings_.brief && room.familiar && !room.dark)
        room.description = {};
    if (game_)
        room = NameMarker(game_->view()).marked(std::move(room));

    io_.showRoom(room);
}

void Presenter::showPicture(Picture picture) {
    if (!picture || (!settings_.pictures && !picture.isOfStory))
        return;
    flush();
    StyledText text(picture.text);
    text.adaptTo(settings_.glyphs);
    picture.text = text.plain();
    settings_.pictures ? io_.showPicture(picture) : io_.print(pictureAsText(picture));
}

void Presenter::show(std::vector<Event> events) {
    for (Event& event : events)
        std::visit(Overloaded{[&](const StyledText& text) { showText(text); },
                              [&](RoomView& room) {
                                  story_.addRoom(room.description.plain());
                                  showRoom(std::move(room));
                              },
                              [&](Picture& picture) { showPicture(std::move(picture)); },
                              [&](const Sound& sound) { io_.playSound(pathFrom(sound.file)); }},
                   event);
}

void Presenter::showText(const StyledText& text) {
    story_.add(text.plain());
    if (text.plain().starts_with('(') && text.plain().ends_with(')'))
        lead(text);
    else
        print(game_ ? NameMarker(game_->view()).marked(text) : text);
}

void Presenter::showMap(const MapView& map, MapQuery query) {
    flush();
    io_.showMap(map, query);
}

} // namespace fogwalk
