#pragma once

#include "core/ui/GameIO.hpp"
#include "core/ui/screens/Screen.hpp"
#include "core/ui/session/ActiveGame.hpp"
#include "core/ui/session/Hints.hpp"

#include <stop_token>

namespace fogwalk {

/// Serves `hint` and the warning of a lost game, and runs the searches behind them as the frontend's jobs.
class HintController {
public:
    /// Looks into `active` on jobs of `io`, and hands what a job has found to `respond`. The first two must outlive it.
    HintController(const ActiveGame& active, GameIO& io, std::function<void(Response)> respond);
    HintController(const HintController&) = delete;            ///< Jobs refer to it.
    HintController& operator=(const HintController&) = delete; ///< Jobs refer to it.
    /// Gives up any job.
    ~HintController();

    /// Says what needs no search, and asks for one if that is to follow.
    Response serve(const request::Hint& request);
    /// Asks for a search that tells whether the last turn has lost the game, unless another is asked for.
    void checkForLoss();
    /// Learns that the game has gone back, and so may no longer be lost.
    void forgetLoss();

    /// Hands the search that was asked for, if any, to the frontend.
    void startJob();
    /// Gives up the search that is under way, and says whether there was one.
    bool cancelJob();

private:
    /// What is known of the game in progress; nothing at first.
    Hints& hints();

    const ActiveGame& active_;              ///< What is played.
    GameIO& io_;                            ///< Runs the jobs.
    std::function<void(Response)> respond_; ///< Shows what they have found.
    Hints hints_;                           ///< Knows which hint is next.
    std::uint64_t playthroughId_ = 0;       ///< The game that this is about.
    std::optional<Hints::Purpose> wanted_;  ///< The search that is to start once the input has been handled.
    std::optional<std::stop_source> stop_;  ///< Stops the search that is under way, if there is one.
};

} // namespace fogwalk
