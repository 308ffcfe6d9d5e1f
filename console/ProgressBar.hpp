#pragma once

#include "console/Terminal.hpp"

namespace fogwalk {

/// A bar on standard error that fills as a long job goes on. It only appends, and shows only on a terminal.
class ProgressBar {
public:
    /// Starts the bar after `label`.
    explicit ProgressBar(std::string_view label);

    ProgressBar(const ProgressBar&) = delete;            ///< It owns its line.
    ProgressBar& operator=(const ProgressBar&) = delete; ///< It owns its line.

    /// Fills the bar and ends its line.
    ~ProgressBar();

    /// Fills that `share` of it.
    void show(double share);

private:
    Terminal terminal_{platform::STANDARD_ERROR}; ///< Where it is drawn.
    int filled_ = 0;                              ///< The marks so far.
};

} // namespace fogwalk
