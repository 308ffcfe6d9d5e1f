#include "core/ui/SessionCore.hpp"

#include <utility>

namespace fogwalk {

Status Session::Core::serve(const request::Hint& /*request*/) {
    wanted_ = Hints::Purpose::Hint;
    return Status::Ok;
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
    if (std::exchange(running_, std::nullopt) == Hints::Purpose::Warning) {
        presenter_.print(hints_.warning(scene, finding));
    } else {
        presenter_.print(hints_.answer(scene, finding));
        if (finding.stepsBack > 0)
            confirm(narrate(scene, "undoToWinnable"_msg, {.first = numberText(finding.turnBack)}).plain(),
                    request::Undo{finding.stepsBack});
    }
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
