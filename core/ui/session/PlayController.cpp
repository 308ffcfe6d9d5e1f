#include "core/ui/session/PlayController.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/screens/EndingScreen.hpp"
#include "core/ui/screens/ExploreScreen.hpp"
#include "core/ui/screens/MetaCommands.hpp"
#include "core/ui/screens/ScreenTable.hpp"
#include "core/ui/session/SeriesPlayer.hpp"

namespace fogwalk {

void PlayController::startNew(const CharacterChoice& character, std::uint64_t seed) {
    replaceGame(GameState::beginningOf(active_.world(), seed), character);
    presenter_.print(active_.world().title, Style::Heading);
    presenter_.show(active_.edit().start(character).events);
    if (active_.scene().isOver())
        presenter_.print(describeEnding(active_.scene()));
}

void PlayController::replaceGame(GameState state, std::optional<CharacterChoice> character) {
    debugger_ = {};
    continueFrom(std::move(state), std::move(character));
    presenter_.beginGame();
}

void PlayController::continueFrom(GameState state, std::optional<CharacterChoice> character) {
    presenter_.flush();
    presenter_.forgetStory();
    screens_.reset(std::make_unique<ExploreScreen>(active_.world()));
    active_.begin(std::move(state), std::move(character));
    debugger_.attachTo(active_.edit());
}

bool PlayController::play(Series series) {
    screens_.closeOverlays();
    const Scene scene = active_.scene();
    const bool wasOver = scene.isOver();
    const bool accepted = playSeries(active_.edit(), std::move(series), presenter_);
    if (const ScreenKind calledFor = screenCalledFor(scene);
        calledFor == ScreenKind::Ending || calledFor == ScreenKind::Dialog)
        screens_.truncate(1);
    presenter_.print(debugger_.takeTrace());
    if (scene.isOver() && !wasOver)
        presenter_.print(describeEnding(scene));
    return accepted;
}

Status PlayController::debug(std::string_view command) {
    screens_.truncate(1);
    return debugger_.run(command, active_.edit(), presenter_);
}

MapView PlayController::map() const {
    return active_.map(debugger_.liftsFog() ? MapView::Mode::Whole : MapView::Mode::Fogged);
}

Response PlayController::serve(const request::Undo& request) {
    std::size_t undone = 0;
    while (undone < request.steps && active_.undo())
        ++undone;
    return reportStep(undone > 0, "undone"_msg, "nothingToUndo"_msg);
}

Response PlayController::serve(const request::Redo& /*request*/) {
    return reportStep(active_.redo(), "redone"_msg, "nothingToRedo"_msg);
}

Response PlayController::reportStep(bool taken, MessageKey done, MessageKey impossible) {
    if (!taken)
        return Response::telling(message(active_.scene(), impossible), Status::Refused);
    presenter_.print(message(active_.scene(), done));
    screens_.closeOverlays();
    showSituation(active_.scene(), presenter_);
    return {};
}

Response PlayController::serve(const request::Look& /*request*/) {
    presenter_.showRoom(describeRoom(active_.scene()));
    return {};
}

Response PlayController::serve(const request::Help& /*request*/) {
    const Scene scene = active_.scene();
    StyledText text = narrate(scene, scene[scene.world().verbFor(MetaCommand::Help)].reply);
    presenter_.print(text.join("\n", scene.world().isRpg() ? message(scene, "fightHelp"_msg) : StyledText()));
    presenter_.showFrontendHelp();
    return {};
}

Response PlayController::serve(const request::ShowMap& request) {
    presenter_.showMap(map(), request.query);
    return {};
}

Response PlayController::serve(const request::Note& request) {
    const Scene scene = active_.scene();
    if (!request.room || !scene.hasVisited(request.room))
        return Response::refusing(message(scene, "noteOnUnvisited"_msg));
    const std::string old = scene.state().noteOn(request.room);
    const std::string text(trim(printable(request.text)));
    active_.edit().setNote(request.room, text);
    MessageKey answer = old.empty() ? "noted"_msg : "noteReplaced"_msg;
    if (text.empty())
        answer = old.empty() ? "noNoteHere"_msg : "noteRemoved"_msg;
    return Response::telling(message(scene, answer, StyledText(scene[request.room].name, Style::RoomName), old));
}

Response PlayController::serve(const request::WalkTo& request) {
    const Scene scene = active_.scene();
    if (!contains(scene.rooms(), request.room))
        return Response::refusing(message(scene, "noSuchRoom"_msg));
    screens_[0].dropQuestion();
    return walkTo(scene, std::array{request.room});
}

void showSituation(const Scene& scene, Presenter& presenter) {
    presenter.showRoom(describeRoom(scene));
    if (scene.isOver())
        presenter.print(describeEnding(scene));
}

} // namespace fogwalk
