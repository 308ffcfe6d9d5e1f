#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>

namespace fogwalk::solver {

/// How much a search may do. It counts steps, so the same search always gets as far.
class Budget {
public:
    /// Thrown by `spend` when the search must stop.
    struct Spent : std::exception {};
    /// Is asked with the steps so far, every few thousand of them, whether the search may go on.
    using Supervisor = std::function<bool(std::size_t steps)>;

    /// While it lives, no more than a share of what is allowed may be spent.
    class Share {
    public:
        /// Lets no more than `steps` further ones of `budget` pass.
        Share(Budget& budget, std::size_t steps) : budget_(budget), ceiling_(budget.ceiling_) {
            budget.allow(steps);
            budget.ceiling_ = std::min(budget.ceiling_, ceiling_);
        }
        Share(const Share&) = delete;             ///< It restores once.
        Share& operator=(const Share&) = delete;  ///< It restores once.
        ~Share() { budget_.ceiling_ = ceiling_; } ///< Allows the rest again.

    private:
        Budget& budget_;      ///< What is shared.
        std::size_t ceiling_; ///< That of the whole.
    };

    /// Asks `mayGoOn`, if there is one.
    explicit Budget(Supervisor mayGoOn = {}) : mayGoOn_(std::move(mayGoOn)) {}

    /// Counts `steps`. Throws Spent.
    void spend(std::size_t steps = 1) {
        constexpr std::size_t INTERVAL = 4096;
        steps_ += steps;
        if (steps_ < nextQuestion_)
            return;
        if (steps_ > ceiling_ || (mayGoOn_ && !mayGoOn_(steps_)))
            throw Spent();
        nextQuestion_ = steps_ + INTERVAL;
    }

    /// Lets no more than `steps` further ones pass, until it is called again. By default that is any number.
    void allow(std::size_t steps = SIZE_MAX) { ceiling_ = steps > SIZE_MAX - steps_ ? SIZE_MAX : steps_ + steps; }

    /// Stops asking and allows `steps` more, so that what was found can be written up.
    void lift(std::size_t steps) {
        mayGoOn_ = nullptr;
        isLifted_ = true;
        allow(steps);
    }

    /// Whether that was done.
    bool isLifted() const { return isLifted_; }

private:
    Supervisor mayGoOn_;             ///< Decides.
    std::size_t steps_ = 0;          ///< The steps taken so far.
    std::size_t nextQuestion_ = 0;   ///< When it is asked again.
    std::size_t ceiling_ = SIZE_MAX; ///< See `allow`.
    bool isLifted_ = false;          ///< See `lift`.
};

} // namespace fogwalk::solver
