#include "core/ui/SessionCore.hpp"

#include "core/game/Narration.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Trade.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/RpgViews.hpp"
#include "core/ui/SeriesPlayer.hpp"
#include "core/ui/record/Gestures.hpp"
#include "core/ui/screens/CombatScreen.hpp"
#include "core/ui/screens/DialogScreen.hpp"
#include "core/ui/screens/EndingScreen.hpp"
#include "core/ui/screens/MainMenuScreen.hpp"

#include <fmt/core.h>

#include <utility>

namespace fogwalk {
namespace {

/// A frontend that is never idle, such as one on a full pipe, still autosaves after this many commands.
constexpr int MOST_UNSAVED_STEPS = 1000;

/// Why `line` cannot be read at all; empty if it can.
std::string flawIn(std::string_view line) {
    if (line.size() > Session::LONGEST_LINE)
        return fmt::format("That line is too long; the limit is {} bytes.", Session::LONGEST_LINE);
    while (!line.empty()) {
        const char32_t character = takeCharacter(line);
        if (character == INVALID_CHARACTER)
            return "That line is not valid UTF-8.";
        if (character != '\t' && isControl(character))
            return "That line holds control characters.";
    }
    return "";
}

/// The screen that the game itself calls for.
ScreenKind screenCalledFor(const Scene& scene) {
    if (scene.isOver())
        return ScreenKind::Ending;
    if (scene.get(field::DIALOGUE))
        return ScreenKind::Dialog;
    return isFighting(scene) ? ScreenKind::Combat : ScreenKind::Explore;
}

/// The track that goes with the present state of `game`, or with the main menu if there is none.
std::string_view trackFor(const World& world, const std::optional<Game>& game) {
    const MusicCue* cue = &world.music;
    if (game) {
        const Scene scene = game->scene();
        const Room& room = scene[scene.here()];
        if (world.combatMusic && !scene.isOver() && isFighting(scene))
            cue = &world.combatMusic;
        else if (room.music)
            cue = &room.music;
        else if (room.region && world.regions[room.region].music)
            cue = &world.regions[room.region].music;
    }
    return *cue ? std::string_view(**cue) : "";
}

/// A hint leaves a dialogue or any other screen as it is, so that its answer is not lost above that.
bool asksForHint(const Response& response) {
    const auto* request = std::get_if<Request>(&response.step);
    return request && std::holds_alternative<request::Hint>(*request);
}

bool canStayOpen(const Scene& scene, ScreenKind kind, ScreenKind calledFor) {
    if (kind == ScreenKind::Ending || kind == ScreenKind::Dialog || kind == ScreenKind::Combat)
        return kind == calledFor;
    return kind != ScreenKind::Shop || (calledFor == ScreenKind::Explore && shopkeeperHere(scene));
}

} // namespace

Session::Core::Core(std::shared_ptr<const World> world, GameIO& io, SessionOptions options)
    : world_(std::move(world)),
      atlas_(std::make_shared<const Atlas>(world_)),
      io_(io),
      options_(std::move(options)),
      settingsFile_(options_.folders.config),
      saves_(options_.folders.data, *world_),
      presenter_(io, settings_) {
    options_.autosaves &= !options_.folders.data.empty();
    screens_.reset(std::make_unique<MainMenuScreen>());
}

Status Session::Core::start() {
    const SettingsFile::Content stored = settingsFile_.read({.glyphs = options_.defaultGlyphs});
    settings_ = options_.rehearsal ? options_.rehearsal->settings : stored.settings;
    settings_.glyphs = options_.glyphs.value_or(settings_.glyphs);
    settings_.color = options_.color.value_or(settings_.color);
    io_.applySettings(settings_);
    if (!stored.warning.empty())
        io_.warn(stored.warning);

    Status status = Status::Ok;
    if (options_.rehearsal)
        presenter_.transcript().copyTo(options_.rehearsal->record);
    if (options_.rehearsal && !options_.rehearsal->saved.empty()) {
        replaceGame(SaveCodec::decode(options_.rehearsal->saved, *world_).state);
        beginRecord(std::nullopt);
        showSituation();
    } else if (options_.start == SessionOptions::Start::NewGame) {
        status = serve(request::NewGame{options_.character});
    } else if (options_.start == SessionOptions::Start::Continue) {
        status = serve(request::Load{std::string(SaveService::AUTOSAVE)});
    }
    refresh();
    return status;
}

Status Session::Core::submit(const Input& input) {
    cancelJob();
    if (firstFileScreen_ >= screens_.size())
        firstFileScreen_.reset();
    const auto* line = std::get_if<input::Line>(&input);
    const Status status = line ? submitLine(line->text) : submitGesture(input);
    refresh();
    const Screen* before = &screens_.top();
    startJob();
    if (unsavedSteps_ >= MOST_UNSAVED_STEPS)
        idle();
    return &screens_.top() != before ? Status::Question : status;
}

Status Session::Core::submitGesture(const Input& input) {
    const std::size_t top = screens_.size() - 1;
    const auto* request = std::get_if<Request>(&input);
    presenter_.transcript().addInput(mark::GESTURE, gestureFor(*world_, input), firstFileScreen_ && !request);
    if (const auto* choice = std::get_if<input::Choose>(&input))
        return carryOut(screens_.top().choose(context(), *choice), top);
    if (request && firstFileScreen_)
        screens_.truncate(*std::exchange(firstFileScreen_, std::nullopt));
    return carryOut(request ? Response{*request} : screens_.top().back(context()), top);
}

Status Session::Core::debug(std::string_view command) {
    screens_.truncate(1);
    lineage_.rewindTo(game_->state().get(field::TURN));
    const Status status = debugger_.run(command, *game_, presenter_);
    gameChanged_ = true;
    ++unsavedSteps_;
    return status;
}

Status Session::Core::submitLine(std::string_view line) {
    if (const std::string flaw = flawIn(line); !flaw.empty()) {
        presenter_.transcript().setAside(true);
        presenter_.print(flaw, Style::Warning);
        return Status::NotUnderstood;
    }
    std::string rest = printable(line);
    if (const std::optional<std::string_view> command =
            options_.debug && game_ ? Debugger::commandIn(rest) : std::nullopt) {
        presenter_.transcript().addInput(mark::TYPED, rest);
        return debug(*command);
    }
    for (bool isFirst = true;; isFirst = false) {
        std::size_t depth = screens_.size() - 1;
        Response response = screens_[depth].type(context(), rest);
        while (std::holds_alternative<response::Pass>(response.step))
            response = screens_[--depth].type(context(), rest);
        if (isFirst)
            presenter_.transcript().addInput(mark::TYPED, rest, firstFileScreen_ && depth >= firstFileScreen_);
        if (response.status != Status::NotUnderstood && !screens_.top().outlasts(response) && !asksForHint(response))
            screens_.truncate(depth + 1);
        if (firstFileScreen_ >= screens_.size())
            firstFileScreen_.reset();
        rest = std::move(response.rest);
        const Status status = carryOut(std::move(response), depth);
        if (status != Status::Ok || quit_ || foldedWords(rest).empty() || (game_ && game_->scene().isOver()))
            return status;
    }
}

Status Session::Core::carryOut(Response response, std::size_t depth) {
    presenter_.lead(response.text);
    if (response.closes || std::holds_alternative<response::Pop>(response.step))
        screens_.truncate(depth);
    if (auto* push = std::get_if<response::Push>(&response.step))
        screens_.push(std::move(push->screen));
    else if (auto* series = std::get_if<Series>(&response.step))
        response.status = play(std::move(*series));
    else if (const auto* request = std::get_if<Request>(&response.step))
        response.status = serve(*request);
    quit_ |= std::holds_alternative<response::Quit>(response.step);
    presenter_.flush();
    matchScreensToGame();
    return response.status;
}

Status Session::Core::play(Series series) {
    screens_.closeOverlays();
    lineage_.rewindTo(game_->state().get(field::TURN)); // What was undone can now no longer be redone.
    const bool wasOver = game_->scene().isOver();
    const bool accepted = playSeries(*game_, std::move(series), presenter_);
    if (const ScreenKind calledFor = screenCalledFor(game_->scene());
        calledFor == ScreenKind::Ending || calledFor == ScreenKind::Dialog)
        screens_.truncate(1);
    presenter_.print(debugger_.takeTrace());
    if (accepted && settings_.warnings && !wanted_)
        wanted_ = Hints::Purpose::Warning;
    if (game_->scene().isOver() && !wasOver)
        presenter_.print(describeEnding(game_->scene()));
    gameChanged_ = true;
    ++unsavedSteps_;
    return accepted ? Status::Ok : Status::Refused;
}

void Session::Core::matchScreensToGame() {
    if (!game_)
        return;
    const ScreenKind calledFor = screenCalledFor(game_->scene());
    for (std::size_t depth = 1; depth < screens_.size(); ++depth)
        if (!canStayOpen(game_->scene(), screens_[depth].kind(), calledFor))
            screens_.truncate(depth);
    if (screens_.size() > 1)
        return;
    if (calledFor == ScreenKind::Ending)
        screens_.push(std::make_unique<EndingScreen>());
    else if (calledFor == ScreenKind::Dialog)
        screens_.push(std::make_unique<DialogScreen>());
    else if (calledFor == ScreenKind::Combat)
        screens_.push(std::make_unique<CombatScreen>());
}

void Session::Core::refresh() {
    matchScreensToGame();
    presenter_.flush();
    const bool changed = std::exchange(gameChanged_, false);
    if (changed) {
        io_.setHud(hudOf(game_->scene()));
        io_.setQuests(QuestLogView(game_->snapshot()));
        io_.setMap(mapView());
    }
    if (const std::string_view track = trackFor(*world_, game_); track != track_) {
        track_ = track;
        io_.setMusic(track_);
    }
    const bool opened = screens_.takeNews();
    if (std::vector<ScreenView> views = screens_.views(context());
        !quit_ && (opened || views != shown_ || (changed && screens_.size() > 1))) {
        shown_ = std::move(views);
        // A question may tell of the autosave, which a replay does not have, also when it is shown again.
        const bool wasAside = presenter_.transcript().setAside(true);
        presenter_.transcript().setAside(wasAside || (!opened && shown_.back().kind == ScreenKind::Confirm));
        presenter_.showScreens(shown_);
        presenter_.transcript().setAside(wasAside);
    }
    try {
        presenter_.transcript().flush();
    } catch (const FileError& error) {
        io_.warn(printable(fmt::format("The transcript has stopped: {}.", error.what())));
    }
}

void Session::Core::idle() {
    if (options_.autosaves && game_ && std::exchange(unsavedSteps_, 0) > 0)
        autosaver_.offer(saveContent());
    unsavedSteps_ = 0;
    reportAutosaveFailure();
}

bool Session::Core::close() {
    // After a failure, there is something to save even if nothing has happened since.
    unsavedSteps_ += autosaveFailure_.empty() ? 0 : 1;
    idle();
    if (options_.autosaves)
        autosaver_.secure();
    autosaveFailure_.clear();
    return !reportAutosaveFailure();
}

bool Session::Core::reportAutosaveFailure() {
    const std::string failure = autosaver_.takeFailure();
    if (!failure.empty() && std::exchange(autosaveFailure_, failure) != failure)
        io_.warn(printable(fmt::format("The autosave failed: {}.", failure)));
    return !failure.empty();
}

MapView Session::Core::mapView() const {
    return {atlas_, game_->snapshot(), debugger_.liftsFog() ? MapView::Mode::Whole : MapView::Mode::Fogged};
}

Context Session::Core::context() const {
    return {*world_,
            game_ ? &*game_ : nullptr,
            settings_,
            saves_,
            options_.graphical,
            options_.autosaves,
            presenter_.story(),
            options_.launcher.get()};
}

std::vector<std::string> Session::Core::complete(std::string_view line) const {
    return flawIn(line).empty() ? screens_[0].complete(context(), line) : std::vector<std::string>{};
}

} // namespace fogwalk
