#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Trade.hpp"
#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/Launcher.hpp"
#include "core/ui/SessionCore.hpp"
#include "core/ui/screens/CharacterCreationScreen.hpp"
#include "core/ui/screens/CharacterSheetScreen.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"
#include "core/ui/screens/EndingScreen.hpp"
#include "core/ui/screens/ExploreScreen.hpp"
#include "core/ui/screens/InventoryScreen.hpp"
#include "core/ui/screens/ModsScreen.hpp"
#include "core/ui/screens/QuestLogScreen.hpp"
#include "core/ui/screens/SaveListScreen.hpp"
#include "core/ui/screens/SettingsScreen.hpp"
#include "core/ui/screens/ShopScreen.hpp"

#include <fmt/chrono.h>

#include <random>

namespace fogwalk {
namespace {

/// The most losses of a save that are named.
constexpr std::size_t MOST_LOSSES = 40;

std::string newSitting() {
    return fmt::format("{:%Y%m%d-%H%M%S}-{:04x}", fmt::localtime(std::time(nullptr)), std::random_device()() & 0xFFFF);
}

std::string unquoted(std::string_view name) {
    const bool quoted = name.size() > 2 && name.front() == '"' && name.back() == '"';
    return std::string(quoted ? name.substr(1, name.size() - 2) : name);
}

bool needsGame(const Request& request) {
    using What = request::Open::What;
    if (const auto* open = std::get_if<request::Open>(&request))
        return open->what >= What::Inventory && open->what <= What::SaveList;
    return !holdsOneOf<request::NewGame, request::SwitchMod, request::Load, request::ChangeSetting>(request);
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

Status Session::Core::serve(const Request& request) {
    if (!game_ && needsGame(request))
        return refuse("No game has begun yet.");
    return std::visit([this](const auto& specific) { return serve(specific); }, request);
}

Status Session::Core::serve(const request::SwitchMod& request) {
    if (game_ || !options_.launcher)
        return refuse("Mods are switched in the main menu, before a game begins.");
    try {
        options_.launcher->switchMod(request.id, request.on);
    } catch (const FileError& error) {
        io_.warn(printable(fmt::format("The choice holds for now, but was not stored: {}.", error.what())));
    }
    world_ = options_.launcher->result().world;
    atlas_ = std::make_shared<const Atlas>(world_);
    options_.character.role = {};
    return Status::Ok;
}

Status Session::Core::serve(const request::NewGame& request) {
    if (world_->isRpg() && !request.character) {
        screens_.push(std::make_unique<CharacterCreationScreen>(*world_, options_.character));
        return Status::Ok;
    }
    replaceGame(GameState::beginningOf(*world_, options_.seed ? *options_.seed : std::random_device()()), "");
    presenter_.print(world_->title, Style::Heading);
    presenter_.show(game_->start(request.character.value_or(CharacterChoice())).events);
    if (game_->scene().isOver())
        presenter_.print(describeEnding(game_->scene()));
    // A game in which nothing has happened does not take the place of an autosave.
    unsavedSteps_ = options_.autosaves && !saves_.inspect(SaveService::AUTOSAVE) ? 1 : 0;
    return Status::Ok;
}

Status Session::Core::serve(const request::Save& request) {
    const std::string slot = unquoted(request.slot);
    screens_.closeOverlays();
    try {
        autosaver_.flush();
        if (slot == SaveService::AUTOSAVE)
            saves_.autosave(saveContent());
        else
            saves_.save(slot, saveContent());
    } catch (const FileError& error) {
        return refuse(fmt::format("The game was not saved: {}. Any earlier save is as it was.", error.what()));
    }
    presenter_.print(printable(fmt::format("Saved as \"{}\".", slot)));
    return Status::Ok;
}

Status Session::Core::serve(const request::Load& request) {
    using Version = SaveService::Version;
    autosaver_.flush();
    const std::string slot = saves_.slotMeantBy(unquoted(request.slot));
    const std::optional<SlotInfo> previous = saves_.inspect(slot, Version::Previous);
    if (!previous && !saves_.inspect(slot)) {
        Suggestion suggestion(slot);
        for (const SlotInfo& other : saves_.list())
            suggestion.consider(other.name);
        return refuse(slot == SaveService::AUTOSAVE
                          ? "There is no autosave of this world to continue."
                          : fmt::format("There is no save called \"{}\"{}", slot, suggestion.hint(".")));
    }
    bool damaged = true;
    try {
        SavedGame saved = saves_.load(slot, *world_, request.previous ? Version::Previous : Version::Latest);
        // What the world has lost exists only in the old autosave, so that one must not be written over.
        const bool carriesOn = slot == SaveService::AUTOSAVE && saved.losses.empty();
        if (options_.character.story && world_->isRpg())
            saved.state.set(field::STORY, true);
        replaceGame(saved.state, carriesOn ? saved.header.sitting : "");
        reportLoad({slot, request.previous}, saved);
        unsavedSteps_ = slot == SaveService::AUTOSAVE ? 0 : 1;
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

void Session::Core::reportLoad(const request::Load& request, const SavedGame& saved) {
    const bool resumes = request.slot == SaveService::AUTOSAVE;
    if (resumes && !saved.recent.empty()) {
        io_.print(StyledText(saved.recent, Style::Note));
        presenter_.transcript().addOutput("\n" + saved.recent);
    }
    presenter_.print(resumes ? fmt::format("Continuing at turn {}.", saved.header.turn)
                             : printable(fmt::format("Loaded \"{}\", at turn {}.", request.slot, saved.header.turn)));
    if (!saved.losses.empty()) {
        const std::size_t named = std::min(saved.losses.size(), MOST_LOSSES);
        const std::size_t more = saved.losses.size() - named;
        presenter_.print(fmt::format("The world has changed since this save, and no longer has {}{}.",
                                     join(std::span(saved.losses).first(named), ", "),
                                     more > 0 ? fmt::format(" and {} more", more) : ""),
                         Style::Warning);
    }
    if (saved.playerMoved)
        presenter_.print("The place where you were is gone, so you have been moved somewhere safe.", Style::Warning);
    presenter_.showRoom(describeRoom(game_->scene()));
    if (game_->scene().isOver())
        presenter_.print(describeEnding(game_->scene()));
}

void Session::Core::replaceGame(GameState state, std::string sitting) {
    if (sitting.empty() || sitting != sitting_)
        close();
    game_.emplace(world_, std::move(state));
    sitting_ = sitting.empty() ? newSitting() : std::move(sitting);
    screens_.reset(std::make_unique<ExploreScreen>(*world_));
    presenter_.flush();
    presenter_.transcript().clear();
    io_.beginGame();
    gameChanged_ = true;
}

SaveContent Session::Core::saveContent() {
    return {game_->snapshot(), sitting_, presenter_.transcript().recent()};
}

Status Session::Core::serve(const request::Undo& /*request*/) {
    return reportStep(game_->undo(), "undone"_msg, "nothingToUndo"_msg);
}

Status Session::Core::serve(const request::Redo& /*request*/) {
    return reportStep(game_->redo(), "redone"_msg, "nothingToRedo"_msg);
}

Status Session::Core::reportStep(bool taken, MessageKey done, MessageKey impossible) {
    presenter_.print(narrate(game_->scene(), taken ? done : impossible));
    if (!taken)
        return Status::Refused;
    screens_.closeOverlays();
    presenter_.showRoom(describeRoom(game_->scene()));
    if (game_->scene().isOver())
        presenter_.print(describeEnding(game_->scene()));
    gameChanged_ = true;
    ++unsavedSteps_;
    return Status::Ok;
}

Status Session::Core::serve(const request::ChangeSetting& request) {
    const Setting* setting = Setting::called(request.name);
    if (!setting)
        return refuse(fmt::format("There is no setting called \"{}\". Type settings to see them all.", request.name));
    const std::optional<std::size_t> value = setting->find(request.value);
    if (!value) {
        const std::vector<std::string>& values = setting->values;
        refuse(
            fmt::format("{} can be {}{}.", setting->label,
                        values.size() > 4 ? fmt::format("{} to {}", values.front(), values.back()) : join(values, ", "),
                        request.value.empty() ? "" : fmt::format(", but not \"{}\"", request.value)));
        return Status::NotUnderstood;
    }
    setting->set(settings_, *value);
    io_.applySettings(settings_);
    if (!options_.graphical || screens_.top().kind() != ScreenKind::Settings)
        presenter_.print(fmt::format("{}: {}.", setting->label, setting->values[*value]), Style::Note);
    try {
        settingsFile_.write(*setting, *value);
    } catch (const FileError& error) {
        io_.warn(printable(fmt::format("The setting holds for now, but was not stored: {}.", error.what())));
    }
    return Status::Ok;
}

Status Session::Core::serve(const request::Look& /*request*/) {
    presenter_.showRoom(describeRoom(game_->scene()));
    return Status::Ok;
}

Status Session::Core::serve(const request::Help& /*request*/) {
    const Scene scene = game_->scene();
    StyledText text = narrate(scene, scene[world_->verbFor(Behaviour::Help)].reply);
    presenter_.print(
        text.join("\n", world_->isRpg() ? narrate(scene, "fightHelp"_msg) : StyledText()).join("\n\n", io_.help()));
    return Status::Ok;
}

Status Session::Core::serve(const request::ShowMap& request) {
    presenter_.flush();
    const MapView map(atlas_, game_->snapshot());
    if (!presenter_.transcript().path().empty())
        presenter_.transcript().addOutput(textMap(map, settings_.glyphs, request.query).plain());
    io_.showMap(map, request.query);
    return Status::Ok;
}

Status Session::Core::serve(const request::Open& request) {
    using What = request::Open::What;
    const std::string_view safety = options_.autosaves ? " This game is saved." : "";
    switch (request.what) {
    case What::Settings:
        screens_.push(std::make_unique<SettingsScreen>());
        break;
    case What::Mods:
        if (game_ || !options_.launcher)
            return serve(request::SwitchMod{});
        screens_.push(std::make_unique<ModsScreen>());
        break;
    case What::Inventory:
        screens_.push(std::make_unique<InventoryScreen>());
        break;
    case What::CharacterSheet:
        if (!world_->isRpg())
            return refuse("There is no character sheet in this story.");
        screens_.push(std::make_unique<CharacterSheetScreen>());
        break;
    case What::Shop:
        return openShop();
    case What::QuestLog:
        screens_.push(std::make_unique<QuestLogScreen>());
        break;
    case What::SaveList:
    case What::LoadList:
        autosaver_.flush();
        screens_.push(std::make_unique<SaveListScreen>(request.what == What::SaveList ? SaveListScreen::Purpose::Save
                                                                                      : SaveListScreen::Purpose::Load,
                                                       saves_.list()));
        break;
    case What::ConfirmRestart:
        return game_ ? confirm(fmt::format("Start again from the beginning?{}", close() ? safety : ""),
                               request::NewGame{})
                     : serve(request::NewGame{});
    case What::ConfirmQuit:
        return confirm(fmt::format("Quit?{}", close() ? safety : " This game could not be saved."), std::nullopt);
    }
    return Status::Ok;
}

Status Session::Core::openShop() {
    const Scene scene = game_->scene();
    const ThingId keeper = shopkeeperHere(scene);
    const Shop* shop = keeper ? &*scene[keeper].npc->shop : nullptr;
    if (!shop || !holds(scene, shop->open) || isFighting(scene)) {
        presenter_.print(shop ? narrate(scene, shop->closedText, "shopClosed"_msg, {keeper})
                              : narrate(scene, "noShop"_msg));
        return Status::Refused;
    }
    screens_.push(std::make_unique<ShopScreen>());
    return Status::Ok;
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
        transcript.open(unusedTranscript(options_.folders.data / "transcripts", name),
                        fmt::format("# world: {}\n# seed: {}\n", world_->id, game_->state().seed()));
    } catch (const FileError& error) {
        return refuse(fmt::format("There is no transcript: {}.", error.what()));
    }
    presenter_.print(printable(fmt::format("The game is being written to {}", transcript.path().string())));
    return Status::Ok;
}

Status Session::Core::serve(const request::Note& request) {
    const Scene scene = game_->scene();
    if (!request.room || !scene.hasVisited(request.room))
        return refuse("A note belongs on a room that you have been in.");
    const StyledText old(scene.state().noteOn(request.room));
    const std::string text(trim(printable(request.text)));
    game_->setNote(request.room, text);
    MessageKey answer = old.empty() ? "noted"_msg : "noteReplaced"_msg;
    if (text.empty())
        answer = old.empty() ? "noNoteHere"_msg : "noteRemoved"_msg;
    presenter_.print(
        narrate(scene, answer, {.first = StyledText(scene[request.room].name, Style::RoomName), .second = old}));
    gameChanged_ = true;
    ++unsavedSteps_;
    return Status::Ok;
}

Status Session::Core::serve(const request::WalkTo& request) {
    const Scene scene = game_->scene();
    if (!contains(scene.rooms(), request.room))
        return refuse("There is no such room.");
    screens_[0].back(context());
    presenter_.transcript().addInput(scene.hasVisited(request.room) ? "go to " + scene[request.room].name
                                                                    : "(walk on)");
    return carryOut(walkTo(scene, std::array{request.room}), 0);
}

Status Session::Core::refuse(std::string_view reason) {
    presenter_.print(printable(reason), Style::Warning);
    return Status::Refused;
}

Status Session::Core::confirm(std::string question, const std::optional<Request>& onYes) {
    screens_.push(
        std::make_unique<ConfirmScreen>(std::move(question), onYes ? ConfirmScreen::OnYes(*onYes) : response::Quit{}));
    return Status::Question;
}

} // namespace fogwalk
