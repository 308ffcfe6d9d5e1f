#include "core/ui/session/WorldController.hpp"

#include "core/text/Strings.hpp"
#include "core/ui/WorldProvider.hpp"
#include "core/ui/screens/MainMenuScreen.hpp"

namespace fogwalk {

Response WorldController::serve(const request::SwitchMod& request) {
    if (active_.game() || !provider_)
        return Response::refusing(message(active_.view(), "modsBeforeGame"_msg));
    try {
        provider_->switchMod(request.id, request.on);
    } catch (const FileError& error) {
        presenter_.warn(message(active_.view(), "modNotStored"_msg, error.what()));
    }
    active_.replaceWorld(provider_->result().world);
    return {};
}

Response WorldController::serve(const request::Reload& /*request*/) {
    if (!provider_)
        return Response::refusing(message(active_.view(), "nothingToReload"_msg));
    const LoadResult result = provider_->reload();
    presenter_.print(trim(diagnosticsAsText(result.diagnostics, Severity::Warning)), Style::Warning);
    if (!result.world || result.world->id != active_.world().id)
        return Response::refusing(message(active_.view(), result.world ? "reloadedIdChanged"_msg : "notReloaded"_msg));
    if (!active_.game()) {
        screens_.reset(std::make_unique<MainMenuScreen>());
        active_.replaceWorld(result.world);
        return Response::telling(message(active_.view(), "reloaded"_msg).as(Style::Note));
    }
    try {
        saves_.carryOver(result.world);
    } catch (const SaveError& error) {
        const StateView stateView = active_.view();
        return Response::refusing(message(stateView, "reloadDoesNotFit"_msg, message(stateView, error.reason)));
    }
    return {};
}

} // namespace fogwalk
