#include "core/base/Algorithms.hpp"
#include "core/base/Overloaded.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Trade.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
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

#include <random>

namespace fogwalk {
namespace {

bool needsGame(const Request& request) {
    using What = request::Open::What;
    if (const auto* open = std::get_if<request::Open>(&request))
        return open->what >= What::Inventory && open->what <= What::SaveList;
    return !holdsOneOf<request::NewGame, request::SwitchMod, request::Load, request::ChangeSetting, request::Reload>(
        request);
}

/// Whether what comes of `request` depends on the player's own files, which a replay does not have.
bool concernsFiles(const Request& request) {
    using What = request::Open::What;
    if (const auto* open = std::get_if<request::Open>(&request))
        return open->what == What::SaveList || open->what == What::LoadList;
    return holdsOneOf<request::Save, request::Load, request::Transcript, request::Reload>(request);
}

} // namespace

Status Session::Core::serve(const Request& request) {
    if (!game_ && needsGame(request))
        return refuse("No game has begun yet.");
    const auto serveIt = [&] { return std::visit([this](const auto& specific) { return serve(specific); }, request); };
    if (!concernsFiles(request))
        return serveIt();
    presenter_.flush();
    presenter_.transcript().setAside(true);
    if (!std::holds_alternative<request::Load>(request))
        screens_.closeOverlays();
    const std::size_t depth = screens_.size();
    const Status status = options_.rehearsal ? Status::Ok : serveIt();
    if (screens_.size() > depth)
        firstFileScreen_ = std::min(firstFileScreen_.value_or(depth), depth);
    return status;
}

Status Session::Core::serve(const request::NewGame& request) {
    if (world_->isRpg() && !request.character) {
        screens_.push(std::make_unique<CharacterCreationScreen>(*world_, options_.character));
        return Status::Ok;
    }
    close();
    replaceGame(GameState::beginningOf(*world_, options_.seed ? *options_.seed : std::random_device()()));
    beginRecord(request.character.value_or(CharacterChoice()));
    presenter_.print(world_->title, Style::Heading);
    presenter_.show(game_->start(request.character.value_or(CharacterChoice())).events);
    if (game_->scene().isOver())
        presenter_.print(describeEnding(game_->scene()));
    // A game in which nothing has happened does not take the place of an autosave.
    unsavedSteps_ = options_.autosaves && !saves_.inspect(SaveService::AUTOSAVE) ? 1 : 0;
    return Status::Ok;
}

Status Session::Core::serve(const request::Undo& request) {
    std::size_t undone = 0;
    while (undone < request.steps && game_->undo())
        ++undone;
    hints_.forgetLoss();
    return reportStep(undone > 0, "undone"_msg, "nothingToUndo"_msg);
}

Status Session::Core::serve(const request::Redo& /*request*/) {
    return reportStep(game_->redo(), "redone"_msg, "nothingToRedo"_msg);
}

Status Session::Core::reportStep(bool taken, MessageKey done, MessageKey impossible) {
    presenter_.print(narrate(game_->scene(), taken ? done : impossible));
    if (!taken)
        return Status::Refused;
    screens_.closeOverlays();
    showSituation();
    gameChanged_ = true;
    ++unsavedSteps_;
    return Status::Ok;
}

void Session::Core::showSituation() {
    presenter_.showRoom(describeRoom(game_->scene()));
    if (game_->scene().isOver())
        presenter_.print(describeEnding(game_->scene()));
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
    presenter_.print(text.join("\n", world_->isRpg() ? narrate(scene, "fightHelp"_msg) : StyledText()));
    presenter_.printAside(io_.help());
    return Status::Ok;
}

Status Session::Core::serve(const request::ShowMap& request) {
    presenter_.flush();
    const MapView map = mapView();
    presenter_.transcript().addOutput(textMap(map, settings_.glyphs, request.query).plain());
    io_.showMap(map, request.query);
    return Status::Ok;
}

Status Session::Core::serve(const request::Open& request) {
    using What = request::Open::What;
    const std::string_view safety = options_.autosaves ? " This game is saved." : "";
    if (request.what >= What::ConfirmRestart)
        presenter_.transcript().setAside(true); // The question tells of the autosave.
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
        close();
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
