#pragma once

#include <cstddef>
#include <exception>
#include <functional>

namespace fogwalk {

/// How much a search may do. It counts steps, so the same search always gets as far.
class Budget {
public:
    /// Thrown by `spend` when the search must stop.
    struct Spent : std::exception {};

    /// Asks `mayGoOn` with the steps so far, every few thousand of them.
    explicit Budget(std::function<bool(std::size_t steps)> mayGoOn) : mayGoOn_(std::move(mayGoOn)) {}

    /// Counts `steps`. Throws Spent.
    void spend(std::size_t steps = 1) {
        constexpr std::size_t INTERVAL = 4096;
        steps_ += steps;
        if (steps_ < nextQuestion_ || !mayGoOn_)
            return;
        nextQuestion_ = steps_ + INTERVAL;
        if (!mayGoOn_(steps_))
            throw Spent();
    }

    /// Lets all further work pass, so that what was found can be written up.
    void lift() { mayGoOn_ = nullptr; }

    /// Whether that was done.
    bool isLifted() const { return !mayGoOn_; }

private:
    std::function<bool(std::size_t)> mayGoOn_; ///< Decides.
    std::size_t steps_ = 0;                    ///< So far.
    std::size_t nextQuestion_ = 0;             ///< When it is asked again.
};

} // namespace fogwalk
