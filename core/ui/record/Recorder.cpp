#include "core/ui/record/Recorder.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/text/FileNames.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/TextViews.hpp"
#include "core/ui/record/InputCodec.hpp"
#include "core/ui/record/Preamble.hpp"
#include "core/ui/screens/SaveListScreen.hpp"
#include "core/ui/session/PlayController.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// A path in `folder` for a transcript called `name` that no file has yet.
std::filesystem::path unusedTranscript(const std::filesystem::path& folder, std::string_view name) {
    const std::string stem = fileNameFor(name.ends_with(".txt") ? name.substr(0, name.size() - 4) : name);
    std::filesystem::path path = folder / pathFrom(stem + ".txt");
    std::error_code error;
    for (int number = 2; std::filesystem::exists(path, error); ++number)
        path = folder / pathFrom(fmt::format("{}-{}.txt", stem, number));
    return path;
}

} // namespace

Recorder::Recorder(GameIO& io, const SessionOptions& options, const ActiveGame& active, const ScreenStack& screens)
    : io_(io), options_(options), active_(active), screens_(screens) {
    if (options.replay)
        transcript_.copyTo(options.replay->record);
}

void Recorder::noteInput(const Input& input, bool isPersonal, std::string_view command) {
    const auto* line = std::get_if<input::Line>(&input);
    recap_.addCommand(line ? line->text : command);
    if (line)
        transcript_.addInput(mark::TYPED, line->text, isPersonal);
    else
        transcript_.addInput(mark::GESTURE, encodeInput(active_.world(), input), isPersonal);
}

void Recorder::noteRequest(const RequestTraits& traits) {
    if (traits.isPersonal || traits.savesFirst)
        transcript_.commentOutRest();
}

Response Recorder::serve(const request::Transcript& request, Presenter& presenter) {
    const StateView stateView = active_.view();
    const std::string wish = fold(request.name);
    const std::string open = printable(utf8Of(transcript_.path()));
    if (wish == "off" || wish == "stop" || (wish.empty() && !open.empty())) {
        if (open.empty())
            return Response::refusing(message(stateView, "noTranscript"_msg));
        presenter.print(message(stateView, "transcriptFinished"_msg, open));
        transcript_.close();
        return {};
    }
    if (options_.folders.data.empty())
        return Response::refusing(message(stateView, "noTranscriptFolder"_msg));
    if (!transcript_.isWhole()) {
        beginRecord(std::nullopt);
        showSituation(stateView, presenter);
        transcript_.commentOutRest();
    }
    try {
        const std::string name = wish.empty() || wish == "on" ? stateView.world().id : unquoted(request.name);
        const std::filesystem::path folder = options_.folders.data / "transcripts";
        const FolderLock lock(folder /
                              pathFrom(fileNameFor(name))); // Or two running copies could pick the same unused name.
        transcript_.open(unusedTranscript(folder, name));
    } catch (const FileError& error) {
        return Response::refusing(message(stateView, "transcriptFailed"_msg, error.what()));
    }
    return Response::telling(message(stateView, "transcriptStarted"_msg, printable(utf8Of(transcript_.path()))));
}

void Recorder::flush() {
    try {
        transcript_.flush();
    } catch (const FileError& error) {
        io_.warn(printable(message(active_.view(), "transcriptStopped"_msg, error.what()).plain()));
    }
}

void Recorder::print(const StyledText& text) {
    std::exchange(helpIsNext_, false) ? record(text.plain(), true) : recordStory(text.plain());
    io_.print(text);
}

void Recorder::showRoom(const RoomView& room) {
    record("");
    awaitsRoom_ = false;
    for (const StyledText* part : {&room.title, &room.description, &room.things, &room.exits})
        recordStory(part->plain());
    io_.showRoom(room);
}

void Recorder::showScreen(std::span<const ScreenView> screens) {
    // A question may tell of the autosave, which a replay does not have, also when it is shown again.
    const bool isRepeated = std::exchange(openings_, screens_.openings()) == screens_.openings();
    ScreenView top = screens.back();
    if (isInWindow(options_))
        top.instructions.clear();
    record(screenAsText(top).plain(), isRepeated && top.kind == ScreenKind::Confirm);
    io_.showScreen(screens);
}

void Recorder::showMap(const MapView& map, MapQuery query) {
    record(textMap(map, settings_.glyphs, query).plain());
    io_.showMap(map, query);
}

void Recorder::showPicture(const Picture& picture) {
    record(pictureAsText(picture).plain());
    io_.showPicture(picture);
}

void Recorder::applySettings(const Settings& settings) {
    settings_ = settings;
    io_.applySettings(settings);
}

StyledText Recorder::help() const {
    StyledText text = io_.help();
    helpIsNext_ = !text.empty();
    return text;
}

void Recorder::record(std::string_view text, bool isComment) {
    if (playthroughId_ != active_.playthroughId())
        beginRecord(active_.firstCharacter());
    transcript_.addOutput(text, isComment || awaitsRoom_);
}

void Recorder::recordStory(std::string_view text) {
    record(text);
    if (!awaitsRoom_ && !transcript_.isCommenting())
        recap_.addText(text);
}

void Recorder::beginRecord(const std::optional<CharacterChoice>& character) {
    recap_ = {};
    playthroughId_ = active_.playthroughId();
    awaitsRoom_ = !character;
    const StateView stateView = active_.view();
    SessionOptions options{.seed = stateView.state().seed(), .settingGroups = options_.settingGroups};
    options.character = character.value_or(CharacterChoice());
    options.debug = options_.debug;
    options.replay = ReplayOptions{settings_, character ? "" : SaveCodec::encode(stateView, 0, "", "")};
    transcript_.beginGame(preambleFor(stateView.world(), options));
}

} // namespace fogwalk
