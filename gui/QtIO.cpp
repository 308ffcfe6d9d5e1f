#include "gui/QtIO.hpp"

#include "gui/MainWindow.hpp"
#include "gui/actions/ActionBar.hpp"
#include "gui/map/MapKeys.hpp"

#include <utility>

namespace fogwalk {

void QtIO::print(const StyledText& text) {
    if (hushed_ && !text.empty() && text.spans().front().style != Style::Warning) {
        hushed_ = text.plain();
        return;
    }
    window_.playArea().transcript().addText(text);
    if (!playing_)
        window_.playArea().addNotice(text);
}

void QtIO::showRoom(const RoomView& room) {
    const bool withExits = window_.mapDock().isHidden() || window_.theme().settings.glyphs == GlyphMode::Words;
    exits_ = withExits ? StyledText() : room.exits;
    window_.playArea().transcript().addRoom(room, withExits);
}

void QtIO::showScreen(std::span<const ScreenView> screens) {
    window_.playArea().showScreens(screens);
}

void QtIO::setHud(const HudView& hud) {
    window_.statusLine().setHud(hud);
    window_.playArea().actionBar().offerCharacter(hud.level > 0);
}

void QtIO::setQuests(const QuestLogView& quests) {
    window_.showQuests(quests);
}

void QtIO::setScene(const SceneView& scene) {
    window_.showScene(scene);
}

void QtIO::setMap(const MapView& map) {
    window_.mapDock().setMap(map);
}

void QtIO::showMap(const MapView& map, MapQuery query) {
    MapDock& dock = window_.mapDock();
    dock.show();
    dock.raise();
    dock.panel().recentre();
    if (query.levelsUp != 0)
        dock.panel().changeLevel(query.levelsUp);
    dock.panel().fit();
    if (window_.theme().settings.glyphs == GlyphMode::Words)
        print(textMap(map, GlyphMode::Words));
}

void QtIO::showPicture(const Picture& picture) {
    window_.playArea().transcript().addPicture(picture);
}

void QtIO::playSound(const std::filesystem::path& sound) {
    window_.playSound(sound);
}

void QtIO::setMusic(const std::filesystem::path& track) {
    window_.setTrack(track);
}

StyledText QtIO::help() const {
    return mapKeyHelp();
}

void QtIO::applySettings(const Settings& settings) {
    window_.restyle(settings);
    if (settings.glyphs == GlyphMode::Words)
        restoreExitLine();
}

void QtIO::beginGame() {
    window_.playArea().transcript().restart();
    if (std::exchange(playing_, true))
        return;
    window_.beginPlay();
    window_.playArea().transcript().addText(StyledText(lastWarning_, Style::Warning));
}

void QtIO::runJob(const std::function<void()>& work, const std::function<void()>& finish) {
    const auto showBusy = [this] { window_.statusLine().setNotice(tr("Thinking..."), false); };
    worker_.run(work, showBusy, [this, finish] {
        window_.statusLine().setNotice("");
        finish();
        window_.settleFocus();
    });
}

void QtIO::warn(std::string_view message) {
    lastWarning_ = message;
    GameIO::warn(message);
}

std::string QtIO::hushed(const std::function<void()>& work) {
    hushed_.emplace();
    work();
    return *std::exchange(hushed_, std::nullopt);
}

void QtIO::restoreExitLine() {
    window_.playArea().transcript().addText(std::exchange(exits_, {}));
}

} // namespace fogwalk
