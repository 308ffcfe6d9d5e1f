#include "core/ui/session/Router.hpp"

#include "core/base/Overloaded.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/menus/TypedForms.hpp"
#include "core/ui/screens/FrontendMenuScreen.hpp"
#include "core/ui/screens/MainMenuScreen.hpp"
#include "core/ui/screens/ScreenTable.hpp"

namespace fogwalk {
namespace {

/// Why `line` cannot be read at all, if it cannot.
std::optional<MessageKey> flawIn(std::string_view line) {
    if (line.size() > Session::LONGEST_LINE)
        return "lineTooLong"_msg;
    while (!line.empty()) {
        const char32_t character = takeCharacter(line);
        if (character == INVALID_CHARACTER)
            return "lineNotUtf8"_msg;
        if (character != '\t' && isControl(character))
            return "lineHasControls"_msg;
    }
    return std::nullopt;
}

/// Whether the screens that have passed a line on stay open, once a screen beneath has given that `response`.
bool leavesOpen(const Screen& top, const Response& response) {
    const auto* request = std::get_if<Request>(&response.next);
    return response.status == Status::NotUnderstood || top.outlasts(response) ||
           (request && traitsOf(*request).keepsScreens);
}

} // namespace

Router::Router(std::shared_ptr<const World> world, GameIO& io, SessionOptions options)
    : options_(std::move(options)),
      active_(std::move(world), options_.character),
      recorder_(io, options_, active_, screens_),
      settings_(options_, recorder_),
      presenter_(recorder_, settings_.current(), options_.marksNames ? &active_ : nullptr),
      play_(active_, screens_, presenter_),
      saves_(options_, active_, play_, presenter_, [this] { return recorder_.recent(); }),
      worlds_(options_.provider.get(), active_, saves_, screens_, presenter_),
      hints_(active_, recorder_,
             [this](Response response) {
                 carryOut(std::move(response), screens_.size());
                 refresh();
             }),
      views_(active_, play_, screens_, recorder_) {
    options_.autosaves = options_.autosaves && !options_.folders.data.empty();
    screens_.reset(std::make_unique<MainMenuScreen>());
}

Status Router::start() {
    settings_.load(active_.view());
    Status status = Status::Ok;
    if (options_.replay && !options_.replay->saved.empty()) {
        play_.replaceGame(SaveCodec::decode(options_.replay->saved, active_.world()).state);
        showSituation(active_.view(), presenter_);
    } else if (options_.start == SessionOptions::Start::NewGame) {
        status = serve(request::NewGame{options_.character});
    } else if (options_.start == SessionOptions::Start::Continue) {
        status = serve(request::Load{std::string(SaveService::AUTOSAVE)});
    }
    refresh();
    return status;
}

Status Router::submit(const Input& input) {
    cancelJob();
    const auto* line = std::get_if<input::Line>(&input);
    isTyped_ = line != nullptr;
    Status status = line ? submitLine(line->text) : submitGesture(input);
    if (topScreen() == ScreenKind::Combat && (status == Status::NotUnderstood || status == Status::Refused))
        views_.repeatScreens();
    refresh();
    const std::uint64_t openings = screens_.openings();
    if (!quit_)
        hints_.startJob();
    if (screens_.openings() != openings)
        status = Status::Question;
    saves_.catchUp();
    if (const std::function<void()> callback = std::exchange(callback_, nullptr))
        callback();
    return status;
}

void Router::cancelJob() {
    if (hints_.cancelJob())
        recorder_.noteCancelledJob();
}

std::vector<std::string> Router::complete(std::string_view line) const {
    return flawIn(line) ? std::vector<std::string>() : screens_[0].complete(context(), line);
}

Context Router::context() const {
    return {active_.world(),  active_.game(), active_.view(),    settings_.current(),
            saves_.service(), options_,       presenter_.story()};
}

Status Router::submitLine(std::string_view line) {
    if (const std::optional<MessageKey> flaw = flawIn(line)) {
        recorder_.noteUnreadableLine();
        presenter_.print(message(active_.view(), *flaw, Session::LONGEST_LINE).as(Style::Warning));
        return Status::NotUnderstood;
    }
    std::string rest = printable(line);
    if (const auto command = options_.debug && active_.game() ? Debugger::commandIn(rest) : std::nullopt) {
        recorder_.noteInput(input::Line{rest}, false);
        saves_.beforeChange();
        return play_.debug(*command);
    }
    return followSentences(std::move(rest), true);
}

Status Router::followSentences(std::string line, bool isInput) {
    std::string rest = std::move(line);
    for (bool isFirst = isInput;; isFirst = false) {
        std::size_t depth = screens_.size() - 1;
        Response response = screens_[depth].type(context(), rest);
        while (std::holds_alternative<response::Pass>(response.next))
            response = screens_[--depth].type(context(), rest);
        const bool isPersonal = screens_.isPersonal(depth);
        if (isFirst)
            recorder_.noteInput(input::Line{rest}, isPersonal);
        if (!leavesOpen(screens_.top(), response))
            screens_.truncate(depth + 1);
        rest = std::move(response.rest);
        const Status status = carryOut(std::move(response), depth, isPersonal);
        // The rest of a line was typed before the question was seen, so it is no answer.
        if (status != Status::Ok || quit_ || foldedWords(rest).empty() || active_.view().isOver() ||
            openQuestion(active_.view()))
            return status;
    }
}

Status Router::submitGesture(const Input& input) {
    const auto* request = std::get_if<Request>(&input);
    if (request)
        screens_.closePersonal();
    const std::size_t top = screens_.size() - 1;
    const bool isPersonal = screens_.isPersonal(top);
    recorder_.noteInput(input, isPersonal, typedFormOf(context(), topView(), input));
    if (const auto* choice = std::get_if<input::Choose>(&input))
        return carryOut(screens_.top().choose(context(), *choice), top, isPersonal);
    return request ? serve(*request) : carryOut(screens_.top().back(context()), top, isPersonal);
}

Status Router::carryOut(Response response, std::size_t depth, bool isPersonal) {
    presenter_.lead(response.text);
    if (response.closes)
        screens_.truncate(depth);
    std::visit(Overloaded{[](response::None /*none*/) {}, [](response::Pass /*pass*/) {},
                          [&](response::Pop /*pop*/) { screens_.truncate(depth); },
                          [&](response::Quit /*quit*/) { quit_ = true; },
                          [&](response::Push& push) { screens_.push(std::move(push.screen), isPersonal); },
                          [&](response::Type& typed) {
                              presenter_.lead(message(active_.view(), "typedForYou"_msg, typed.line).as(Style::Note));
                              if (active_.game())
                                  matchScreensToGame(screens_, active_.view());
                              response.status = followSentences(std::move(typed.line), false);
                          },
                          [&](response::Call& call) { callback_ = std::move(call.function); },
                          [&](const Request& request) { response.status = serve(request); },
                          [&](Series& series) {
                              saves_.beforeChange();
                              const bool accepted = play_.play(std::move(series));
                              if (accepted && settings_.current().warnings)
                                  hints_.checkForLoss();
                              response.status = accepted ? Status::Ok : Status::Refused;
                          }},
               response.next);
    presenter_.flush();
    if (active_.game())
        matchScreensToGame(screens_, active_.view());
    return response.status;
}

Status Router::serve(const Request& request) {
    const RequestTraits traits = traitsOf(request);
    if (traits.needsGame && !active_.game())
        return carryOut(Response::refusing(message(active_.view(), "noGameYet"_msg)), screens_.size());
    if (traits.isPersonal)
        presenter_.flush();
    recorder_.noteRequest(traits);
    if (traits.closesOverlays)
        screens_.closeOverlays();
    if (traits.isPersonal && options_.replay)
        return Status::Ok;
    const bool isSaved = traits.savesFirst && saves_.close();
    Response response = dispatch(request, isSaved);
    return carryOut(std::move(response), screens_.size(), traits.isPersonal);
}

Response Router::dispatch(const Request& request, bool isSaved) {
    const bool showsSettings = !isTyped_ && topScreen() == ScreenKind::Settings;
    return std::visit(
        Overloaded{[&](const request::NewGame& newGame) { return saves_.serve(newGame); },
                   [&](const request::Save& save) { return saves_.serve(save); },
                   [&](const request::Load& load) { return saves_.serve(load); },
                   [&](const request::SwitchMod& mod) { return worlds_.serve(mod); },
                   [&](const request::Reload& reload) { return worlds_.serve(reload); },
                   [&](const request::Hint& hint) { return hints_.serve(hint); },
                   [&](const request::Transcript& transcript) { return recorder_.serve(transcript, presenter_); },
                   [&](const request::ChangeSetting& change) {
                       return settings_.serve(active_.view(), change, showsSettings);
                   },
                   [&](const request::Open& open) { return openScreen(open.what, context(), isSaved); },
                   [&](const request::ShowMenu& menu) { return Response::opening<FrontendMenuScreen>(menu); },
                   [&](const request::Undo& undo) {
                       hints_.forgetLoss();
                       return play_.serve(undo);
                   },
                   [&](const auto& other) { return play_.serve(other); }},
        request);
}

void Router::refresh() {
    if (active_.game())
        matchScreensToGame(screens_, active_.view());
    presenter_.flush();
    views_.publish(quit_ ? std::nullopt : std::optional(context()));
    recorder_.flush();
}

} // namespace fogwalk
