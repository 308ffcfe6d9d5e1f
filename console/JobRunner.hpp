#pragma once

#include <functional>

namespace fogwalk {

/// Runs `work` on another thread and waits for its end. If a stop signal has come or comes meanwhile, it calls `cancel`
/// once on this thread, which must make the work end soon. What the work throws is thrown on.
void runUntilStopped(const std::function<void()>& work, const std::function<void()>& cancel);

} // namespace fogwalk
