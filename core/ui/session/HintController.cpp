#include "core/ui/session/HintController.hpp"

#include "core/ui/screens/ConfirmScreen.hpp"

namespace fogwalk {

HintController::HintController(const ActiveGame& active, GameIO& io, std::function<void(Response)> respond)
    : active_(active), io_(io), respond_(std::move(respond)) {}

HintController::~HintController() {
    cancelJob();
}

Response HintController::serve(const request::Hint& request) {
    Hints::Reply reply = hints().ask(active_.view(), request.quest);
    wanted_ = reply.then;
    return Response::telling(std::move(reply.text), reply.then ? Status::Ok : Status::Refused);
}

void HintController::checkForLoss() {
    wanted_ = wanted_.value_or(Hints::Purpose::Warning);
}

void HintController::forgetLoss() {
    hints().forgetLoss();
}

void HintController::startJob() {
    const std::optional<Hints::Purpose> purpose = std::exchange(wanted_, std::nullopt);
    if (!purpose)
        return;
    const auto finding = std::make_shared<Hints::Finding>();
    const std::stop_token stop = stop_.emplace().get_token();
    const auto finish = [this, finding, stop, purpose] {
        // A job that was stopped may have outlived this.
        if (stop.stop_requested())
            return;
        stop_.reset();
        const StateView stateView = active_.view();
        Response response;
        if (finding->stepsBack > 0U)
            response = confirming(message(stateView, "undoToWinnable"_msg, finding->turnBack),
                                  request::Undo{*finding->stepsBack});
        response.text = hints().conclude(stateView, *purpose, *finding);
        respond_(std::move(response));
    };
    io_.runJob([finding, stop, job = hints().jobFor(*active_.game(), *purpose)] { *finding = job(stop); }, finish);
}

bool HintController::cancelJob() {
    std::optional<std::stop_source> stop = std::exchange(stop_, std::nullopt);
    return stop && stop->request_stop();
}

Hints& HintController::hints() {
    if (std::exchange(playthroughId_, active_.playthroughId()) != active_.playthroughId())
        hints_ = {};
    return hints_;
}

} // namespace fogwalk
