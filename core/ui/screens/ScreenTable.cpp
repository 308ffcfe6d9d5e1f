#include "core/ui/screens/ScreenTable.hpp"

#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Trade.hpp"
#include "core/ui/screens/CharacterSheetScreen.hpp"
#include "core/ui/screens/CombatScreen.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"
#include "core/ui/screens/DialogScreen.hpp"
#include "core/ui/screens/EndingScreen.hpp"
#include "core/ui/screens/InventoryScreen.hpp"
#include "core/ui/screens/JournalScreen.hpp"
#include "core/ui/screens/ModsScreen.hpp"
#include "core/ui/screens/SaveListScreen.hpp"
#include "core/ui/screens/SettingsScreen.hpp"
#include "core/ui/screens/ShopScreen.hpp"

namespace fogwalk {
namespace {

using What = request::Open::What;

/// A screen that can be opened at will.
struct ScreenRow {
    RequestTraits traits;                           ///< How the request for it is handled.
    Response (*open)(const Context&, bool isSaved); ///< Opens it, or says why that cannot be.
};

/// Opens a screen of that `Kind`, which needs nothing to be so.
template <class Kind>
Response openPlain(const Context& /*context*/, bool /*isSaved*/) {
    return Response::opening<Kind>();
}

/// Opens the journal as a screen of that `KIND`.
template <ScreenKind KIND>
Response openJournal(const Context& /*context*/, bool /*isSaved*/) {
    return Response::opening<JournalScreen>(KIND);
}

/// Opens the list of saves for that `PURPOSE`.
template <SaveListScreen::Purpose PURPOSE>
Response openSaves(const Context& context, bool /*isSaved*/) {
    return Response::opening<SaveListScreen>(PURPOSE, context.saves.list());
}

/// Opens the list of mods, which can be switched only before a game.
Response openMods(const Context& context, bool /*isSaved*/) {
    return context.game || !context.options.provider
               ? Response::refusing(message(context.stateView, "modsBeforeGame"_msg))
               : Response::opening<ModsScreen>();
}

/// Opens the character sheet, if the world has the RPG rules.
Response openSheet(const Context& context, bool /*isSaved*/) {
    return context.world.isRpg() ? Response::opening<CharacterSheetScreen>()
                                 : Response::refusing(message(context.stateView, "noSheet"_msg));
}

/// Opens the shop that is here, if it trades.
Response openShop(const Context& context, bool /*isSaved*/) {
    const StateView& stateView = context.stateView;
    const ThingId keeper = shopkeeperHere(stateView);
    if (!keeper)
        return Response::telling(message(stateView, "noShop"_msg), Status::Refused);
    if (const Shop& shop = *stateView[keeper].npc->shop; !holds(stateView, shop.open) || isFighting(stateView))
        return Response::telling(narrate(stateView, shop.closedText, "shopClosed"_msg, {keeper}), Status::Refused);
    return Response::opening<ShopScreen>();
}

/// The sentence that the game is safe, if it is.
StyledText assurance(const Context& context, bool isSaved) {
    return isSaved && context.options.autosaves ? message(context.stateView, "gameIsSaved"_msg) : StyledText();
}

/// Asks whether to start again, unless no game has begun.
Response askToRestart(const Context& context, bool isSaved) {
    if (!context.game)
        return {request::NewGame{}};
    return confirming(message(context.stateView, "askRestart"_msg).join(" ", assurance(context, isSaved)),
                      request::NewGame{});
}

/// Asks whether to quit.
Response askToQuit(const Context& context, bool isSaved) {
    const StyledText safety = isSaved ? assurance(context, isSaved) : message(context.stateView, "gameIsNotSaved"_msg);
    return confirming(message(context.stateView, "askQuit"_msg).join(" ", safety), response::Quit{});
}

/// The row of `what`; none past the last. Without a case here, a new screen does not compile.
std::optional<ScreenRow> rowFor(What what) {
    using enum SaveListScreen::Purpose;
    // clang-format off
    switch (what) {
    case What::Settings:       return ScreenRow{{.name = "settings", .needsGame = false}, openPlain<SettingsScreen>};
    case What::Mods:           return ScreenRow{{.name = "mods", .needsGame = false}, openMods};
    case What::Inventory:      return ScreenRow{{"inventory"}, openPlain<InventoryScreen>};
    case What::CharacterSheet: return ScreenRow{{"character"}, openSheet};
    case What::Shop:           return ScreenRow{{"shop"}, openShop};
    case What::QuestLog:       return ScreenRow{{"quests"}, openJournal<ScreenKind::QuestLog>};
    case What::Journal:        return ScreenRow{{"journal"}, openJournal<ScreenKind::Journal>};
    case What::SaveList:       return ScreenRow{{.name = "save", .isPersonal = true, .closesOverlays = true,
                                               .savesFirst = true}, openSaves<Save>};
    case What::LoadList:       return ScreenRow{{.name = "load", .needsGame = false, .isPersonal = true,
                                               .closesOverlays = true, .savesFirst = true}, openSaves<Load>};
    case What::ConfirmRestart: return ScreenRow{{.name = "restart", .needsGame = false, .savesFirst = true}, askToRestart};
    case What::ConfirmQuit:    return ScreenRow{{.name = "quit", .needsGame = false, .savesFirst = true}, askToQuit};
    }
    // clang-format on
    return std::nullopt;
}

/// Whether a screen of that `kind` may stay open while the game calls for `calledFor`.
bool canStayOpen(const StateView& stateView, ScreenKind kind, ScreenKind calledFor) {
    if (kind == ScreenKind::Ending || kind == ScreenKind::Dialog || kind == ScreenKind::Combat)
        return kind == calledFor;
    return kind != ScreenKind::Shop || (calledFor == ScreenKind::Explore && shopkeeperHere(stateView));
}

} // namespace

RequestTraits traitsOf(const Request& request) {
    if (const auto* open = std::get_if<request::Open>(&request))
        return rowFor(open->what).value().traits;
    return std::visit([](const auto& each) { return std::decay_t<decltype(each)>::TRAITS; }, request);
}

std::optional<What> screenCalled(std::string_view name) {
    const std::vector<ScreenRow> rows = tableOf(rowFor);
    const auto found = std::ranges::find(rows, name, [](const ScreenRow& row) { return row.traits.name; });
    return found == rows.end() ? std::nullopt : std::optional(static_cast<What>(found - rows.begin()));
}

Response openScreen(What what, const Context& context, bool isSaved) {
    return rowFor(what).value().open(context, isSaved);
}

ScreenKind screenCalledFor(const StateView& stateView) {
    if (stateView.isOver())
        return ScreenKind::Ending;
    if (stateView.get(field::DIALOGUE))
        return ScreenKind::Dialog;
    return isFighting(stateView) ? ScreenKind::Combat : ScreenKind::Explore;
}

void matchScreensToGame(ScreenStack& screens, const StateView& stateView) {
    const ScreenKind calledFor = screenCalledFor(stateView);
    for (std::size_t depth = 1; depth < screens.size(); ++depth)
        if (!canStayOpen(stateView, screens[depth].kind(), calledFor))
            screens.truncate(depth);
    if (screens.size() > 1)
        return;
    if (calledFor == ScreenKind::Ending)
        screens.push(std::make_unique<EndingScreen>());
    else if (calledFor == ScreenKind::Dialog)
        screens.push(std::make_unique<DialogScreen>());
    else if (calledFor == ScreenKind::Combat)
        screens.push(std::make_unique<CombatScreen>());
}

} // namespace fogwalk
