#include "core/ui/session/PlayController.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Pathfinder.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/screens/EndingScreen.hpp"
#include "core/ui/screens/ExploreScreen.hpp"
#include "core/ui/screens/MetaCommands.hpp"
#include "core/ui/screens/ScreenTable.hpp"
#include "core/ui/session/SeriesPlayer.hpp"

namespace fogwalk {

namespace {

void showEnding(const StateView& stateView, Presenter& presenter) {
    presenter.showPicture(stateView.world().endings[stateView.get(field::ENDING)].picture);
    presenter.print(describeEnding(stateView));
}

/// Prints the question that awaits an answer, if there is one.
void repeatQuestion(const StateView& stateView, Presenter& presenter) {
    if (const Dialogue* question = openQuestion(stateView))
        presenter.print(narrate(stateView, question->opening.text));
}

} // namespace

void PlayController::startNew(const CharacterChoice& character, std::uint64_t seed) {
    replaceGame(GameState::beginningOf(active_.world(), seed), character);
    presenter_.print(active_.world().title, Style::Heading);
    presenter_.show(active_.edit().start(character).events);
    if (active_.view().isOver())
        showEnding(active_.view(), presenter_);
}

void PlayController::replaceGame(GameState state, std::optional<CharacterChoice> character) {
    debugger_ = {};
    continueFrom(std::move(state), std::move(character));
    presenter_.beginGame();
}

void PlayController::continueFrom(GameState state, std::optional<CharacterChoice> character) {
    presenter_.flush();
    presenter_.story() = {};
    screens_.reset(std::make_unique<ExploreScreen>(active_.world()));
    active_.begin(std::move(state), std::move(character));
    debugger_.attachTo(active_.edit());
}

bool PlayController::play(Series series) {
    screens_.closeOverlays();
    const StateView stateView = active_.view();
    const bool wasOver = stateView.isOver();
    presenter_.story().begin();
    const bool accepted = playSeries(active_.edit(), std::move(series), presenter_);
    if (!accepted)
        presenter_.story().markRefusal();
    if (const ScreenKind calledFor = screenCalledFor(stateView);
        calledFor == ScreenKind::Ending || calledFor == ScreenKind::Dialog)
        screens_.truncate(1);
    presenter_.print(debugger_.takeTrace());
    if (stateView.isOver() && !wasOver)
        showEnding(stateView, presenter_);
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
        return Response::telling(message(active_.view(), impossible), Status::Refused);
    presenter_.print(message(active_.view(), done));
    screens_.closeOverlays();
    showSituation(active_.view(), presenter_);
    return {};
}

Response PlayController::serve(const request::Look& /*request*/) {
    presenter_.showRoom(describeRoom(active_.view()));
    repeatQuestion(active_.view(), presenter_);
    return {};
}

Response PlayController::serve(const request::Help& /*request*/) {
    const StateView stateView = active_.view();
    StyledText text = narrate(stateView, stateView[stateView.world().verbFor(MetaCommand::Help)].reply);
    presenter_.print(text.join("\n", stateView.world().isRpg() ? message(stateView, "fightHelp"_msg) : StyledText()));
    presenter_.showFrontendHelp();
    return {};
}

Response PlayController::serve(const request::ShowMap& request) {
    presenter_.showMap(map(), request.query);
    return {};
}

Response PlayController::serve(const request::Note& request) {
    const StateView stateView = active_.view();
    if (!request.room || !stateView.hasVisited(request.room))
        return Response::refusing(message(stateView, "noteOnUnvisited"_msg));
    if (!stateView.isCharted(request.room) && !request.text.empty())
        return Response::refusing(message(stateView, "offTheMap"_msg));
    const std::string old = stateView.state().noteOn(request.room);
    const std::string text(trim(printable(request.text)));
    active_.edit().setNote(request.room, text);
    MessageKey answer = old.empty() ? "noted"_msg : "noteReplaced"_msg;
    if (text.empty())
        answer = old.empty() ? "noNoteHere"_msg : "noteRemoved"_msg;
    return Response::telling(
        message(stateView, answer, StyledText(stateView[request.room].name, Style::RoomName), old));
}

Response PlayController::serve(const request::WalkTo& request) {
    const StateView stateView = active_.view();
    if (!contains(stateView.rooms(), request.room))
        return Response::refusing(message(stateView, "noSuchRoom"_msg));
    screens_[0].dropQuestion();
    // Where no way is open, the player goes as far as they can and tries, and the game says what is in the way.
    const Pathfinder paths(stateView);
    if (const ExitId last = paths.routeTo(std::array{request.room}) ? ExitId() : paths.entranceTo(request.room)) {
        Route route = paths.routeTo(std::array{stateView[last].from}).value();
        route.push_back({command::Move{.exit = last}, request.room});
        return {Series::walk(route)};
    }
    return walkTo(stateView, std::array{request.room});
}

void showSituation(const StateView& stateView, Presenter& presenter) {
    presenter.showRoom(describeRoom(stateView));
    if (stateView.isOver())
        showEnding(stateView, presenter);
    else
        repeatQuestion(stateView, presenter);
}

} // namespace fogwalk
