#include "core/ui/SessionCore.hpp"

#include <utility>

namespace fogwalk {

Status Session::Core::serve(const request::Hint& request) {
    if (!game_)
        return Status::Ok;
    const Hints::Reply reply = hints_.ask(game_->scene(), request.quest);
    presenter_.print(reply.text);
    wanted_ = reply.then;
    return reply.then ? Status::Ok : Status::Refused;
}

void Session::Core::startJob() {
    const std::optional<Hints::Purpose> purpose = std::exchange(wanted_, std::nullopt);
    if (!purpose || !game_ || quit_)
        return;
    running_ = purpose;
    const auto finding = std::make_shared<Hints::Finding>();
    const std::stop_token stop = (stopJob_ = {}).get_token();
    io_.runJob([finding, stop, job = hints_.jobFor(*game_, *purpose)] { *finding = job(stop); },
               [this, finding, stop] {
                   // A job that was stopped may have outlived this.
                   if (!stop.stop_requested())
                       finishJob(*finding);
               });
}

void Session::Core::finishJob(const Hints::Finding& finding) {
    const Scene scene = game_->scene();
    presenter_.print(hints_.conclude(scene, *std::exchange(running_, std::nullopt), finding));
    if (finding.stepsBack > 0U)
        confirm(narrate(scene, "undoToWinnable"_msg, {.first = numberText(finding.turnBack)}).plain(),
                request::Undo{*finding.stepsBack});
    refresh();
}

void Session::Core::cancelJob() {
    if (!running_)
        return;
    stopJob_.request_stop();
    presenter_.transcript().addInput(mark::GESTURE, IMPATIENCE);
    running_.reset();
}

} // namespace fogwalk
