#include "core/base/Algorithms.hpp"
#include "core/base/Files.hpp"
#include "core/game/Descriptions.hpp"
#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/Launch.hpp"
#include "core/ui/Launcher.hpp"
#include "core/ui/SessionCore.hpp"
#include "core/ui/record/Preamble.hpp"
#include "core/ui/screens/EndingScreen.hpp"
#include "core/ui/screens/ExploreScreen.hpp"
#include "core/ui/screens/MainMenuScreen.hpp"
#include "core/ui/screens/SaveListScreen.hpp"

#include <fmt/format.h>

#include <utility>

namespace fogwalk {
namespace {

/// The most losses of a save that are named.
constexpr std::size_t MOST_LOSSES = 40;

/// Whether a game of `world` that goes on from `saved` is still that game, so that it may take its place.
bool goesOnUnchanged(const World& world, const SavedGame& saved) {
    return saved.losses.empty() && saved.header.mods == world.mods &&
           saved.header.story == saved.state.get(field::STORY);
}

std::filesystem::path unusedTranscript(const std::filesystem::path& folder, std::string_view name) {
    const std::string stem = fileNameFor(name.ends_with(".txt") ? name.substr(0, name.size() - 4) : name);
    std::filesystem::path path = folder / (stem + ".txt");
    std::error_code error;
    for (int number = 2; std::filesystem::exists(path, error); ++number)
        path = folder / fmt::format("{}-{}.txt", stem, number);
    return path;
}

} // namespace

Status Session::Core::serve(const request::SwitchMod& request) {
    if (game_ || !options_.launcher)
        return refuse("Mods are switched in the main menu, before a game begins.");
    try {
        options_.launcher->switchMod(request.id, request.on);
    } catch (const FileError& error) {
        io_.warn(printable(fmt::format("The choice holds for now, but was not stored: {}.", error.what())));
    }
    replaceWorld(options_.launcher->result().world);
    return Status::Ok;
}

Status Session::Core::serve(const request::Reload& /*request*/) {
    if (!options_.launcher)
        return refuse("This world has no files to load again.");
    const LoadResult result = options_.launcher->reload();
    presenter_.print(trim(diagnosticsAsText(result.diagnostics, Severity::Warning)), Style::Warning);
    if (!result.world)
        return refuse("The world was not reloaded, and goes on as it was.");
    if (result.world->id != world_->id)
        return refuse("The world's id has changed, so it goes on as it was. Start the program again to take that up.");
    if (!game_) {
        screens_.reset(std::make_unique<MainMenuScreen>());
        replaceWorld(result.world);
        presenter_.print("The world is reloaded.", Style::Note);
        return Status::Ok;
    }
    try {
        SavedGame saved = SaveCodec::decode(SaveCodec::encode(game_->scene(), 0, "", "", carried_), *result.world);
        if (!goesOnUnchanged(*result.world, saved)) {
            close();
            autosaver_.resumeFrom({});
            lineage_ = Lineage();
        }
        carried_ = saved.carried;
        replaceWorld(result.world);
        installGame(saved.state);
        presenter_.print("The world is reloaded. There is nothing to undo now.", Style::Note);
        reportLosses(saved);
    } catch (const SaveError& error) {
        return refuse(
            fmt::format("The game does not fit the changed world, so it goes on as it was: {}.", error.what()));
    }
    beginRecord(std::nullopt);
    showSituation();
    return Status::Ok;
}

void Session::Core::replaceWorld(std::shared_ptr<const World> world) {
    const ClassId role = options_.character.role;
    options_.character.role = role ? world->classes.find(world_->classes[role].id) : role;
    world_ = std::move(world);
    atlas_ = std::make_shared<const Atlas>(world_);
}

Status Session::Core::serve(const request::Save& request) {
    if (fold(request.slot) == SaveService::AUTOSAVE || isKeptSlot(request.slot))
        return refuse("The game keeps overwriting the save of that name. Choose another.");
    try {
        const auto [written, slot] = saves_.trySave(request.slot, saveContent(), request.approved);
        if (!written)
            return confirm(overwriteQuestion(slot), request::Save{slot.name, slot.header.fingerprint});
        lineage_.add(slot.name, slot.header.turn, slot.header.fingerprint);
    } catch (const FileError& error) {
        return refuse(fmt::format("The game was not saved: {}. Any earlier save is as it was.", error.what()));
    }
    ++unsavedSteps_; // The autosave takes up the new lineage.
    presenter_.print(printable(fmt::format("Saved as \"{}\".", request.slot)));
    return Status::Ok;
}

Status Session::Core::serve(const request::Load& request) {
    using Version = SaveService::Version;
    // First, so that the autosave is the same whether or not the frontend has been idle since the last turn.
    close();
    const std::string slot = saves_.slotMeantBy(request.slot);
    const std::optional<SlotInfo> previous = saves_.inspect(slot, Version::Previous);
    if (!previous && !saves_.inspect(slot)) {
        Suggestion suggestion(slot);
        for (const SlotInfo& other : saves_.list())
            suggestion.consider(other.title());
        return refuse(slot == SaveService::AUTOSAVE
                          ? "There is no autosave of this world to continue."
                          : fmt::format("There is no save called \"{}\"{}", slot, suggestion.hint(".")));
    }
    bool damaged = true;
    try {
        resume(slot, saves_.load(slot, *world_, request.previous ? Version::Previous : Version::Latest));
        return Status::Ok;
    } catch (const std::runtime_error& error) {
        const auto* refusal = dynamic_cast<const SaveError*>(&error);
        damaged = !refusal || refusal->kind == SaveError::Kind::Damaged;
        refuse(fmt::format("\"{}\" cannot be loaded: {}.", slot, error.what()));
    }
    if (!damaged || request.previous || !previous || !previous->problem.empty())
        return Status::Refused;
    return confirm(fmt::format("Load its previous version ({})?", describeSlot(*previous)), request::Load{slot, true});
}

void Session::Core::resume(const std::string& slot, SavedGame saved) {
    const bool continues = slot == SaveService::AUTOSAVE;
    if (options_.character.story && world_->isRpg())
        saved.state.set(field::STORY, true);
    replaceGame(saved.state);
    const bool unchanged = goesOnUnchanged(*world_, saved);
    autosaver_.resumeFrom(
        {std::move(saved.bytes), unchanged ? Checkpoint::Relation::Loaded : Checkpoint::Relation::Differs});
    lineage_ = Lineage(unchanged ? saved.header.sitting : "");
    if (unchanged && !continues && !isKeptSlot(slot))
        lineage_.add(slot, saved.header.turn, saved.header.fingerprint);
    carried_ = saved.carried;
    unsavedSteps_ = continues ? 0 : 1;

    beginRecord(std::nullopt);
    presenter_.transcript().setAside(true);
    if (continues || isKeptSlot(slot)) {
        presenter_.print(saved.recent, Style::Note);
        presenter_.print(fmt::format("Continuing at turn {}.", saved.header.turn));
    } else {
        presenter_.print(printable(fmt::format("Loaded \"{}\", at turn {}.", slot, saved.header.turn)));
    }
    reportLosses(saved);
    presenter_.transcript().setAside(false);
    showSituation();
}

void Session::Core::reportLosses(const SavedGame& saved) {
    if (!saved.losses.empty()) {
        const std::size_t named = std::min(saved.losses.size(), MOST_LOSSES);
        const std::size_t more = saved.losses.size() - named;
        presenter_.print(fmt::format("The world has changed, and no longer has {}{}.",
                                     join(std::span(saved.losses).first(named), ", "),
                                     more > 0 ? fmt::format(" and {} more", more) : ""),
                         Style::Warning);
    }
    if (saved.playerMoved)
        presenter_.print("The place where you were is gone, so you have been moved somewhere safe.", Style::Warning);
}

void Session::Core::replaceGame(GameState state) {
    autosaver_.resumeFrom({});
    lineage_ = Lineage();
    carried_.clear();
    debugger_ = {};
    installGame(std::move(state));
    presenter_.flush();
    io_.beginGame();
}

void Session::Core::installGame(GameState state) {
    screens_.reset(std::make_unique<ExploreScreen>(*world_));
    debugger_.attachTo(game_.emplace(world_, std::move(state)));
    presenter_.forgetStory();
    hints_ = {};
    gameChanged_ = true;
}

void Session::Core::beginRecord(const std::optional<CharacterChoice>& character) {
    presenter_.transcript().beginGame(preambleFor(
        *world_, {.seed = game_->state().seed(),
                  .graphical = options_.graphical,
                  .character = character.value_or(CharacterChoice()),
                  .debug = options_.debug,
                  .rehearsal = Rehearsal{settings_, character ? "" : SaveCodec::encode(game_->scene(), 0, "", "")}}));
}

SaveContent Session::Core::saveContent() {
    SaveContent content{game_->snapshot(), lineage_, presenter_.transcript().recent(), carried_};
    content.lineage.rewindTo(game_->state().get(field::TURN));
    return content;
}

Status Session::Core::serve(const request::Transcript& request) {
    Transcript& transcript = presenter_.transcript();
    const std::string wish = fold(request.name);
    const bool writing = !transcript.path().empty();
    if (wish == "off" || wish == "stop" || (wish.empty() && writing)) {
        if (!writing)
            return refuse("No transcript is being written.");
        presenter_.print(printable(fmt::format("The transcript is finished: {}", transcript.path().string())));
        transcript.close();
        return Status::Ok;
    }
    if (options_.folders.data.empty())
        return refuse("There is no folder for transcripts.");
    try {
        const std::string name = wish.empty() || wish == "on" ? world_->id : unquoted(request.name);
        if (!transcript.isWhole()) {
            beginRecord(std::nullopt);
            showSituation();
            transcript.setAside(true);
        }
        const std::filesystem::path folder = options_.folders.data / "transcripts";
        const FolderLock lock(folder / fileNameFor(name)); // Or two running copies could pick the same unused name.
        transcript.open(unusedTranscript(folder, name));
    } catch (const FileError& error) {
        return refuse(fmt::format("There is no transcript: {}.", error.what()));
    }
    presenter_.print(printable(fmt::format("The game is being written to {}", transcript.path().string())));
    return Status::Ok;
}

} // namespace fogwalk
