#include "core/ui/session/WorldController.hpp"

#include "core/text/Strings.hpp"
#include "core/ui/WorldProvider.hpp"
#include "core/ui/screens/MainMenuScreen.hpp"

namespace fogwalk {

Response WorldController::serve(const request::SwitchMod& request) {
    if (active_.game() || !provider_)
        return Response::refusing(message(active_.scene(), "modsBeforeGame"_msg));
    try {
        provider_->switchMod(request.id, request.on);
    } catch (const FileError& error) {
        presenter_.warn(message(active_.scene(), "modNotStored"_msg, error.what()));
    }
    active_.replaceWorld(provider_->result().world);
    return {};
}

Response WorldController::serve(const request::Reload& /*request*/) {
    if (!provider_)
        return Response::refusing(message(active_.scene(), "nothingToReload"_msg));
    const LoadResult result = provider_->reload();
    presenter_.print(trim(diagnosticsAsText(result.diagnostics, Severity::Warning)), Style::Warning);
    if (!result.world || result.world->id != active_.world().id)
        return Response::refusing(message(active_.scene(), result.world ? "reloadedIdChanged"_msg : "notReloaded"_msg));
    if (!active_.game()) {
        screens_.reset(std::make_unique<MainMenuScreen>());
        active_.replaceWorld(result.world);
        return Response::telling(message(active_.scene(), "reloaded"_msg).as(Style::Note));
    }
    try {
        saves_.carryOver(result.world);
    } catch (const SaveError& error) {
        const Scene scene = active_.scene();
        return Response::refusing(message(scene, "reloadDoesNotFit"_msg, message(scene, error.reason)));
    }
    return {};
}

} // namespace fogwalk
